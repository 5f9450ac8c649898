import { HostError } from "../../errors";
import type { Site } from "../../machine/callFrame";
import type { Chunk, Code, SourceInfo } from "../../machine/closure";
import type { Machine } from "../../machine/machine";
import { LuaError } from "../../machine/raise";
import type { Value } from "../../machine/value";
import type { FunctionExpression } from "../../syntax/ast";
import type { LineMap } from "../../syntax/lineMap";

/** What is known of a Lua function before a backend has compiled it. */
export abstract class LuaCode {
  readonly machine: Machine;
  readonly source: SourceInfo;
  readonly sites: Site[];

  constructor(
    protected readonly unit: Unit,
    protected readonly node: FunctionExpression,
    isMain: boolean,
  ) {
    this.machine = unit.machine;
    this.source = {
      chunk: unit.chunk,
      firstLine: isMain ? 0 : unit.lines.lineOf(node.start),
      lastLine: unit.lines.lineOf(isMain ? node.end : node.end - 1),
      isMain,
      declaredName: node.declaredName,
      parameterNames: node.parameters.map((variable) => variable.name),
      isVararg: node.isVararg,
      upvalueNames: node.upvalues.map((variable) => variable.name),
    };
    // Where a frame is before it has done anything.
    this.sites = [{ line: unit.lines.lineOf(node.start), isResumable: false, action: "loop", operands: [] }];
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

export type WhileCompiling = <Result>(compile: () => Result) => Result;

/** What all the functions of one chunk are compiled against. */
export interface Unit {
  machine: Machine;
  chunk: Chunk;
  lines: LineMap;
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
