import { t } from "../../../l10n";
import type { NameExpression, Span } from "../../../runtime/lua/syntax/ast";
import { SHARED_GLOBALS } from "../../api/conventions";
import { ENGINE_CALLBACKS } from "../../api/engineApi";
import type { Project } from "../../inference/project";
import { type Definition, isOfGlobal } from "../../source/definitions";
import { isAssigned } from "../../source/names";
import type { SourceFile } from "../../source/sourceFile";
import { blockOf, contains, isTopLevel } from "../../source/tree";
import { type Fix, insertAt, type Rule } from "../rule";

/** An assignment to a global, and the code that would see the variable if it were declared there. */
interface Scope extends Span {
  write: Definition;
}

export const forgottenLocal: Rule = {
  code: "forgotten-local",
  severity: "information",
  isGeneralLua: true,
  *check({ project, file, settings }) {
    const writes = [...file.index.globalWrites.keys()]
      .filter((name) => !settings.diagnostics.globals.includes(name) && couldBeLocal(project, name))
      .flatMap((name) => scopesOf(file, name).map(({ write }) => write));
    const targets = new Set(writes.map(({ target }) => target));
    for (const write of writes)
      yield {
        span: write,
        message: t`'${write.name}' is a global, but only this function uses its value. Other functions and tasks can overwrite it.`,
        fix: declaration(file, write, targets),
      };
  },
};

/** Whether each function that uses a global first gives it a value of its own, and then reads that. */
function couldBeLocal({ files, members, mentions }: Project, name: string): boolean {
  if (SHARED_GLOBALS.has(name) || ENGINE_CALLBACKS.has(name)) return false;
  const { definitions, symbol } = members.global(name);
  const isInFunction = (write: Definition): boolean =>
    isOfGlobal(write) && write.node.kind === "assignment" && !isTopLevel(write.node);
  if (symbol || !definitions.every(isInFunction)) return false;
  const isReachedByKey = mentions
    .accessesOf(name)
    .some(({ object }) => object.kind === "name" && object.name === "_G");
  return !isReachedByKey && [...files.values()].every((file) => staysInScopes(file, name));
}

function staysInScopes(file: SourceFile, name: string): boolean {
  const reads = file.usesOf(name).filter((use: NameExpression) => !isAssigned(use));
  const scopes = scopesOf(file, name);
  // A write that its own function does not read is meant for other code.
  return (
    reads.every((read) => scopes.some((scope) => contains(scope, read))) &&
    scopes.every((scope) => reads.some((read) => contains(scope, read)))
  );
}

function scopesOf(file: SourceFile, name: string): Scope[] {
  const scopes: Scope[] = [];
  for (const write of file.index.globalWrites.get(name) ?? []) {
    const isInLast = scopes.length > 0 && contains(scopes[scopes.length - 1], write);
    if (!isInLast)
      scopes.push({ write, start: write.node.end, end: blockOf(write.node)?.end ?? write.node.end });
  }
  return scopes;
}

function declaration(file: SourceFile, { node, name }: Definition, forgotten: Set<unknown>): Fix {
  const isWhole =
    node.kind === "assignment" &&
    node.targets.every((target) => forgotten.has(target) || file.textOf(target) === "_");

  const gap = file.startsLine(node.start) ? file.lineBreak + file.indentationAt(node.start) : " ";
  return {
    title: t`Make '${name}' local`,
    edits: [insertAt(node.start, isWhole ? "local " : `local ${name}${gap}`)],
  };
}
