import { fromText, toText } from "../../../../files/bytes";
import { HostError, ScriptError } from "../../../errors";
import { Closure, type Code, NO_UPVALUES } from "../../../machine/closure";
import type { Machine, Tracer } from "../../../machine/machine";
import type { Table } from "../../../machine/table";
import type { Box, Value } from "../../../machine/value";
import type { Compiler } from "../../shared/compiler";
import { callFromOutside } from "../../shared/host/scriptError";

export interface Binding {
  name: string;
  box: Box;
}

/** What a user's text can see. */
export interface EvaluationScope {
  /** Of two with one name, the later counts. */
  bindings: readonly Binding[];
  environment: Table;
  /** Absent outside a vararg function. */
  varargs?: Value[];
}

/** A condition is evaluated again and again, but a console's lines only once each. */
const MAX_CACHED = 100;

/** Runs a user's text as a function whose upvalues are the variables of a stopped one. */
export class Evaluator {
  private readonly cache = new Map<string, Code>();

  constructor(
    private readonly machine: Machine,
    private readonly compiler: Compiler,
  ) {}

  evaluate(text: string, { bindings, environment, varargs }: EvaluationScope): Value[] {
    const source = fromText(text);
    const words = new Set(source.split(/[^\w\x80-\xff]+/));
    const boxes = new Map(bindings.filter(({ name }) => words.has(name)).map(({ name, box }) => [name, box]));
    const code = this.compile(source, [...boxes.keys()], varargs ? "..." : "");
    const upvalues = code.source?.upvalueNames.map((name) => boxes.get(name) as Box) ?? [];
    return this.run(new Closure(code, environment, upvalues), varargs);
  }

  private compile(source: string, names: readonly string[], parameters: string): Code {
    const declaration = names.length > 0 ? `local ${names.join(", ")};` : "";
    const head = `${declaration} return function(${parameters}) `;
    const cached = this.cache.get(head + source);
    if (cached) return cached;

    const isList = this.syntaxErrorOf(`return ${source}`) === undefined;
    const body = isList ? `return ${source}` : source;
    const problem = this.syntaxErrorOf(body) ?? this.syntaxErrorOf(`${head}${body}\nend`);
    if (problem) throw new ScriptError(toText(problem));
    const main = this.compiler.compile(`${head}${body}\nend`, CHUNK_NAME);
    const { code } = this.run(new Closure(main, this.machine.globals, NO_UPVALUES))[0] as Closure;

    if (this.cache.size >= MAX_CACHED) this.cache.clear();
    this.cache.set(head + source, code);
    return code;
  }

  private syntaxErrorOf(source: string): string | undefined {
    try {
      this.compiler.compile(source, CHUNK_NAME);
      return undefined;
    } catch (thrown) {
      if (thrown instanceof HostError) return thrown.message;
      throw thrown;
    }
  }

  private run(closure: Closure, args: Value[] = []): Value[] {
    const tracer = this.machine.tracer as Tracer;
    const { statementCount } = tracer;
    try {
      return callFromOutside(this.machine, this.compiler.chunks, closure, args);
    } finally {
      // A replay does not evaluate, and must number the statements alike.
      tracer.statementCount = statementCount;
    }
  }
}

const CHUNK_NAME = "=expression";
