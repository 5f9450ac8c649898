import type { Site } from "../../../machine/callFrame";
import { nameOfOperand } from "../../../machine/operandNames";
import type { ArithmeticEvent } from "../../../machine/operators";
import type {
  ArithmeticOperator,
  BinaryExpression,
  Expression,
  OrderOperator,
  UnaryExpression,
} from "../../../syntax/ast";
import { LARGE_SIZE } from "../../../values/budget";
import { leftChain } from "../../shared/syntaxRules";
import { findPart } from "./access";
import { type Context, type Emitted, quote, sequence } from "./context";

/** A JavaScript boolean: whether the expression is true as Lua sees it. */
export function emitCondition(context: Context, node: Expression): string {
  if (node.kind === "parenthesized") return emitCondition(context, node.inner);
  if (node.kind === "binary" && (node.operator === "and" || node.operator === "or")) {
    const chain = leftChain(node, (link) => link.operator === node.operator);
    const parts = [chain[0].left, ...chain.map((link) => link.right)].map((part) =>
      emitCondition(context, part),
    );
    return `(${parts.join(node.operator === "and" ? " && " : " || ")})`;
  }
  const value = context.expression(node);
  if (value.type === "boolean") return value.code;
  return context.scoped(() => {
    const steps: string[] = [];
    const test = truth(context.operand(value, steps));
    return sequence(steps, test);
  });
}

/** `a + b + c + …` may be of any length, so it becomes a flat run of steps and is not nested. */
export function emitBinary(context: Context, node: BinaryExpression): Emitted {
  const chain = leftChain(node, () => true);
  const steps: string[] = [];
  let value = context.expression(chain[0].left);
  for (const link of chain) {
    value = context.scoped(() => {
      const left = link.operator === ".." ? context.hold(value, steps) : context.operand(value, steps);
      return combine(context, link, left);
    });
  }
  return { code: sequence(steps, value.code), type: value.type };
}

export function emitUnary(context: Context, node: UnaryExpression): Emitted {
  if (node.operator === "not") return { code: `!${emitCondition(context, node.operand)}`, type: "boolean" };
  const steps: string[] = [];
  const operand = context.operand(context.expression(node.operand), steps);
  const { code } = operand;
  if (node.operator === "-" && operand.type === "number") {
    return {
      code: sequence(steps, `-${code}`),
      type: "number",
      place: steps.length === 0 ? operand.place : undefined,
    };
  }
  const site = context.site(
    node.end - 1,
    node.operator === "-" ? "__unm" : "__len",
    nameOfOperand(context, node.operand),
  );
  if (node.operator === "#") {
    const items = context.scratch();
    const full = context.settle(`lengthOf(F, ${site}, ${code})`);
    return { code: sequence(steps, `${findPart(code, "$items", items)} ? ${items}.length : ${full}`) };
  }
  const full = context.settle(`arithmetic(F, ${site}, "__unm", ${code}, ${code})`);
  return { code: sequence(steps, `typeof ${code} === "number" ? -${code} : ${full}`) };
}

function combine(context: Context, node: BinaryExpression, left: Emitted): Emitted {
  const { operator } = node;
  const unheld = context.expression(node.right);
  if (operator === "and" || operator === "or") {
    const [ifTrue, ifFalse] = operator === "and" ? [unheld, left] : [left, unheld];
    const type = left.type === unheld.type ? left.type : undefined;
    return { code: `(${truth(left)} ? ${ifTrue.code} : ${ifFalse.code})`, type };
  }
  const steps: string[] = [];
  const right = context.operand(unheld, steps);
  const site = (action: Site["action"]): number =>
    context.site(node.end - 1, action, nameOfOperand(context, node.left), nameOfOperand(context, node.right));
  const operation = { context, left, right, site };
  const { code, type } =
    operator === ".."
      ? concatenation(operation)
      : operator === "==" || operator === "~="
        ? equality(operation, operator)
        : operator in ARITHMETIC
          ? arithmetic(operation, operator as ArithmeticOperator)
          : order(operation, operator as OrderOperator);
  return { code: sequence(steps, code), type };
}

interface Operation {
  context: Context;
  left: Emitted;
  right: Emitted;
  site(action: Site["action"]): number;
}

