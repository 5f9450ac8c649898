// Swaps the source of a loaded chunk. docs/internals/compiler.md says why the result equals a fresh run.

import type { FunctionExpression } from "../../syntax/ast";
import { compareFunctions, type Correspondence } from "../../syntax/comparison";
import type { LineMap } from "../../syntax/lineMap";
import type { ParseResult } from "../../syntax/parser";
import { describeSource, type LuaCode, type Unit } from "./luaCode";

/** What becomes of one function. */
interface Change {
  code: LuaCode;
  node: FunctionExpression;
  /** The new offset of each of its sites. Absent if it must be compiled anew. */
  offsets: number[] | undefined;
}

/** A change of one chunk's source, worked out but not yet made. */
export class ChunkEdit {
  /** The first frame that would have gone differently with the new source. */
  firstAffectedFrame = Infinity;
  private readonly changes: Change[] = [];

  constructor(
    private readonly unit: Unit,
    private readonly text: string,
    private readonly parsed: ParseResult,
  ) {
    const pairs: Correspondence["functions"] = [[unit.main, parsed.chunk]];
    // Only the functions within an unchanged one are matched. The others have no closures before that one has run.
    for (const [before, after] of pairs) {
      const code = unit.codes.get(before);
      if (code) for (const pair of this.compare(code, after)) pairs.push(pair);
    }
  }

  /** The game must be at a time before `firstAffectedFrame`. */
  apply(): void {
    const { unit, parsed } = this;
    unit.chunk.text = this.text;
    unit.lines = parsed.lines;
    unit.main = parsed.chunk;
    unit.codes.clear();
    for (const { code, node, offsets } of this.changes) {
      unit.codes.set(node, code);
      code.replaceNode(node, offsets);
    }
  }

  /** Gives the pairs of functions within it, if it is unchanged. */
  private compare(code: LuaCode, node: FunctionExpression): Correspondence["functions"] {
    const { lines } = this.parsed;
    if (code.firstDefinitionRead < Infinity) {
      const describe = (node: FunctionExpression, lines: LineMap): string =>
        JSON.stringify(describeSource(node, lines, code.source.isMain));
      if (describe(code.node, this.unit.lines) !== describe(node, lines))
        this.affect(code.firstDefinitionRead);
    }
    const match = code.firstEntry < Infinity ? this.match(code, node) : undefined;
    this.changes.push({ code, node, offsets: match?.offsets });
    if (!match) {
      this.affect(code.firstEntry);
      return [];
    }
    code.sites.forEach((site, i) => {
      const firstRead = code.firstLineReads?.get(site);
      if (firstRead !== undefined && lines.lineOf(match.offsets[i]) !== site.line) this.affect(firstRead);
    });
    return match.functions;
  }

  /** Absent if the compiled code would not do for the new version. */
  private match(
    code: LuaCode,
    node: FunctionExpression,
  ): (Correspondence & { offsets: number[] }) | undefined {
    const { lines } = this.parsed;
    const [, ...sites] = code.sites;
    const candidates = new Map(sites.map(({ offset }) => [offset, [] as number[]]));
    const correspondence = compareFunctions(code.node, node, (before, after) =>
      candidates.get(before)?.push(after),
    );
    if (!correspondence) return undefined;
    if (this.unit.machine.tracer && !shareLinesAlike(correspondence.stops, this.unit.lines, lines))
      return undefined;

    const offsets = [node.start];
    for (const { offset } of sites) {
      const [first, ...others] = candidates.get(offset) as number[];
      // Two nodes can meet at an offset in one version, and be on different lines in the other.
      if (others.some((other) => other !== first && lines.lineOf(other) !== lines.lineOf(first)))
        return undefined;
      offsets.push(first);
    }
    return { ...correspondence, offsets };
  }

  private affect(frame: number): void {
    this.firstAffectedFrame = Math.min(this.firstAffectedFrame, frame);
  }
}

/** Debuggable code stops once on each line, so it depends on which statements share one. */
function shareLinesAlike(stops: Correspondence["stops"], before: LineMap, after: LineMap): boolean {
  const lines = stops.map(([a, b]) => [before.lineOf(a), after.lineOf(b)]);
  const forwards = new Map(lines.map(([a, b]) => [a, b]));
  const backwards = new Map(lines.map(([a, b]) => [b, a]));
  return lines.every(([a, b]) => forwards.get(a) === b && backwards.get(b) === a);
}
