import { parseChunk } from "../../chunkCache";
import { ChunkRegistry } from "../../chunkNames";
import { HostError } from "../../errors";
import type { Chunk, Code } from "../../machine/closure";
import type { Machine } from "../../machine/machine";
import type { Value } from "../../machine/value";
import type { FunctionExpression } from "../../syntax/ast";
import { describeSyntaxError, problemBeforeParsing } from "../../syntax/sourceProblems";
import { countWork } from "../../values/budget";
import { BYTECODE_MARK, Dumps, type HostProperties, type Unit, type WhileCompiling } from "./luaCode";
import { createBuiltinHelpers } from "./primitives";

export type CreateCode = (unit: Unit, node: FunctionExpression, isMain: boolean) => Code;

/** Of a byte, against copying it. */
const PARSING_COST = 64;
/** A chunk that is no file is taken for part of the program from this length on. Each chunk counts as this long at least. */
const LONG_CHUNK = 16 << 10;
/** Of all the chunks whose compiling the watchdog does not count. */
const MAX_UNTIMED_LENGTH = 128 << 20;

/** Turns source into the code of its main function, for one machine. Each function is compiled later, on first call. */
export class Compiler {
  readonly chunks = new ChunkRegistry();
  readonly hostProperties: HostProperties = { accessors: new Map(), reservedKeys: new Set(), signature: "" };
  readonly dumps = new Dumps();
  private readonly builtinNames: ReadonlyMap<string, Value>;
  private readonly untimedNames = new Set<string>();
  private untimedLength = 0;

  constructor(
    private readonly machine: Machine,
    private readonly createCode: CreateCode,
  ) {
    this.builtinNames = new Map([["builtin", createBuiltinHelpers(machine)]]);
  }

  /** @throws HostError on a syntax error */
  compile(source: string, name: string, file?: string): Code {
    const shortName = this.chunks.register(name, source, file);
    countWork(source.length * PARSING_COST);
    if (source.startsWith(BYTECODE_MARK)) return this.dumps.restore(source, shortName);
    const collects =
      this.machine.options.clearsWeakTables && source.includes("collectgarbage") && source.includes("__mode");
    const showsLocals = collects || /[gs]etlocal/.test(source);
    return this.compileChunk({ name, shortName, file, text: source, isBuiltin: false, showsLocals });
  }

  compileBuiltin(source: string, name: string): Code {
    return this.compileChunk({
      name,
      shortName: name,
      file: undefined,
      text: source,
      isBuiltin: true,
      showsLocals: false,
    });
  }

  private compileChunk(chunk: Chunk): Code {
    const source = chunk.text;
    const { machine, hostProperties } = this;
    const problem = problemBeforeParsing(source);
    if (problem) throw new HostError(`${chunk.shortName}:${problem}`);
    const { hasGoto, chunkCache } = machine.options;
    const whileCompiling = this.timingOf(chunk);
    const parsed = whileCompiling(
      () => chunkCache?.parse(source, chunk.name, hasGoto) ?? parseChunk(source, hasGoto),
    );
    const { chunk: main, errors, lines } = parsed;
    if (errors.length > 0)
      throw new HostError(
        `${chunk.shortName}:${describeSyntaxError(source, chunk.file !== undefined, parsed)}`,
      );

    const codes = new Map<FunctionExpression, Code>();
    const codeOf = (node: FunctionExpression): Code => {
      const code = codes.get(node) ?? this.createCode(unit, node, node === main);
      codes.set(node, code);
      return code;
    };
    const fixedNames = chunk.isBuiltin ? this.builtinNames : new Map<string, Value>();
    const unit: Unit = { machine, chunk, lines, hostProperties, fixedNames, codeOf, whileCompiling };
    return codeOf(main);
  }

  /** Compiling the program is no work of a script's. Loading code again and again is, as that can be an endless loop. */
  private timingOf({ name, text, isBuiltin }: Chunk): WhileCompiling {
    const { whileCompiling } = this.machine.options;
    const isProgram = isBuiltin || name.startsWith("@") || text.length >= LONG_CHUNK;
    if (
      !whileCompiling ||
      !isProgram ||
      this.untimedNames.has(name) ||
      this.untimedLength > MAX_UNTIMED_LENGTH
    )
      return (compile) => compile();
    this.untimedNames.add(name);
    this.untimedLength += Math.max(text.length, LONG_CHUNK);
    return whileCompiling;
  }
}