const ARITHMETIC: Record<ArithmeticOperator, [ArithmeticEvent, (a: string, b: string) => string]> = {
  "+": ["__add", (a, b) => `${a} + ${b}`],
  "-": ["__sub", (a, b) => `${a} - ${b}`],
  "*": ["__mul", (a, b) => `${a} * ${b}`],
  "/": ["__div", (a, b) => `${a} / ${b}`],
  "%": ["__mod", (a, b) => `${a} - floor(${a} / ${b}) * ${b}`],
  "^": ["__pow", (a, b) => (b === "2" ? `${a} * ${a}` : `pow(${a}, ${b})`)],
};

function arithmetic(operation: Operation, operator: ArithmeticOperator): Emitted {
  const { context, left, right, site } = operation;
  const [event, formula] = ARITHMETIC[operator];
  const direct = formula(left.code, right.code);
  const test = bothAre("number", operation);
  if (!test) return { code: direct, type: "number" };
  const full = context.settle(`arithmetic(F, ${site(event)}, ${quote(event)}, ${left.code}, ${right.code})`);
  return { code: context.isCompact ? full : `${test} ? ${direct} : ${full}` };
}

function order(operation: Operation, operator: OrderOperator): Emitted {
  const { context, left, right, site } = operation;
  const direct = `${left.code} ${operator} ${right.code}`;
  const test = bothAre("number", operation);
  if (!test) return { code: direct, type: "boolean" };
  const [helper, event] = operator.endsWith("=")
    ? (["lessOrEqual", "__le"] as const)
    : (["lessThan", "__lt"] as const);
  const [a, b] = operator.startsWith("<") ? [left, right] : [right, left];
  return {
    code: `${test} ? ${direct} : ${context.settle(`${helper}(F, ${site(event)}, ${a.code}, ${b.code})`)}`,
    type: "boolean",
  };
}

function equality(operation: Operation, operator: "==" | "~="): Emitted {
  const { context, left, right, site } = operation;
  let code = `${left.code} === ${right.code}`;
  const types = [left.type, right.type];
  const mayBeNumeric = types.includes(undefined) && types.every((type) => (type ?? "number") === "number");
  if (mayBeNumeric) {
    const byMetamethod = context.settle(`equalsCData(F, ${site("__eq")}, ${left.code}, ${right.code})`);
    code += ` || ${mayHaveHandler(operation)} && ${byMetamethod}`;
  } else if (types.every((type) => type === undefined || type === "object")) {
    const byMetamethod = context.settle(`equals(F, ${site("__eq")}, ${left.code}, ${right.code})`);
    code += ` || ${bothAre("object", operation) || "true"} && ${byMetamethod}`;
  }
  return { code: operator === "==" ? code : `!(${code})`, type: "boolean" };
}

/** The test for two objects, or for an object beside a number, which C data may equal. */
function mayHaveHandler({ left, right }: Operation): string {
  const is = ({ code }: Emitted, type: string): string => `typeof ${code} === "${type}"`;
  if (left.type ?? right.type) return is(left.type ? right : left, "object");
  const besideObject = `${is(right, "object")} || ${is(right, "number")}`;
  return `(${is(left, "object")} ? ${besideObject} : ${is(right, "object")} && ${is(left, "number")})`;
}

function concatenation(operation: Operation): Emitted {
  const { context, left, right, site } = operation;
  const direct = `${left.code} + ${right.code}`;
  const isShort = `(${left.code}).length + (${right.code}).length < ${LARGE_SIZE}`;
  const areStrings = bothAre("string", operation);
  const test = areStrings ? `${areStrings} && ${isShort}` : isShort;
  return {
    type: areStrings ? undefined : "string",
    code: `${test} ? ${direct} : ${context.settle(`concatenate(F, ${site("__concat")}, ${left.code}, ${right.code})`)}`,
  };
}

/** The test that both operands have a type. It is empty when the syntax already shows that. */
function bothAre(type: Emitted["type"], { left, right }: Operation): string {
  const unknown = [left, right].filter((operand) => operand.type !== type);
  return unknown.map(({ code }) => `typeof ${code} === "${type}"`).join(" && ");
}

function truth({ code, type }: Emitted): string {
  return type === "boolean" ? code : `${code} !== undefined && ${code} !== false`;
}
