// Compares two versions of a function, apart from its layout, its comments and the functions within it.

import type { Block, FunctionExpression, Span } from "./ast";

/** How the two versions of an unchanged function correspond. */
export interface Correspondence {
  /** The functions directly within it. */
  functions: [before: FunctionExpression, after: FunctionExpression][];
  /** Where its statements and conditions start, and where it ends: the places at which a debugger can stop. */
  stops: [before: number, after: number][];
}

type Part = Partial<Span> & Record<string, unknown>;

/** These follow from the rest of the tree, and some lead back up it. */
const DERIVED_KEYS = new Set(["owner", "captured", "initializer"]);

/**
 * Gives nothing if the functions differ. A function within them counts only by its upvalues, since the code
 * that makes a closure depends on those. It does not recurse, as `a + b + …` has no depth limit.
 * @param onOffset hears of each pair of corresponding offsets: the first and last characters of nodes within it, its own last,
 *   and the starts of argument lists and of the bodies of numeric loops
 */
export function compareFunctions(
  before: FunctionExpression,
  after: FunctionExpression,
  onOffset: (before: number, after: number) => void,
): Correspondence | undefined {
  const result: Correspondence = { functions: [], stops: [[before.end - 1, after.end - 1]] };
  const pending: unknown[] = [before, after];
  while (pending.length > 0) {
    const [b, a] = [pending.pop() as Part, pending.pop() as Part];
    if (a.kind !== b.kind) return undefined;
    // The blanks around a block belong to it, and those around a chunk too, so their offsets say little.
    if (a.start !== undefined && a.end !== undefined && a.statements === undefined) {
      if ((a as unknown) !== before) onOffset(a.start, b.start as number);
      onOffset(a.end - 1, (b.end as number) - 1);
    }
    if (a.kind === "function" && (a as unknown) !== before) {
      const pair = [a, b] as unknown as Correspondence["functions"][number];
      if (upvalueNames(pair[0]) !== upvalueNames(pair[1])) return undefined;
      result.functions.push(pair);
    } else if (queueParts(a, b, pending)) {
      if (a.kind === "call") onOffset(a.argumentsStart as number, b.argumentsStart as number);
      if (a.kind === "numericFor") onOffset((a.body as Block).start, (b.body as Block).start);
      const [stops, newStops] = [stopsIn(a), stopsIn(b)];
      if (stops.length !== newStops.length) return undefined;
      stops.forEach(({ start }, i) => result.stops.push([start, newStops[i].start]));
    } else return undefined;
  }
  return result;
}

/** Compares the plain values of two nodes, and queues their other parts. Answers false if they differ. */
function queueParts(a: Part, b: Part, pending: unknown[]): boolean {
  if (Array.isArray(a)) {
    if (a.length !== b.length) return false;
    a.forEach((item, i) => pending.push(item, b[i]));
    return true;
  }
  for (const key in b) if (!(key in a) && b[key] !== undefined) return false;
  for (const key in a) {
    if (!isCompared(a, key)) continue;
    const [x, y] = [a[key], b[key]];
    if (typeof x === "object" && typeof y === "object") pending.push(x, y);
    else if (x !== y) return false;
  }
  return true;
}

function isCompared({ kind }: Part, key: string): boolean {
  if (key === "start" || key === "end" || key === "argumentsStart" || DERIVED_KEYS.has(key)) return false;
  // Equal names in equal scopes resolve alike.
  return (
    !(kind === "name" && key === "variable") && !(kind === "goto" && key === "target") && key !== "upvalues"
  );
}

function stopsIn(part: Part): readonly Span[] {
  return part.condition ? [part.condition as Span] : ((part as Partial<Block>).statements ?? []);
}

function upvalueNames({ upvalues }: FunctionExpression): string {
  return upvalues.map(({ name }) => name).join();
}
