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
import { type Context, type Emitted, quote } from "./context";

/** A JavaScript boolean: whether the expression is true as Lua sees it. */
export function emitCondition(context: Context, node: Expression): string {
  if (node.kind === "parenthesized") return emitCondition(context, node.inner);
  if (node.kind === "binary" && (node.operator === "and" || node.operator === "or"))
    return emitJunction(context, node);
  const value = context.expression(node);
  if (value.type === "boolean") return value.code;
  return context.scoped(() => context.sequence(() => ({ code: truth(context.operand(value)) })).code);
}

/** A run of `and` or of `or`, as a condition. */
function emitJunction(context: Context, node: BinaryExpression): string {
  const chain = leftChain(node, (link) => link.operator === node.operator);
  const first = emitCondition(context, chain[0].left);
  const others = chain.map((link) => context.collect(() => emitCondition(context, link.right)));
  if (others.every(([statements]) => statements.length === 0))
    return `(${[first, ...others.map(([, test]) => test)].join(node.operator === "and" ? " && " : " || ")})`;

  // L: { if (!(result = first)) break L; statements; if (!(result = second)) break L; … }
  const [result, label] = [context.scratch(), context.label()];
  const exit = (test: string): string =>
    `if (${node.operator === "and" ? "!" : ""}(${result} = ${test})) break ${label}`;
  const body = [exit(first), ...others.flatMap(([statements, test]) => [...statements, exit(test)])];
  context.emit({ kind: "block", label, body });
  return result;
}

/** `a + b + c + …` may be of any length, so it becomes a flat run of steps and is not nested. */
export function emitBinary(context: Context, node: BinaryExpression): Emitted {
  const chain = leftChain(node, () => true);
  let value = context.expression(chain[0].left);
  for (const link of chain) {
    const combined = context.scoped(() =>
      combine(context, link, link.operator === ".." ? context.hold(value) : context.operand(value)),
    );
    const { code, type } = context.settle(combined);
    value = { code: link.operator === "~=" ? `!(${code})` : `(${code})`, type };
  }
  return value;
}

export function emitUnary(context: Context, node: UnaryExpression): Emitted {
  if (node.operator === "not") return { code: `!${emitCondition(context, node.operand)}`, type: "boolean" };
  const { code, type, place } = context.operand(context.expression(node.operand));
  if (node.operator === "-" && type === "number") return { code: `(-${code})`, type, place };
  const site = context.site(
    node.end - 1,
    node.operator === "-" ? "__unm" : "__len",
    nameOfOperand(context, node.operand),
  );
  if (node.operator === "#") {
    const items = context.scratch();
    const full = `lengthOf(F, ${site}, ${code})`;
    return { code: `${findPart(code, "$items", items)} ? ${items}.length : ${full}`, mayCall: true };
  }
  const full = `arithmetic(F, ${site}, "__unm", ${code}, ${code})`;
  return { code: `typeof ${code} === "number" ? -${code} : ${full}`, mayCall: true };
}

/** For `~=` it gives the test for equality, which can be negated only once it is settled. */
function combine(context: Context, node: BinaryExpression, left: Emitted): Emitted {
  const { operator } = node;
  if (operator === "and" || operator === "or") return shortCircuit(context, node, left);
  const right = context.operand(context.expression(node.right));
  const site = (action: Site["action"]): number =>
    context.site(node.end - 1, action, nameOfOperand(context, node.left), nameOfOperand(context, node.right));
  const operation = { context, left, right, site };
  if (operator === "..") return concatenation(operation);
  if (operator === "==" || operator === "~=") return equality(operation);
  return operator in ARITHMETIC
    ? arithmetic(operation, operator as ArithmeticOperator)
    : order(operation, operator as OrderOperator);
}

function shortCircuit(context: Context, node: BinaryExpression, left: Emitted): Emitted {
  const [statements, right] = context.collect(() => context.expression(node.right));
  const type = left.type === right.type ? left.type : undefined;
  const test = node.operator === "and" ? truth(left) : `!(${truth(left)})`;
  if (statements.length === 0) return { code: `${test} ? ${right.code} : ${left.code}`, type };
  const result = context.scratch();
  const then = [...statements, `${result} = ${right.code}`];
  context.emit({ kind: "if", test, then, otherwise: [`${result} = ${left.code}`] });
  return { code: result, type };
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
  const full = `arithmetic(F, ${site(event)}, ${quote(event)}, ${left.code}, ${right.code})`;
  return { code: context.isCompact ? full : `${test} ? ${direct} : ${full}`, mayCall: true };
}

function order(operation: Operation, operator: OrderOperator): Emitted {
  const { left, right, site } = operation;
  const direct = `${left.code} ${operator} ${right.code}`;
  const test = bothAre("number", operation);
  if (!test) return { code: direct, type: "boolean" };
  const [helper, event] = operator.endsWith("=")
    ? (["lessOrEqual", "__le"] as const)
    : (["lessThan", "__lt"] as const);
  const [a, b] = operator.startsWith("<") ? [left, right] : [right, left];
  return {
    code: `${test} ? ${direct} : ${helper}(F, ${site(event)}, ${a.code}, ${b.code})`,
    type: "boolean",
    mayCall: true,
  };
}

function equality(operation: Operation): Emitted {
  const { left, right, site } = operation;
  const isSame = `${left.code} === ${right.code}`;
  const orBy = (test: string, helper: string): Emitted => ({
    code: `${isSame} || ${test} && ${helper}(F, ${site("__eq")}, ${left.code}, ${right.code})`,
    type: "boolean",
    mayCall: true,
  });
  const types = [left.type, right.type];
  const mayBeNumeric = types.includes(undefined) && types.every((type) => (type ?? "number") === "number");
  if (mayBeNumeric) return orBy(mayHaveHandler(operation), "equalsCData");
  if (types.every((type) => type === undefined || type === "object"))
    return orBy(bothAre("object", operation) || "true", "equals");
  return { code: isSame, type: "boolean" };
}

/** The test for two objects, or for an object beside a number, which C data may equal. */
function mayHaveHandler({ left, right }: Operation): string {
  const is = ({ code }: Emitted, type: string): string => `typeof ${code} === "${type}"`;
  if (left.type ?? right.type) return is(left.type ? right : left, "object");
  const besideObject = `${is(right, "object")} || ${is(right, "number")}`;
  return `(${is(left, "object")} ? ${besideObject} : ${is(right, "object")} && ${is(left, "number")})`;
}

function concatenation(operation: Operation): Emitted {
  const { left, right, site } = operation;
  const direct = `${left.code} + ${right.code}`;
  const isShort = `(${left.code}).length + (${right.code}).length < ${LARGE_SIZE}`;
  const areStrings = bothAre("string", operation);
  const test = areStrings ? `${areStrings} && ${isShort}` : isShort;
  return {
    type: areStrings ? undefined : "string",
    code: `${test} ? ${direct} : concatenate(F, ${site("__concat")}, ${left.code}, ${right.code})`,
    mayCall: areStrings !== "",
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
