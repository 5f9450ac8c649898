import { type SemanticTokens, SemanticTokensBuilder } from "vscode-languageserver";
import type { Span } from "../../runtime/lua/syntax/ast";
import { CALLBACKS, isFunction, isOfEngine } from "../api/engineApi";
import type { Project } from "../inference/project";
import { shapesOf, type Type } from "../inference/types";
import type { Script } from "../workspace";

const TYPES = ["class", "function", "namespace", "parameter", "property", "event"] as const;
const MODIFIERS = ["defaultLibrary", "readonly"] as const;
export const TOKEN_LEGEND = { tokenTypes: [...TYPES], tokenModifiers: [...MODIFIERS] };

type Style = [(typeof TYPES)[number], ...(typeof MODIFIERS)[number][]];

/** What a grammar cannot know: which names are classes, the engine's properties, callbacks and its API. */
export function semanticTokens({ project, file, settings }: Script): SemanticTokens {
  const { members, types, classes } = project;
  const { generalLua } = settings.intellisense;
  const tokens: { span: Span; style: Style }[] = [];
  for (const name of file.index.names) {
    const isParameter =
      generalLua && name.name !== "self" && name.variable?.owner.parameters.includes(name.variable);
    const style: Style | undefined = isParameter
      ? ["parameter"]
      : styleOf(project, types.of(name), generalLua);
    if (style) tokens.push({ span: name, style });
  }
  for (const access of file.namedAccesses()) {
    if (access.node.kind === "index") continue;
    const { name } = access.key;
    const owner = types.of(access.object);
    const { property } = members.find(owner, name);
    let style: Style | undefined;
    if (property)
      style = property.readOnly ? ["property", "defaultLibrary", "readonly"] : ["property", "defaultLibrary"];
    else if (CALLBACKS.has(name) && classes.among(owner).length > 0) style = ["event", "defaultLibrary"];
    else style = styleOf(project, members.typeOf(owner, name), generalLua);
    if (style) tokens.push({ span: access.key, style });
  }

  const builder = new SemanticTokensBuilder();
  for (const { span, style } of tokens.sort((a, b) => a.span.start - b.span.start)) {
    const { line, character } = file.positionAt(span.start);
    const [type, ...modifiers] = style;
    const mask = modifiers.reduce((bits, modifier) => bits | (1 << MODIFIERS.indexOf(modifier)), 0);
    if (span.end > span.start)
      builder.push(line, character, span.end - span.start, TYPES.indexOf(type), mask);
  }
  return builder.build();
}

function styleOf({ classes }: Project, type: Type, generalLua: boolean): Style | undefined {
  if (classes.among(type).length > 0) return ["class"];
  const symbol = shapesOf(type, "api").at(0)?.symbol;
  if (symbol && (generalLua || isOfEngine(symbol)))
    return [isFunction(symbol) ? "function" : "namespace", "defaultLibrary"];
  return generalLua && type[0]?.kind === "closure" ? ["function"] : undefined;
}
