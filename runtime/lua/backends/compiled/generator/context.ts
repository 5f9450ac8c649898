import type { Scope, Site } from "../../../machine/callFrame";
import type { Block, Expression, FunctionExpression, LabelStatement, Variable } from "../../../syntax/ast";
import type { Unit } from "../../shared/luaCode";
import { type Constant, resolveConstant } from "./constants";

/** A JavaScript expression that gives one Lua value. */
export interface Emitted {
  code: string;
  /** Its type, where the syntax settles that. */
  type?: "nil" | "boolean" | "number" | "string" | "object";
  /**
   * `constant` is a literal. `register` is a variable that no expression can change. `local` is a captured
   * local, which a call may change, but which is as cheap to read twice.
   */
  place?: "constant" | "register" | "local";
}

export const NIL: Emitted = { code: "undefined", type: "nil", place: "constant" };

/** In bytes of source. V8 never optimises so long a function, and it is mostly a chunk that runs once. */
const LONG_FUNCTION = 128 << 10;

/** The two roots of the grammar. Each construct reaches them through its context, as they import it. */
export interface Emitters {
  expression(context: Context, node: Expression): Emitted;
  block(context: Context, block: Block, emitEpilogue?: () => string): string;
}

/**
 * The state of generating one form of one function. Locals and temporaries are JavaScript variables
 * `r0`, `r1`…, handed out like a stack, and other values come in as `k0`, `k1`…, or to a long function in
 * the array `K`; so no Lua name ever becomes a JavaScript one.
 * `F` is the function's frame, `U` its upvalues and `V` its varargs.
 */
export class Context {
  readonly constants: Constant[] = [];
  readonly sites: Site[] = [];
  registerCount = 0;
  /** The JavaScript labels of the enclosing loops. */
  readonly loops: string[] = [];
  /** The JavaScript statement that jumps to each label in reach. */
  readonly jumps = new Map<LabelStatement, string>();
  private readonly constantNames = new Map<unknown, string>();
  private readonly variables = new Map<Variable, string>();
  /** Whether a debugger or `debug.getlocal` may look into this function. */
  readonly isTraced: boolean;
  readonly isLong: boolean;
  /** Whether a tail call of the function to itself has become a jump to its start. */
  restarts = false;
  lastStopLine: number | undefined = undefined;
  private scope: Scope | undefined = undefined;
  private top = 0;
  private labelCount = 0;

  constructor(
    readonly unit: Unit,
    readonly node: FunctionExpression,
    readonly isResumable: boolean,
    private readonly firstSite: number,
    private readonly emitters: Emitters,
  ) {
    this.isTraced = unit.chunk.showsLocals || (unit.machine.tracer !== undefined && !unit.chunk.isBuiltin);
    this.isLong = node.end - node.start >= LONG_FUNCTION;
  }

  /** Whether to leave out the inline fast paths, which would take longer to compile than they could save. */
  get isCompact(): boolean {
    return this.isLong && this.loops.length === 0;
  }

  /** The first value of an expression. The registers it uses are free again once it has been evaluated. */
  expression(node: Expression): Emitted {
    return this.scoped(() => this.emitters.expression(this, node));
  }

  block(block: Block, emitEpilogue?: () => string): string {
    return this.emitters.block(this, block, emitEpilogue);
  }

  register(): string {
    this.registerCount = Math.max(this.registerCount, this.top + 1);
    return `r${this.top++}`;
  }

  /** A register for within one expression, which is free again at once. */
  scratch(): string {
    return this.scoped(() => this.register());
  }

  /** Frees the registers that `emit` takes, and ends the scope of the locals it declares. */
  scoped<T>(emit: () => T): T {
    const { top, scope } = this;
    const result = emit();
    this.top = top;
    this.scope = scope;
    return result;
  }

  /** Makes a register the home of a variable, and gives the statement that boxes it if need be. */
  declare(variable: Variable, register: string): string {
    this.variables.set(variable, register);
    if (!this.isTraced) return variable.captured ? `${register} = new Box(${register});\n` : "";
    this.scope = { name: variable.name, slot: (this.scope?.slot ?? -1) + 1, outer: this.scope };
    return `F.locals[${this.scope.slot}] = ${register} = new Box(${register});\n`;
  }

