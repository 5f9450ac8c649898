import type { TValue } from "fengari/src/lobject.js";
import lopcodes from "fengari/src/lopcodes.js";
import { opaque } from "../../../../state/layouts";
import type { Site } from "../../../machine/callFrame";
import type { Value } from "../../../machine/value";
import type { Expression, FunctionExpression, LabelStatement, Variable } from "../../../syntax/ast";
import type { Unit } from "../../shared/luaCode";
import type { Instruction, Operation, Prototype } from "../prototype";
import { toSlot } from "../slots";

export type Opcode =
  | ("MOVE" | "LOADK" | "LOADBOOL" | "GETTABLE" | "SETTABLE" | "VARARG")
  | ("ADD" | "SUB" | "MUL" | "DIV" | "UNM" | "NOT")
  | ("JMP" | "EQ" | "LT" | "LE" | "TEST" | "FORLOOP" | "TFORLOOP")
  | ("CALL" | "TAILCALL" | "RETURN");

/** Marks an operand as the index of a constant. No register that is an operand may have it either. */
export const CONSTANT = 256;

/** A place in the code, which may be jumped to before it is known. */
export class Label {
  position = 0;
}

/** The state of translating one function. Registers are handed out like a stack. */
export class Assembler {
  /** The end of each enclosing loop. */
  readonly loopEnds: Label[] = [];
  readonly labels = new Map<LabelStatement, Label>();
  /** The register of each local, which holds its box if it is captured. */
  readonly homes = new Map<Variable, number>();
  private top = 0;
  private registerCount = 1;
  private readonly code: Instruction[] = [];
  private readonly constants: TValue[] = [];
  private readonly constantIndexes = new Map<Value, number>();
  private readonly jumps: [from: number, to: Label][] = [];

  constructor(
    readonly unit: Unit,
    readonly node: FunctionExpression,
    private readonly sites: Site[],
    /** Given, and not imported, as it imports every construct that has expressions in it. */
    private readonly translateExpression: (assembler: Assembler, node: Expression, target: number) => void,
  ) {}

  /** Fills `target`, which must be the last register taken. */
  translate(node: Expression, target: number): void {
    this.translateExpression(this, node, target);
  }

  register(): number {
    this.registerCount = Math.max(this.registerCount, this.top + 1);
    return this.top++;
  }

  /** Frees the registers that `emit` takes. */
  scoped<T>(emit: () => T): T {
    const { top } = this;
    const result = emit();
    this.top = top;
    return result;
  }

  /** Frees a register and all that were taken after it. */
  release(register: number): void {
    this.top = register;
  }

  /** An operand that stands for the value. */
  constant(value: Value): number {
    let index = this.constantIndexes.get(value);
    if (index === undefined) {
      while (this.constants.length & CONSTANT) this.constants.push(this.constants[0]);
      index = this.constants.push(toSlot(value)) - 1;
      this.constantIndexes.set(value, index);
    }
    return index | CONSTANT;
  }

  site(offset: number, action: Site["action"], ...operands: Site["operands"]): number {
    const line = this.unit.lines.lineOf(offset);
    const plain = { offset, line, isResumable: false, action, operands };
    return this.sites.push(plain, { ...plain, isResumable: true }) - 2;
  }

  emit(name: Opcode, A: number, B = 0, C = 0, site = 0, operation?: Operation): void {
    const opcode = lopcodes.OpCodesI[`OP_${name}`];
    const liveRegisters = name === "CALL" || name === "TAILCALL" ? A : this.top;
    this.code.push({ opcode, A, B, C, Bx: B, sBx: 0, site, operation, liveRegisters });
  }

  load(target: number, value: Value): void {
    this.emit("LOADK", target, this.constant(value) & ~CONSTANT);
  }

  /** Sets `target` to what an operation makes of a register and an operand. */
  compute(target: number, operation: Operation, site = 0, register = 0, operand = 0): void {
    this.emit("GETTABLE", target, register, operand, site, operation);
  }

  /** Runs an operation on a register and two operands, for its effect. */
  perform(operation: Operation, site = 0, register = 0, first = 0, second = 0): void {
    this.emit("SETTABLE", register, first, second, site, operation);
  }

  jump(label: Label, name: Opcode = "JMP", register = 0): void {
    this.jumps.push([this.code.length, label]);
    this.emit(name, register);
  }

  place(label: Label): Label {
    label.position = this.code.length;
    return label;
  }

  finish(): Prototype {
    for (const [from, { position }] of this.jumps) this.code[from].sBx = position - from - 1;
    return opaque({
      code: opaque(this.code),
      k: this.constants,
      numparams: this.node.parameters.length,
      is_vararg: this.node.isVararg,
      maxstacksize: this.registerCount,
      p: [],
    });
  }
}
