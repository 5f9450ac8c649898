import { CompletionItemKind } from "vscode-languageserver";
import type { Meaning } from "../../../runtime/catalog/types";
import { directoryOf, resolvePath } from "../../../runtime/files/paths";
import type { Span, StringExpression } from "../../../runtime/lua/syntax/ast";
import { stringsAllowedBy } from "../../api/engineApi";
import { resourceNoun } from "../../api/wording";
import { uniqueBy } from "../../collections";
import { HOST_FOLDER } from "../../files/hostGame";
import type { Naming } from "../../inference/paths";
import { contentOf, isAssigned } from "../../source/names";
import { parentOf } from "../../source/tree";
import type { Script } from "../../workspace";
import { type Candidate, type Candidates, memberCandidate } from "./candidate";
import { usualStringsAt } from "./ranking";

/** Inside a string: the values that its place gives a meaning to. */
export function stringCandidates(script: Script, literal: StringExpression, offset: number): Candidates {
  const { project } = script;
  const content = contentOf(literal);
  // A string without its closing quote runs on to the end of the line.
  const span = { start: content.start, end: content.end === literal.end ? offset : content.end };
  const parent = parentOf(literal);
  if (parent?.kind === "index" && parent.key === literal) {
    const owner = project.types.of(parent.object);
    const names = [...project.members.namesOf(owner)].filter(
      (name) => name !== literal.value || !isAssigned(parent),
    );
    return {
      span,
      list: names.map((name) => memberCandidate(project, owner, project.members.find(owner, name), 0)),
    };
  }
  const meanings = project.expectations.of(literal).map(({ meaning }) => meaning);
  const naming = meanings.map(({ is }) => is).find((is) => is === "path" || is === "module");
  if (naming) return pathCandidates(script, naming, span, offset);
  if (meanings.some(({ is }) => is === "newResource")) return { span, list: [] };
  // A list of the allowed values says more than that they are sprites.
  const closest = meanings[0]?.is === "oneOf" ? meanings.filter(({ is }) => is === "oneOf") : meanings;
  const lists = closest.map((meaning) => valueCandidates(script, meaning));
  if (meanings.every(({ is }) => is === "key"))
    lists.push(
      usualStringsAt(script, literal).map((label) => ({ label, kind: CompletionItemKind.Value, rank: 50 })),
    );
  return { span, list: lists.length === 1 ? lists[0] : uniqueBy(lists.flat(), ({ label }) => label) };
}

function valueCandidates({ project }: Script, meaning: Meaning): Candidate[] {
  if (meaning.is === "resource") {
    const nouns = new Map(meaning.kinds.map((kind) => [kind, resourceNoun(kind)]));
    return [...project.resources.namesOf(meaning.kinds)].map(([name, kind]) => ({
      label: name,
      kind: CompletionItemKind.Value,
      rank: 0,
      detail: nouns.get(kind),
      text: name.replace(/[\\"']/g, "\\$&"),
      subject: { kind: "resource", name, kinds: [kind] },
    }));
  }
  const allowed = meaning.is === "key" ? project.thlib.keyNames() : stringsAllowedBy(meaning, project.api);
  const values = [...new Set(allowed)].filter((value) => value !== "");
  return values.map((value, rank) => ({
    label: value,
    kind: CompletionItemKind.EnumMember,
    rank,
    subject: { kind: "value", value, meaning },
  }));
}

/** One folder at a time, merged across the search paths. */
function pathCandidates(
  { project, file }: Script,
  naming: Naming,
  content: Span,
  offset: number,
): Candidates {
  const { tree, paths } = project;
  const isModule = naming === "module";
  const typed = file.text.slice(content.start, offset);
  const [, beside, folder = "", partial] =
    (isModule ? /^()(.*[./])?(.*)$/s : /^(~?)(.*[\\/])?(.*)$/s).exec(typed) ?? [];
  const separator = isModule ? "." : folder.includes("\\") ? "\\\\" : "/";
  const found: Candidate[] = [];
  for (const root of beside ? [directoryOf(file.path)] : paths.searchPathsFor(file)) {
    const directory = resolvePath(root, isModule ? folder.replaceAll(".", "/") : folder);
    for (const name of tree.list(directory)) {
      const path = resolvePath(directory, name);
      const isFolder = tree.isDirectory(path);
      if (name.startsWith(".") || path === HOST_FOLDER || (isModule && !isFolder && !name.endsWith(".lua")))
        continue;
      const label = isModule ? name.slice(0, -".lua".length) : name;
      found.push(
        isFolder
          ? { label: name + separator, kind: CompletionItemKind.Folder, rank: 0, continues: true }
          : { label, kind: CompletionItemKind.File, rank: 0, subject: { kind: "file", path } },
      );
    }
  }
  const span = { start: offset - partial.length, end: content.end };
  return { span, list: uniqueBy(found, ({ label }) => label) };
}
