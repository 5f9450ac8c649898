import { CompletionItemKind } from "vscode-languageserver";
import { BLEND_MODES } from "../../../runtime/api/lstg";
import type { Meaning } from "../../../runtime/api/types";
import type { StringExpression } from "../../../runtime/lua/syntax/ast";
import { directoryOf } from "../../../runtime/project";
import { resourceNoun } from "../../api/wording";
import { resolvePath } from "../../project/fileTree";
import type { Script } from "../../project/workspace";
import { contentOf, isAssigned } from "../../source/names";
import { parentOf } from "../../source/tree";
import { type Candidate, type Candidates, memberCandidate, NOWHERE } from "./candidate";

/** Inside a string: the values that its place gives a meaning to. */
export function stringCandidates(script: Script, literal: StringExpression, offset: number): Candidates {
  const { project, file } = script;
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
  const pathMeaning = meanings.find(({ is }) => is === "path" || is === "module");
  if (pathMeaning)
    return pathCandidates(
      script,
      file.text.slice(span.start, offset),
      span.end,
      offset,
      pathMeaning.is === "module",
    );
  const list = meanings.some(({ is }) => is === "newResource")
    ? []
    : meanings.flatMap((meaning) => valueCandidates(script, meaning));
  return { span, list: [...new Map(list.map((candidate) => [candidate.label, candidate])).values()] };
}

function valueCandidates({ project }: Script, meaning: Meaning): Candidate[] {
  if (meaning.is === "resource") {
    return [...project.resources.namesOf(meaning.kinds)].map(([name, kind]) => ({
      label: name,
      kind: CompletionItemKind.Value,
      rank: 0,
      detail: resourceNoun(kind),
      text: name.replace(/[\\"']/g, "\\$&"),
      target: { kind: "resource", span: NOWHERE, name, kinds: [kind] },
    }));
  }
  const values =
    meaning.is === "blendMode"
      ? Object.keys(BLEND_MODES).filter(Boolean)
      : meaning.is === "oneOf"
        ? meaning.values
        : [];
  return values.map((value, rank) => ({
    label: value,
    kind: CompletionItemKind.EnumMember,
    rank,
    target: { kind: "value", span: NOWHERE, value, meaning },
  }));
}

/** One folder at a time, merged across the search paths. */
function pathCandidates(
  { project, file }: Script,
  typed: string,
  end: number,
  offset: number,
  isModule: boolean,
): Candidates {
  const { tree, paths } = project;
  const [, beside, folder = "", partial] =
    (isModule ? /^()(.*[./])?(.*)$/s : /^(~?)(.*[\\/])?(.*)$/s).exec(typed) ?? [];
  const separator = isModule ? "." : folder.includes("\\") ? "\\\\" : "/";
  const found = new Map<string, Candidate>();
  for (const root of beside ? [directoryOf(file.path)] : paths.searchPathsFor(file)) {
    const directory = resolvePath(root, isModule ? folder.replaceAll(".", "/") : folder);
    for (const name of tree.list(directory)) {
      const path = resolvePath(directory, name);
      const isFolder = tree.isDirectory(path);
      if (name.startsWith(".") || (isModule && !isFolder && !name.endsWith(".lua"))) continue;
      const label = isFolder ? name + separator : isModule ? name.slice(0, -".lua".length) : name;
      const target = isFolder ? undefined : ({ kind: "file", span: NOWHERE, path } as const);
      if (!found.has(label))
        found.set(label, {
          label,
          kind: isFolder ? CompletionItemKind.Folder : CompletionItemKind.File,
          rank: 0,
          continues: isFolder,
          target,
        });
    }
  }
  return { span: { start: offset - partial.length, end }, list: [...found.values()] };
}
