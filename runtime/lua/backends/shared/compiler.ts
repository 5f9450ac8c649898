import { parseChunk } from "../../chunkCache";
import { ChunkRegistry } from "../../chunkNames";
import { HostError } from "../../errors";
import type { Chunk, Code } from "../../machine/closure";
import type { Machine } from "../../machine/machine";
import type { Value } from "../../machine/value";
import type { FunctionExpression } from "../../syntax/ast";
import type { ParseResult } from "../../syntax/parser";
import { describeSyntaxError, problemBeforeParsing } from "../../syntax/sourceProblems";
import { walk } from "../../syntax/walk";
import { countWork } from "../../values/budget";
import {
  BYTECODE_MARK,
  Dumps,
  type HostProperties,
  type LuaCode,
  type Unit,
  type WhileCompiling,
} from "./luaCode";
import { createBuiltinHelpers } from "./primitives";
import { ChunkEdit } from "./reload";

export type CreateCode = (unit: Unit, node: FunctionExpression) => LuaCode;

/** The chunks that were loaded from one file. */
interface LoadedFile {
  text: string;
  /** By the chunk's name. Loading the same text again gives the same code. */
  units: Map<string, Unit>;
  firstLoad: number;
  /** The first load that has no unit here, as it failed or was of another text. */
  firstOtherLoad: number;
}

/** Of a byte, against copying it. */
const PARSING_COST = 64;
/** A chunk that is no file is taken for part of the program from this length on. Each chunk counts as this long at least. */
const LONG_CHUNK = 16 << 10;
/** Of all the chunks whose compiling the watchdog does not count. */
const MAX_UNTIMED_LENGTH = 128 << 20;
/** Without one of these, a chunk cannot tell what was collected. The last is that of `ffi.gc`. */
const COLLECTOR_KEYS = ["__mode", "__gc", "gc"];

/** Turns source into the code of its main function, for one machine. Each function is compiled later, on first call. */
export class Compiler {
  readonly chunks = new ChunkRegistry();
  readonly hostProperties: HostProperties = { accessors: new Map(), reservedKeys: new Set(), signature: "" };
  readonly dumps = new Dumps();
  private readonly builtinNames: ReadonlyMap<string, Value>;
  private readonly untimedNames = new Set<string>();
  private untimedLength = 0;
  private readonly clock = { frame: 0 };
  private readonly files = new Map<string, LoadedFile>();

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
    const chunk = { name, shortName, file, text: source, isBuiltin: false };
    const loaded = file === undefined ? undefined : this.noteLoad(file, source);
    if (source.startsWith(BYTECODE_MARK)) return this.dumps.restore(source, shortName);
    const unit = loaded?.units.get(name) ?? this.createUnit(chunk);
    loaded?.units.set(name, unit);
    return unit.codeOf(unit.main);
  }

  compileBuiltin(source: string, name: string): Code {
    const unit = this.createUnit({ name, shortName: name, file: undefined, text: source, isBuiltin: true });
    return unit.codeOf(unit.main);
  }

  setFrame(frame: number): void {
    const hasGoneBack = frame < this.clock.frame;
    this.clock.frame = frame;
    if (!hasGoneBack) return;
    for (const { units } of this.files.values()) {
      for (const { codes } of units.values())
        for (const code of codes.values()) if (code.firstEntry > frame) code.awaitEntry?.();
    }
  }

  compareChunk(file: string, source: string): number {
    const loaded = this.files.get(file);
    if (!loaded) return Infinity;
    const frames = this.editsOf(loaded, source)?.map((edit) => edit.firstAffectedFrame) ?? [loaded.firstLoad];
    return Math.min(loaded.firstOtherLoad, ...frames);
  }

  replaceChunk(file: string, source: string): void {
    const loaded = this.files.get(file);
    if (!loaded) return;
    const edits = this.editsOf(loaded, source);
    this.chunks.sources.set(file, source);
    if (!edits) {
      this.files.delete(file);
      return;
    }
    for (const edit of edits) edit.apply();
    loaded.text = source;
    loaded.firstOtherLoad = Infinity;
  }

  /** Absent if the chunks cannot be edited, and must be loaded again. */
  private editsOf({ units }: LoadedFile, source: string): ChunkEdit[] | undefined {
    if (units.size === 0 || source.startsWith(BYTECODE_MARK) || problemBeforeParsing(source))
      return undefined;
    const edits: ChunkEdit[] = [];
    for (const unit of units.values()) {
      const parsed = this.parse(source, unit.chunk.name);
      if (parsed.errors.length > 0 || this.needsLocals(parsed) !== unit.chunk.showsLocals) return undefined;
      edits.push(new ChunkEdit(unit, source, parsed));
    }
    return edits;
  }

  private noteLoad(file: string, text: string): LoadedFile {
    const { frame } = this.clock;
    const known = this.files.get(file);
    if (known?.text === text) {
      known.firstLoad = Math.min(known.firstLoad, frame);
      return known;
    }
    const firstOtherLoad = known ? Math.min(known.firstLoad, known.firstOtherLoad) : Infinity;
    const loaded = { text, units: new Map(), firstLoad: frame, firstOtherLoad };
    this.files.set(file, loaded);
    return loaded;
  }

  private createUnit(description: Omit<Chunk, "showsLocals">): Unit {
    const { text, name, shortName, file, isBuiltin } = description;
    const problem = problemBeforeParsing(text);
    if (problem) throw new HostError(`${shortName}:${problem}`);
    const whileCompiling = this.timingOf(description);
    const parsed = whileCompiling(() => this.parse(text, name));
    if (parsed.errors.length > 0)
      throw new HostError(`${shortName}:${describeSyntaxError(text, file !== undefined, parsed)}`);

    const unit: Unit = {
      machine: this.machine,
      chunk: { ...description, showsLocals: !isBuiltin && this.needsLocals(parsed) },
      main: parsed.chunk,
      lines: parsed.lines,
      codes: new Map(),
      clock: this.clock,
      hostProperties: this.hostProperties,
      fixedNames: isBuiltin ? this.builtinNames : new Map(),
      codeOf: (node) => {
        const code = unit.codes.get(node) ?? this.createCode(unit, node);
        unit.codes.set(node, code);
        return code;
      },
      whileCompiling,
    };
    return unit;
  }

  private parse(source: string, name: string): ParseResult {
    const { hasGoto, chunkCache } = this.machine.options;
    return chunkCache?.parse(source, name, hasGoto) ?? parseChunk(source, hasGoto);
  }

  /** Whether its code reads the locals of running functions, or has the collector do so. */
  private needsLocals({ names, chunk }: ParseResult): boolean {
    if (names.has("getlocal") || names.has("setlocal")) return true;
    if (!this.machine.options.clearsWeakTables || !names.has("collectgarbage")) return false;
    const strings = new Set<string>();
    walk(chunk, (node) => node.kind === "string" && strings.add(node.value));
    return COLLECTOR_KEYS.some((key) => names.has(key) || strings.has(key));
  }

  /** Compiling the program is no work of a script's. Loading code again and again is, as that can be an endless loop. */
  private timingOf({ name, text, isBuiltin }: Pick<Chunk, "name" | "text" | "isBuiltin">): WhileCompiling {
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
