import type { Type } from "../hlsl/types";
import { glslType, type Value } from "./values";

export interface Parameter {
  type: Type;
  direction: "in" | "out" | "inout";
  fallback: Value | undefined;
}

export interface Overload {
  glslName: string;
  parameters: Parameter[];
  result: Type;
}

export type Meaning = { kind: "variable"; value: Omit<Value, "at"> } | { kind: "type"; type: Type };

/** What translating one shader has gathered so far. */
export class Context {
  /** Structs, globals, helpers and functions, each after what it uses. */
  readonly definitions: string[] = [];
  /** Statements that give globals their values, since GLSL wants constants in their declarations. */
  readonly initialisers: string[] = [];
  readonly functions = new Map<string, Overload[]>();
  /** The GLSL names of the variables that are mentioned. */
  readonly used = new Set<string>();

  private readonly scopes = [new Map<string, Meaning>()];
  private readonly helpers = new Set<string>();
  private nameCount = 0;

  /** Outside every function. */
  get isAtTop(): boolean {
    return this.scopes.length === 1;
  }

  /** No two are alike and none is reserved, so GLSL's rules of scope never matter. */
  newName(name: string): string {
    return `v${this.nameCount++}_${name.replace(/[^A-Za-z0-9]/g, "").slice(0, 64)}`;
  }

  declare(name: string, meaning: Meaning): void {
    this.scopes[this.scopes.length - 1].set(name, meaning);
  }

  lookUp(name: string): Meaning | undefined {
    return this.scopes.findLast((scope) => scope.has(name))?.get(name);
  }

  scoped<Result>(translate: () => Result): Result {
    this.scopes.push(new Map());
    const result = translate();
    this.scopes.pop();
    return result;
  }

  /** Adds GLSL to the shader, unless it is there already. */
  require(definition: string): void {
    if (!this.helpers.has(definition)) this.definitions.push(definition);
    this.helpers.add(definition);
  }

  /** Calls a function of `a`, `b` and `c`, so that a formula evaluates each argument once. */
  formula<T extends Type>(name: string, type: T, args: readonly Value[], formula: string): Value<T> {
    return this.procedure(name, type, args, `return ${formula}`);
  }

  procedure<T extends Type>(name: string, type: T, args: readonly Value[], body: string): Value<T> {
    const parameters = args.map((arg, i) => `${glslType(arg.type)} ${"abc"[i]}`);
    this.require(`${glslType(type)} hlsl_${name}(${parameters.join(", ")}) { ${body}; }`);
    return { at: args[0].at, type, code: `hlsl_${name}(${args.map(({ code }) => code).join(", ")})` };
  }
}