  /** The statement that shows `clearWeakTables` some values which no local holds. */
  keepAlive(slot: number, values: string): string {
    return this.unit.chunk.showsLocals ? `F.unnamed[${slot}] = ${values};\n` : "";
  }

  /** The register or upvalue that holds a variable, or its box if it has one. */
  homeOf(variable: Variable): string {
    return this.variables.get(variable) ?? `U[${this.node.upvalues.indexOf(variable)}]`;
  }

  /** A variable as something to read or assign. */
  reference(variable: Variable): Emitted {
    const home = this.homeOf(variable);
    if (!variable.captured && !this.isTraced) return { code: home, place: "register" };
    return { code: `${home}.value`, place: variable.owner === this.node ? "local" : undefined };
  }

  constant(constant: Constant): string {
    const value = resolveConstant(this.unit, constant);
    const known = this.constantNames.get(value);
    if (known !== undefined) return known;
    const position = this.constants.push(constant) - 1;
    const name = this.isLong ? `K[${position}]` : `k${position}`;
    this.constantNames.set(value, name);
    return name;
  }

  label(): string {
    return `L${this.labelCount++}`;
  }

  site(offset: number, action: Site["action"], ...operands: Site["operands"]): number {
    const line = this.unit.lines.lineOf(offset);
    this.sites.push({ line, isResumable: this.isResumable, action, operands, scope: this.scope });
    return this.firstSite + this.sites.length - 1;
  }

  /** Fixes a value now, by a step that copies it to a register, so that later steps cannot change it. */
  hold(value: Emitted, steps: string[]): Emitted {
    if (value.place === "constant" || value.place === "register") return value;
    return this.copy(value, steps);
  }

  /** Like `hold`, but a local is read when the operation happens, as LuaJIT does with its registers. */
  operand(value: Emitted, steps: string[]): Emitted {
    return value.place ? value : this.copy(value, steps);
  }

  copy(value: Emitted, steps: string[]): Emitted {
    const code = this.register();
    steps.push(`${code} = ${value.code}`);
    return { code, type: value.type, place: "register" };
  }

  /** Completes the call of a helper that may leave a metamethod for the driver to run. */
  settle(helperCall: string): string {
    if (!this.isResumable) return helperCall;
    const outcome = this.scratch();
    return `((${outcome} = ${helperCall}) === deferred ? resumed(yield deferred.request) : ${outcome})`;
  }
}

export function sequence(steps: readonly string[], last: string): string {
  return `(${[...steps, last].join(", ")})`;
}

export function statements(steps: readonly string[]): string {
  return steps.map((step) => `${step};\n`).join("");
}

export function quote(text: string): string {
  return JSON.stringify(text);
}

/**
 * In a debuggable script: counts a statement and, in the resumable form, offers to stop before it. A line
 * with several statements counts as one.
 */
export function emitStop(context: Context, offset: number): string {
  const { machine, lines } = context.unit;
  const line = lines.lineOf(offset);
  if (!machine.tracer || !context.isTraced || line === context.lastStopLine) return "";
  context.lastStopLine = line;
  const tracer = context.constant({ kind: "tracer" });
  const count = `F.previousStatement = F.statement;\nF.statement = ++${tracer}.statementCount;\n`;
  if (!context.isResumable) return count;
  const hasBreakpoint = `${context.constant({ kind: "breakpoints" })}.has(${line})`;
  const shouldStop = `${tracer}.shouldStop(F, ${context.site(offset, "loop")}, ${hasBreakpoint})`;
  return `${count}if ((F.statement >= ${tracer}.stopFrom || ${hasBreakpoint}) && ${shouldStop}) yield pause;\n`;
}

/** Each turn of a loop can stop at its head, even if the whole loop is on one line. */
export function emitStopAgain(context: Context, offset: number): string {
  context.lastStopLine = undefined;
  return emitStop(context, offset);
}
