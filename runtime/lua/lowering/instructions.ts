// The form in which the generator hands a function over to be printed. Expressions are JavaScript text already.
// Control flow is still a tree, so that the printer can lead a resumed call back to where it was suspended.

/** A string is a statement without its semicolon, and has no point of suspension in it. */
export type Instruction = string | Suspension | Conditional | LabelledBlock | Loop | Switch;

/** A point at which the function is suspended if `test` is true. */
export interface Suspension {
  kind: "suspension";
  test: string;
  /** The register that gets the first value with which it is resumed. */
  result: string | undefined;
  /** How many registers, from `r0` on, must keep their values. */
  liveRegisters: number;
}

export interface Conditional {
  kind: "if";
  test: string;
  then: readonly Instruction[];
  otherwise?: readonly Instruction[];
}

export interface LabelledBlock {
  kind: "block";
  label: string;
  body: readonly Instruction[];
}

/** `label: for (; test; update) body` */
export interface Loop {
  kind: "loop";
  label: string;
  test?: string;
  update?: string;
  body: readonly Instruction[];
}

/** Its cases are numbered from 0, and each falls through to the next. */
export interface Switch {
  kind: "switch";
  /** A register that is live in all the cases. */
  selector: string;
  cases: readonly (readonly Instruction[])[];
}
