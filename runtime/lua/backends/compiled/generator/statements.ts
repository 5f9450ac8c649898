import type {
  Block,
  GotoStatement,
  IfStatement,
  LocalFunctionStatement,
  LocalStatement,
  ReturnStatement,
  Statement,
} from "../../../syntax/ast";
import { isMultiple } from "../../shared/syntaxRules";
import { emitAssignment } from "./assignment";
import { emitCall, emitTailCall } from "./calls";
import { type Context, emitStop, statements } from "./context";
import { emitAdjusted, emitArray } from "./lists";
import { emitBreak, emitFuelCheck, emitGenericFor, emitNumericFor, emitRepeat, emitWhile } from "./loops";
import { emitCondition } from "./operators";

/** @param emitEpilogue adds code that still sees the block's locals */
export function emitBlock(context: Context, block: Block, emitEpilogue?: () => string): string {
  return context.scoped(() => {
    const hasLabels = block.statements.some((statement) => statement.kind === "label");
    const body = hasLabels
      ? emitWithLabels(context, block)
      : block.statements.map((node) => emitStatement(context, node)).join("");
    return body + (emitEpilogue?.() ?? "");
  });
}

/**
 * JavaScript has no `goto`, so each label becomes a case, and a jump sets `at` and continues:
 * `at = 0; L: for (;;) { switch (at) { case 0: …; case 1: … } break; }`
 */
function emitWithLabels(context: Context, block: Block): string {
  const [at, loop] = [context.register(), context.label()];
  const labels = block.statements.filter((statement) => statement.kind === "label");
  labels.forEach((label, i) => context.jumps.set(label, `${at} = ${i + 1};\ncontinue ${loop};\n`));
  const cases = block.statements.map((node) =>
    node.kind === "label" ? `case ${labels.indexOf(node) + 1}:\n` : emitStatement(context, node),
  );
  return `${at} = 0;\n${loop}: for (;;) {\nswitch (${at}) {\ncase 0:\n${cases.join("")}}\nbreak;\n}\n`;
}

function emitStatement(context: Context, node: Statement): string {
  return emitStop(context, node.start) + dispatch(context, node);
}

function dispatch(context: Context, node: Statement): string {
  // Only these two keep the registers that they take.
  if (node.kind === "local") return emitLocal(context, node);
  if (node.kind === "localFunction") return emitLocalFunction(context, node);
  return context.scoped((): string => {
    switch (node.kind) {
      case "assignment":
        return emitAssignment(context, node.targets, node.values, node.end - 1);
      case "functionStatement":
        return emitAssignment(context, [node.target], [node.value], node.start);
      case "callStatement":
        return `${emitCall(context, node.call)};\n`;
      case "do":
        return emitBlock(context, node.body);
      case "if":
        return emitIf(context, node);
      case "while":
        return emitWhile(context, node);
      case "repeat":
        return emitRepeat(context, node);
      case "numericFor":
        return emitNumericFor(context, node);
      case "genericFor":
        return emitGenericFor(context, node);
      case "return":
        return emitReturn(context, node);
      case "break":
        return emitBreak(context);
      case "goto":
        return emitGoto(context, node);
      case "label":
      case "invalidStatement":
        throw new Error(`A statement of the kind ${node.kind} has no code of its own.`);
    }
  });
}

function emitLocal(context: Context, { variables, values }: LocalStatement): string {
  const steps: string[] = [];
  const registers = emitAdjusted(context, values, variables.length, steps);
  return statements(steps) + variables.map((variable, i) => context.declare(variable, registers[i])).join("");
}

function emitLocalFunction(context: Context, { variable, value }: LocalFunctionStatement): string {
  const register = context.register();
  const declaration = context.declare(variable, register);
  return `${declaration}${context.reference(variable).code} = ${context.expression(value).code};\n`;
}

/** The branches follow each other in one block, as JavaScript's `else if` nests and so has a limit. */
function emitIf(context: Context, { clauses, otherwise }: IfStatement): string {
  const label = context.label();
  const branches = clauses.map(({ condition, body }, i) => {
    const stop = i > 0 ? emitStop(context, condition.start) : "";
    return `${stop}if (${emitCondition(context, condition)}) {\n${emitBlock(context, body)}break ${label};\n}\n`;
  });
  return `${label}: {\n${branches.join("")}${otherwise ? emitBlock(context, otherwise) : ""}}\n`;
}

function emitGoto(context: Context, node: GotoStatement): string {
  const { target } = node;
  if (!target) throw new Error("A tree with errors cannot be compiled.");
  return (target.start < node.start ? emitFuelCheck(context, node) : "") + context.jumps.get(target);
}

export function emitReturn(context: Context, { values }: Pick<ReturnStatement, "values">): string {
  // The product's Lua stands for C functions, which stay on the stack.
  if (values.length === 1 && values[0].kind === "call") {
    const [call] = values;
    return context.unit.chunk.isBuiltin
      ? `return ${emitCall(context, call)};\n`
      : emitTailCall(context, call);
  }
  if (isMultiple(values.at(-1))) return `return many(${emitArray(context, values)});\n`;
  const steps: string[] = [];
  const [first = "undefined", ...others] = values.map(
    (value) => context.hold(context.expression(value), steps).code,
  );
  steps.push(
    ...others.map((code, i) => `results.values[${i + 1}] = ${code}`),
    `results.count = ${values.length}`,
  );
  return `${statements(steps)}return ${first};\n`;
}
