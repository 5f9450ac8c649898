import type { Instruction } from "../../../lowering/instructions";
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
  /** Whether it may call a function, and so, in the resumable form, give `null` for a suspension. */
  mayCall?: boolean;
}

export const NIL: Emitted = { code: "undefined", type: "nil", place: "constant" };

/** In bytes of source. V8 never optimises so long a function, and it is mostly a chunk that runs once. */
const LONG_FUNCTION = 128 << 10;

/** The two roots of the grammar. Each construct reaches them through its context, as they import it. */
export interface Emitters {
  expression(context: Context, node: Expression): Emitted;
  block(context: Context, block: Block, emitEpilogue?: () => void): void;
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
  private output: Instruction[] = [];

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

  /** Adds a step or a statement to the code so far. */
  emit(instruction: Instruction): void {
    this.output.push(instruction);
  }

  emitEach(instructions: readonly Instruction[]): void {
    for (const instruction of instructions) this.output.push(instruction);
  }

  /** Takes what `emit` emits, for the caller to place. */
  collect<T>(emit: () => T): [Instruction[], T] {
    const outer = this.output;
    const inner: Instruction[] = (this.output = []);
    const result = emit();
    this.output = outer;
    return [inner, result];
  }

  /**
   * The first value of an expression. Whatever can be suspended in it is emitted as statements, and the
   * code that is left must be evaluated before anything else is emitted, as its registers are free again.
   */
  expression(node: Expression): Emitted {
    return this.sequence(() => this.settle(this.scoped(() => this.emitters.expression(this, node))));
  }

  /** Joins the steps that `emit` emits to its value with commas, unless there is a statement among them. */
  sequence(emit: () => Emitted): Emitted {
    const [steps, value] = this.collect(emit);
    if (steps.length === 0 && value.place) return value;
    const isExpression = steps.every((step) => typeof step === "string");
    if (!isExpression) this.emitEach(steps);
    return { code: `(${[...(isExpression ? steps : []), value.code].join(", ")})`, type: value.type };
  }

  /** In the resumable form, evaluates a value that may call a function, and suspends if that is suspended. */
  settle(value: Emitted): Emitted {
    if (!this.isResumable || !value.mayCall) return value;
    const result = this.scratch();
    this.suspendIf(`(${result} = ${value.code}) === null`, result);
    return { code: result, type: value.type };
  }

  /** Evaluates, for its effect, code that may call a function. */
  perform(code: string): void {
    if (this.isResumable) this.suspendIf(`(${code}) === null`);
    else this.emit(code);
  }

  /** The registers that are taken now keep their values. */
  suspendIf(test: string, result?: string): void {
    this.emit({ kind: "suspension", test, result, liveRegisters: this.top });
  }

  block(block: Block, emitEpilogue?: () => void): void {
    this.emitters.block(this, block, emitEpilogue);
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

  /** Makes a register the home of a variable, and boxes it if need be. */
  declare(variable: Variable, register: string): void {
    this.variables.set(variable, register);
    if (this.isTraced) {
      this.scope = { name: variable.name, slot: (this.scope?.slot ?? -1) + 1, outer: this.scope };
      this.emit(`F.locals[${this.scope.slot}] = ${register} = new Box(${register})`);
    } else if (variable.captured) this.emit(`${register} = new Box(${register})`);
  }

  /** Shows the collector some values which no local holds. */
  keepAlive(slot: number, values: string): void {
    if (this.unit.chunk.showsLocals) this.emit(`F.unnamed[${slot}] = ${values}`);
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
    this.sites.push({ offset, line, isResumable: this.isResumable, action, operands, scope: this.scope });
    return this.firstSite + this.sites.length - 1;
  }

  /** Fixes a value now, by a step that copies it to a register, so that later steps cannot change it. */
  hold(value: Emitted): Emitted {
    return value.place === "constant" || value.place === "register" ? value : this.copy(value);
  }

  /** Like `hold`, but a local is read when the operation happens, as LuaJIT does with its registers. */
  operand(value: Emitted): Emitted {
    return value.place ? value : this.copy(value);
  }

  /** Like `hold`, for a value that is used once and in order. Only a later suspension could disturb it. */
  holdIfResumable(value: Emitted): Emitted {
    return this.isResumable ? this.hold(value) : value;
  }

  copy(value: Emitted): Emitted {
    const code = this.register();
    if (value.code !== `(${code})`) this.emit(`${code} = ${value.code}`);
    return { code, type: value.type, place: "register" };
  }
}

export function quote(text: string): string {
  return JSON.stringify(text);
}

/**
 * In a debuggable script: counts a statement and, in the resumable form, offers to stop before it. A line
 * with several statements counts as one.
 */
export function emitStop(context: Context, offset: number): void {
  const { machine, lines } = context.unit;
  const line = lines.lineOf(offset);
  if (!machine.tracer || !context.isTraced || line === context.lastStopLine) return;
  context.lastStopLine = line;
  const tracer = context.constant({ kind: "tracer" });
  context.emit(`F.previousStatement = F.statement, F.statement = ++${tracer}.statementCount`);
  if (!context.isResumable) return;
  const site = context.site(offset, "loop");
  const breakpoints = context.constant({ kind: "breakpoints" });
  // The line is not a literal, as a reload may move it.
  const hasBreakpoint = `${breakpoints}.size > 0 && ${breakpoints}.has(this.code.sites[${site}].line)`;
  const shouldStop = `${tracer}.shouldStop(F, ${site}, ${hasBreakpoint})`;
  context.suspendIf(
    `(F.statement >= ${tracer}.stopFrom || ${hasBreakpoint}) && ${shouldStop} && beginPause() === null`,
  );
}

/** Each turn of a loop can stop at its head, even if the whole loop is on one line. */
export function emitStopAgain(context: Context, offset: number): void {
  context.lastStopLine = undefined;
  emitStop(context, offset);
}
