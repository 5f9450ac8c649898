import type { Expression } from "./syntax";

type Operation = (a: number, b: number) => number | boolean;

const UNARY: Record<string, Operation> = { "+": (a) => a, "-": (a) => -a, "!": (a) => !a, "~": (a) => ~a };

const BINARY: Record<string, Operation> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => Math.trunc(a / b),
  "%": (a, b) => a % b,
  "<<": (a, b) => a << b,
  ">>": (a, b) => a >> b,
  "&": (a, b) => a & b,
  "|": (a, b) => a | b,
  "^": (a, b) => a ^ b,
  "<": (a, b) => a < b,
  ">": (a, b) => a > b,
  "<=": (a, b) => a <= b,
  ">=": (a, b) => a >= b,
  "==": (a, b) => a === b,
  "!=": (a, b) => a !== b,
  "&&": (a, b) => a !== 0 && b !== 0,
  "||": (a, b) => a !== 0 || b !== 0,
  ",": (_, b) => b,
};

/** The value of an expression of whole numbers, where that is known before the shader runs. */
export function constantValue(
  expression: Expression,
  valueOf: (name: string) => number | undefined,
): number | undefined {
  const apply = (operation: Operation, ...operands: Expression[]): number | undefined => {
    const values = operands.map((operand) => constantValue(operand, valueOf));
    if (!values.every((value) => value !== undefined)) return undefined;
    const result = Number(operation(values[0], values[1]));
    return Number.isFinite(result) ? result : undefined;
  };
  switch (expression.kind) {
    case "literal":
      return expression.scalar === "float" ? undefined : expression.value;
    case "name":
      return valueOf(expression.name);
    case "unary":
      return apply(UNARY[expression.operator], expression.operand);
    case "binary":
      return apply(BINARY[expression.operator], expression.left, expression.right);
    case "conditional": {
      const condition = constantValue(expression.condition, valueOf);
      if (condition === undefined) return undefined;
      return constantValue(condition ? expression.whenTrue : expression.whenFalse, valueOf);
    }
    default:
      return undefined;
  }
}
