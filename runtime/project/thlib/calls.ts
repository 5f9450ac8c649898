import { toText } from "../../files/bytes";
import type { CallExpression, Expression } from "../../lua/syntax/ast";
import { parse } from "../../lua/syntax/parser";
import { childrenOf, type SyntaxNode } from "../../lua/syntax/walk";

export type SceneKind = "card" | "stage";

/** Names the call that makes a card or stage, in a way that outlasts edits to its file. */
export interface CallId {
  kind: SceneKind;
  /** The function that is called. Absent for THlib's own, when the call stands outside any function. */
  callee?: string;
  /** The name that the call gives. Empty for a non-spell, and where the script computes it. */
  name: string;
  /** Its place among the file's calls of that `callee`, from 0. */
  index: number;
}

/** A call as it is written. */
export interface Call {
  /** Such as `boss.card.New` or `list:add`. */
  callee: string;
  /** Each argument that is a string literal, in its place. */
  strings: (string | undefined)[];
  isInFunction: boolean;
  /** Its place among all the calls of its script. */
  order: number;
  firstLine: number;
  lastLine: number;
}

export type SceneCall = Call & { id: CallId };

const MAKERS: Record<SceneKind, string> = { card: "boss.card.New", stage: "stage.group.AddStage" };

/** All the calls of a script, in order. `source` is a Lua string. */
export function findCalls(source: string): Call[] {
  const { chunk, lines } = parse(source, { hasGoto: true, encoding: "bytes" });
  const calls: Call[] = [];
  const pending = chunk.body.statements.toReversed().map((node): [SyntaxNode, boolean] => [node, false]);
  for (let next = pending.pop(); next; next = pending.pop()) {
    const [node, isInFunction] = next;
    if (node.kind === "call") {
      calls.push({
        callee: calleeOf(node),
        strings: node.arguments.map((value) => (value.kind === "string" ? toText(value.value) : undefined)),
        isInFunction,
        order: calls.length,
        firstLine: lines.lineOf(node.start),
        lastLine: lines.lineOf(node.end),
      });
    }
    for (const child of childrenOf(node).toReversed())
      pending.push([child, isInFunction || node.kind === "function"]);
  }
  return calls;
}

/** The calls that `CallId`s of this kind and callee count. */
export function callsLike(
  calls: readonly Call[],
  { kind, callee }: Pick<CallId, "kind" | "callee">,
): SceneCall[] {
  const wanted = callee ?? MAKERS[kind];
  return calls
    .filter((call) => call.callee === wanted && (callee !== undefined || !call.isInFunction))
    .map((call, index) => {
      const name =
        wanted === MAKERS[kind]
          ? call.strings[kind === "card" ? 0 : 1]
          : call.strings.filter(Boolean).join(", ");
      return { ...call, id: { kind, ...(callee && { callee }), name: name ?? "", index } };
    });
}

/** The call of that name nearest its old place or, if it was renamed, whichever is in that place. */
export function matchCall(calls: readonly Call[], id: CallId): SceneCall | undefined {
  const candidates = callsLike(calls, id);
  const distance = (call: SceneCall): number => Math.abs(call.id.index - id.index);
  const namesakes = candidates.filter((call) => call.id.name === id.name);
  return namesakes.sort((a, b) => distance(a) - distance(b)).at(0) ?? candidates.at(id.index);
}

/** The call that a stack shows at a line. `called` is the name that the stack has for the function, if any. */
export function callAt(
  calls: readonly Call[],
  kind: SceneKind,
  line: number,
  called: string | undefined,
): SceneCall | undefined {
  const around = calls.filter((call) => call.callee && call.firstLine <= line && line <= call.lastLine);
  const call =
    around.findLast(({ callee }) => callee === MAKERS[kind]) ??
    around.findLast(({ callee }) => callee.split(/[.:]/).at(-1) === called) ??
    around.find(({ firstLine }) => firstLine === line);
  if (!call) return undefined;
  const callee = call.callee === MAKERS[kind] && !call.isInFunction ? undefined : call.callee;
  return callsLike(calls, { kind, callee }).find((other) => other.order === call.order);
}

/**
 * The calls in a script, as it is now, that make cards and stages, each with those that it made in an earlier boot.
 * Outside a function, any call of THlib's own or of a helper that made one is taken to make one too.
 */
export function sceneCallsOf<Made extends { call?: CallId }>(
  source: string,
  made: readonly Made[],
): { call: SceneCall; scenes: Made[] }[] {
  if (made.length === 0 && !Object.values(MAKERS).some((maker) => source.includes(maker))) return [];
  const calls = findCalls(source);
  const known = made.flatMap(({ call }) => call ?? []);
  const helpers = known.filter(({ kind, callee }) => callee !== undefined && callee !== MAKERS[kind]);
  const found = new Map<number, { call: SceneCall; scenes: Made[] }>();
  for (const like of [{ kind: "card" }, { kind: "stage" }, ...helpers] as const)
    for (const call of callsLike(calls, like))
      if (!call.isInFunction) found.set(call.order, { call, scenes: [] });

  for (const scene of made) {
    const call = scene.call && matchCall(calls, scene.call);
    if (!call) continue;
    if (!found.has(call.order)) found.set(call.order, { call, scenes: [] });
    // Under another name it may be another call, whose scenes are not known yet.
    if (call.id.name === scene.call?.name) found.get(call.order)?.scenes.push(scene);
  }
  return [...found.values()].sort((a, b) => a.call.order - b.call.order);
}

function calleeOf({ callee, method }: CallExpression): string {
  const names = [];
  let node: Expression = callee;
  for (; node.kind === "field" || node.kind === "index"; node = node.object) {
    if (node.kind === "field") names.push(node.field.name);
    else names.push(node.key.kind === "string" ? toText(node.key.value) : "");
  }
  const path = [...names, node.kind === "name" ? node.name : ""].reverse().join(".");
  return method ? `${path}:${method.name}` : path;
}
