import { HostError } from "../../errors";
import type { Site } from "../../machine/callFrame";
import type { Chunk, Code, PlainForm, SourceInfo, Start } from "../../machine/closure";
import type { Machine } from "../../machine/machine";
import { LuaError } from "../../machine/raise";
import type { Value } from "../../machine/value";
import type { FunctionExpression } from "../../syntax/ast";
import type { LineMap } from "../../syntax/lineMap";

/**
 * One Lua function, whichever backend runs it. It is no part of a snapshot: a reload changes it in place, and
 * each frame number in it is the least over all the timelines that were ever played.
 */
export abstract class LuaCode implements Code {
  readonly machine: Machine;
  source: SourceInfo;
  sites: Site[];
  firstEntry = Infinity;
  /** When a script first read its parameters, or the lines that it spans. */
  firstDefinitionRead = Infinity;
  firstLineReads: Map<Site, number> | undefined = undefined;
  abstract readonly run: PlainForm | undefined;
  abstract readonly start: Start | undefined;

  constructor(
    protected readonly unit: Unit,
    public node: FunctionExpression,
  ) {
    this.machine = unit.machine;
    this.source = this.describe();
    this.sites = [this.entrySite()];
  }

  abstract compileRun(): PlainForm;
  abstract compileStart(): Start;
  /** Drops whatever was compiled from the old syntax tree. */
  protected abstract discardCompiled(): void;

  /** The game has gone back to before its first entry, so the next one must be noted too. */
  awaitEntry?(): void;

  noteLineRead(site: Site): void {
    const reads = (this.firstLineReads ??= new Map<Site, number>());
    reads.set(site, Math.min(reads.get(site) ?? Infinity, this.unit.clock.frame));
  }

  noteDefinitionRead(): void {
    this.firstDefinitionRead = Math.min(this.firstDefinitionRead, this.unit.clock.frame);
  }

  /** @param offsets where its sites have moved to, if the function is unchanged */
  replaceNode(node: FunctionExpression, offsets: readonly number[] | undefined): void {
    this.node = node;
    this.source = this.describe();
    if (offsets) {
      this.sites.forEach((site, i) => {
        site.offset = offsets[i];
        site.line = this.unit.lines.lineOf(site.offset);
      });
    } else {
      this.sites = [this.entrySite()];
      this.firstEntry = Infinity;
      this.firstLineReads = undefined;
      this.discardCompiled();
    }
  }

  protected noteEntry(): void {
    const { frame } = this.unit.clock;
    if (frame < this.firstEntry) this.firstEntry = frame;
  }

  private describe(): SourceInfo {
    const { unit, node } = this;
    return { ...describeSource(node, unit.lines, node === unit.main), chunk: unit.chunk };
  }

  /** Where a frame is before it has done anything. */
  private entrySite(): Site {
    const offset = this.node.start;
    return { offset, line: this.unit.lines.lineOf(offset), isResumable: false, action: "loop", operands: [] };
  }

  protected compiling<Result>(compile: () => Result): Result {
    try {
      return this.unit.whileCompiling(compile);
    } catch (thrown) {
      throw this.explain(thrown);
    }
  }

  /** What to throw when compiling it has failed. The limits of the parser can add up to more than the host's stack. */
  private explain(thrown: unknown): unknown {
    if (!(thrown instanceof RangeError)) return thrown;
    const position = `${this.source.chunk.shortName}:${this.sites[0].line}`;
    const problem = `${position}: stack overflow while compiling this function; is it nested very deeply?`;
    return this.source.chunk.isBuiltin ? thrown : new LuaError(problem, this.machine.root);
  }
}

export function describeSource(
  node: FunctionExpression,
  lines: LineMap,
  isMain: boolean,
): Omit<SourceInfo, "chunk"> {
  return {
    firstLine: isMain ? 0 : lines.lineOf(node.start),
    lastLine: lines.lineOf(isMain ? node.end : node.end - 1),
    isMain,
    declaredName: node.declaredName,
    parameterNames: node.parameters.map((variable) => variable.name),
    isVararg: node.isVararg,
    upvalueNames: node.upvalues.map((variable) => variable.name),
  };
}

export type WhileCompiling = <Result>(compile: () => Result) => Result;

/** What all the functions of one chunk are compiled against. */
export interface Unit {
  machine: Machine;
  chunk: Chunk;
  main: FunctionExpression;
  lines: LineMap;
  /** Of the functions that have been needed so far. */
  codes: Map<FunctionExpression, LuaCode>;
  /** The frame of the game that is running. */
  clock: { readonly frame: number };
  hostProperties: HostProperties;
  /** Names that stand for fixed values, and not for globals. */
  fixedNames: ReadonlyMap<string, Value>;
  codeOf(node: FunctionExpression): Code;
  whileCompiling: WhileCompiling;
}

export interface HostProperties {
  /** The functions that generated code calls with a table's `$native`. A setter answers whether it took the value. */
  accessors: Map<string, { get: unknown; set: unknown }>;
  reservedKeys: Set<string>;
  /** Tells sets of properties apart, where they call for different code. */
  signature: string;
}

export const BYTECODE_MARK = "\x1b";

/** There is no bytecode here. What `string.dump` gives is a ticket, for which `load` returns the code in the same run. */
export class Dumps {
  private readonly tickets = new Map<Code, string>();
  private readonly codes = new Map<string, Code>();

  dump(code: Code): string {
    code.noteDefinitionRead?.();
    const ticket =
      this.tickets.get(code) ??
      `${BYTECODE_MARK}LJ\0${this.tickets.size} ${code.source?.chunk.shortName}:${code.source?.firstLine}`;
    this.tickets.set(code, ticket);
    this.codes.set(ticket, code);
    return ticket;
  }

  restore(bytecode: string, shortName: string): Code {
    const code = this.codes.get(bytecode);
    if (code) return code;
    throw new HostError(
      `${shortName}: bytecode cannot run here; use the Lua source that it was compiled from`,
    );
  }
}
