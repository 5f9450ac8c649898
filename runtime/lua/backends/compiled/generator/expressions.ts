import type { Expression, FunctionExpression, NumberExpression } from "../../../syntax/ast";
import { emitField, emitIndex, emitName } from "./access";
import { emitCall } from "./calls";
import { type Context, type Emitted, NIL, quote } from "./context";
import { emitBinary, emitUnary } from "./operators";
import { emitTable } from "./tables";

export function emitExpression(context: Context, node: Expression): Emitted {
  switch (node.kind) {
    case "nil":
      return NIL;
    case "boolean":
      return { code: String(node.value), type: "boolean", place: "constant" };
    case "number":
      return emitNumber(context, node);
    case "string":
      return { code: quote(node.value), type: "string", place: "constant" };
    case "vararg":
      return { code: "V[0]" };
    case "name":
      return emitName(context, node);
    case "field":
      return emitField(context, node);
    case "index":
      return emitIndex(context, node);
    case "call":
      return emitCall(context, node);
    case "function":
      return emitClosure(context, node);
    case "table":
      return emitTable(context, node);
    case "binary":
      return emitBinary(context, node);
    case "unary":
      return emitUnary(context, node);
    case "parenthesized":
      return emitExpression(context, node.inner);
    case "invalidExpression":
      throw new Error("A tree with errors cannot be compiled.");
  }
}

function emitNumber(context: Context, node: NumberExpression): Emitted {
  if (!node.suffix) return { code: String(node.value), type: "number", place: "constant" };
  return { code: `refuseLiteral(F, ${context.site(node.start, "call")})` };
}

function emitClosure(context: Context, node: FunctionExpression): Emitted {
  const code = context.constant({ kind: "code", node });
  const boxes = node.upvalues.map((variable) => context.homeOf(variable));
  const upvalues = boxes.length > 0 ? `[${boxes.join(", ")}]` : "NO_UPVALUES";
  const closure = `new Closure(${code}, this.environment, ${upvalues})`;
  if (!context.isTraced || !context.unit.machine.tracer) return { code: closure, type: "object" };
  return { code: `F.enclose(${closure}, ${context.site(node.start, "loop")})`, type: "object" };
}
