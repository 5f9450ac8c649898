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
import { coverageOf } from "./constants";
import { type Context, emitStop } from "./context";
import { emitAdjusted, emitArray } from "./lists";
import { breakOut, emitFuelCheck, emitGenericFor, emitNumericFor, emitRepeat, emitWhile } from "./loops";
import { emitCondition } from "./operators";

/** @param emitEpilogue adds code that still sees the block's locals */
export function emitBlock(context: Context, block: Block, emitEpilogue?: () => void): void {
  context.scoped(() => {
    if (block.statements.some((statement) => statement.kind === "label")) emitWithLabels(context, block);
    else for (const node of block.statements) emitStatement(context, node);
    emitEpilogue?.();
  });
}

/**
 * JavaScript has no `goto`, so each label becomes a case, and a jump sets `at` and continues:
 * `at = 0; L: for (;;) { switch (at) { case 0: …; case 1: … } break; }`
 */
function emitWithLabels(context: Context, block: Block): void {
  const [at, label] = [context.copy({ code: "0" }).code, context.label()];
  const sections: Statement[][] = [[]];
  for (const node of block.statements) {
    if (node.kind === "label") context.jumps.set(node, `${at} = ${sections.push([]) - 1}; continue ${label}`);
    else sections[sections.length - 1].push(node);
  }
  const cases = sections.map(
    (nodes) => context.collect(() => nodes.forEach((node) => emitStatement(context, node)))[0],
  );
  context.emit({ kind: "loop", label, body: [{ kind: "switch", selector: at, cases }, "break"] });
}

function emitStatement(context: Context, node: Statement): void {
  emitStop(context, node.start);
  if (coverageOf(context.unit)) context.emit(`${context.constant({ kind: "coverage" })}[${node.start}] = 1`);
  // Only these two keep the registers that they take.
  if (node.kind === "local") return emitLocal(context, node);
  if (node.kind === "localFunction") return emitLocalFunction(context, node);
  context.scoped((): void => {
    switch (node.kind) {
      case "assignment":
        return emitAssignment(context, node.targets, node.values, node.end - 1);
      case "functionStatement":
        return emitAssignment(context, [node.target], [node.value], node.start);
      case "callStatement":
        return context.perform(context.scoped(() => emitCall(context, node.call).code));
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
        return context.emit(breakOut(context));
      case "goto":
        return emitGoto(context, node);
      case "label":
      case "invalidStatement":
        throw new Error(`A statement of the kind ${node.kind} has no code of its own.`);
    }
  });
}

function emitLocal(context: Context, { variables, values }: LocalStatement): void {
  const registers = emitAdjusted(context, values, variables.length);
  variables.forEach((variable, i) => context.declare(variable, registers[i]));
}

function emitLocalFunction(context: Context, { variable, value }: LocalFunctionStatement): void {
  context.declare(variable, context.register());
  context.emit(`${context.reference(variable).code} = ${context.expression(value).code}`);
}

/** The branches follow each other in one block, as JavaScript's `else if` nests and so has a limit. */
function emitIf(context: Context, { clauses, otherwise }: IfStatement): void {
  const label = context.label();
  const [body] = context.collect(() => {
    for (const clause of clauses) {
      if (clause !== clauses[0]) emitStop(context, clause.condition.start);
      const test = emitCondition(context, clause.condition);
      const [then] = context.collect(() => emitBlock(context, clause.body));
      context.emit({ kind: "if", test, then: [...then, `break ${label}`] });
    }
    if (otherwise) emitBlock(context, otherwise);
  });
  context.emit({ kind: "block", label, body });
}

function emitGoto(context: Context, node: GotoStatement): void {
  const jump = node.target && context.jumps.get(node.target);
  if (!node.target || !jump) throw new Error("A tree with errors cannot be compiled.");
  if (node.target.start < node.start) emitFuelCheck(context, node);
  context.emit(jump);
}

export function emitReturn(context: Context, { values }: Pick<ReturnStatement, "values">): void {
  if (values.length === 1 && values[0].kind === "call") {
    // The product's Lua stands for C functions, which stay on the stack.
    if (context.unit.chunk.isBuiltin) context.emit(`return ${context.expression(values[0]).code}`);
    else emitTailCall(context, values[0]);
  } else if (isMultiple(values.at(-1))) {
    context.emit(`return many(${emitArray(context, values)})`);
  } else {
    const [first = "undefined", ...others] = values.map(
      (value) => context.hold(context.expression(value)).code,
    );
    context.emitEach(others.map((code, i) => `results.values[${i + 1}] = ${code}`));
    context.emit(`results.count = ${values.length}`);
    context.emit(`return ${first}`);
  }
}
