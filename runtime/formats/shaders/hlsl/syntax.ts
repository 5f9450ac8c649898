import type { Place } from "../shaderError";
import type { Scalar } from "./types";

export type Expression = { at: Place } & (
  | { kind: "literal"; scalar: Scalar; value: number }
  | { kind: "name"; name: string }
  | { kind: "unary"; operator: string; operand: Expression }
  | { kind: "step"; operator: string; operand: Expression; isPrefix: boolean }
  | { kind: "binary"; operator: string; left: Expression; right: Expression }
  /** `operator` is the one before the `=`, if any. */
  | { kind: "assignment"; operator: string; target: Expression; value: Expression }
  | { kind: "conditional"; condition: Expression; whenTrue: Expression; whenFalse: Expression }
  | { kind: "cast"; type: TypeSyntax; operand: Expression }
  | { kind: "construction"; type: TypeSyntax; args: Expression[] }
  | { kind: "call"; name: string; args: Expression[] }
  | { kind: "method"; object: Expression; name: string; args: Expression[] }
  | { kind: "member"; object: Expression; name: string }
  | { kind: "index"; object: Expression; index: Expression }
  /** Only as an initialiser. */
  | { kind: "list"; items: Expression[] }
);

export interface TypeSyntax {
  at: Place;
  name: string;
  /** What stands between `<` and `>`. */
  parameters: string[];
}

/** A variable, parameter or field, or the name and result of a function. */
export interface Variable {
  at: Place;
  name: string;
  type: TypeSyntax;
  modifiers: ReadonlySet<string>;
  /** A length is absent for `[]`. */
  dimensions: (Expression | undefined)[];
  /** In upper case. */
  semantic?: string;
  register?: number;
  /** In floats. */
  packOffset?: number;
  initial?: Expression;
}

export type Declaration =
  | { kind: "variable"; variable: Variable }
  | { kind: "typedef"; variable: Variable }
  | { kind: "struct"; at: Place; name: string; fields: Variable[] };

export type Statement =
  | Declaration
  | { kind: "block"; body: Statement[] }
  | { kind: "expression"; expression: Expression }
  | { kind: "if"; condition: Expression; whenTrue: Statement[]; whenFalse: Statement[] }
  | { kind: "loop"; condition?: Expression; step?: Expression; body: Statement[] }
  | { kind: "do"; condition: Expression; body: Statement[] }
  | { kind: "switch"; subject: Expression; body: Statement[] }
  | { kind: "case"; label: Expression | undefined }
  | { kind: "return"; at: Place; value: Expression | undefined }
  | { kind: "break" | "continue" | "discard" };

export interface FunctionSyntax {
  kind: "function";
  head: Variable;
  parameters: Variable[];
  /** Absent for a prototype. */
  body: Statement[] | undefined;
}

export type Definition =
  | Declaration
  | FunctionSyntax
  | { kind: "buffer"; register: number | undefined; variables: Variable[] };

export interface ShaderSyntax {
  definitions: Definition[];
  end: Place;
}
