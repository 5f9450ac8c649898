import { language, t } from "../../l10n";
import { WINDOWS_FUNCTIONS } from "../../runtime/catalog/lua/win32";
import type { Expression } from "../../runtime/lua/syntax/ast";
import type { SyntaxNode } from "../../runtime/lua/syntax/walk";
import type { Project } from "../inference/project";
import { accessOf, calledName, conventionalNameOf } from "../source/names";
import { definitionsOf } from "../source/tree";

const MAX_DECLARATION_LENGTH = 2000;
const C_COMMENT = /\/\/.*|\/\*[^]*?\*\//g;

/** For a member of `ffi.C` or of a loaded library: how the project declares it in C, and what it does. */
export function nativeFunctionAt(
  project: Project,
  node: SyntaxNode,
): { declaration?: string; notes: string[] } | undefined {
  const access = accessOf(node);
  if (!access || !isLibrary(project, access.object)) return undefined;
  const { name } = access.key;
  const entry = WINDOWS_FUNCTIONS.get(name);
  const notes = entry
    ? [entry[language()], t`A function of Windows, from ${entry.library}. In the panel, it is simulated.`]
    : [];
  return { declaration: declarationOf(project, name), notes };
}

function isLibrary({ members }: Project, value: Expression): boolean {
  if (conventionalNameOf(value) === "ffi.C") return true;
  if (value.kind !== "name") return false;
  const definitions = value.variable ? definitionsOf(value.variable) : members.global(value.name).definitions;
  return definitions.some(({ value: given }) => given?.kind === "call" && calledName(given) === "ffi.load");
}

function declarationOf({ calls, constants }: Project, name: string): string | undefined {
  for (const call of /^\w+$/.test(name) ? calls.named("cdef") : []) {
    const text = constants.textOf(call.arguments.at(0)).replace(C_COMMENT, "");
    const found = text.split(";").find((statement) => new RegExp(`\\b${name}\\s*\\(`).test(statement));
    if (found)
      return `${found
        .trim()
        .slice(0, MAX_DECLARATION_LENGTH)
        .replace(/\s*\n\s*/g, "\n    ")
        .replace(/\n +\)$/, "\n)")};`;
  }
  return undefined;
}
