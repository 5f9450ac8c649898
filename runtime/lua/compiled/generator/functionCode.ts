import { LuaCode } from "../../core/luaCode";
import { UNCHECKED_DEPTH } from "../../core/machine/calls";
import type { Code, Run, Start } from "../../core/machine/closure";
import { Context, type Emitters } from "./context";
import { emitExpression } from "./expressions";
import { emitBlock, emitReturn } from "./statements";
import { evaluate, supportFor } from "./support";
import { emitStop } from "./tracing";

const EMITTERS: Emitters = { expression: emitExpression, block: emitBlock };

/**
 * One Lua function. Upvalues are explicit, so it compiles apart from those around it, and each of its
 * two forms only when first called.
 */
export class FunctionCode extends LuaCode implements Code {
  run: Run | undefined = undefined;
  start: Start | undefined = undefined;

  compileRun(): Run {
    return (this.run ??= this.compile<Run>(false));
  }

  compileStart(): Start {
    return (this.start ??= this.compile<Start>(true));
  }

  private compile<Form>(isResumable: boolean): Form {
    const { machine } = this;
    const context = new Context(this.unit, this.node, isResumable, this.sites, EMITTERS);
    try {
      const source = emitFunction(context, `line${this.source.firstLine}`);
      const scope = new Map<string, unknown>([
        ...supportFor(source),
        ["machine", machine],
        ["globals", machine.globals],
      ]);
      context.constants.forEach((value, i) => scope.set(`k${i}`, value));
      return evaluate(source, scope);
    } catch (thrown) {
      throw this.explain(thrown);
    }
  }
}

/** `this` is the closure, and `C` the caller's frame. The name is for profiles. */
function emitFunction(context: Context, name: string): string {
  const { node, isResumable } = context;
  const parameters = node.parameters.map(() => context.register());
  const boxing =
    node.parameters.map((variable, i) => context.declare(variable, parameters[i])).join("") +
    (node.isVararg ? context.keepAlive(0, "V") : "");
  const body =
    emitBlock(context, node.body, () => emitStop(context, node.end - 1)) +
    emitReturn(context, { values: [] });

  const locals = Array.from({ length: context.registerCount }, (_, i) => `r${i}`).slice(parameters.length);
  if (node.isVararg) parameters.push("...V");
  const depthCheck = isResumable
    ? `if (C.depth > ${UNCHECKED_DEPTH}) checkDepth(C${node.isVararg ? ", V.length" : ""});`
    : `if (C.depth > ${UNCHECKED_DEPTH} && isTooDeep(C)) return runDeep(this, C, [${parameters.join(", ")}]);`;
  const variables = [
    `F = new ${context.isTraced ? "ScopedFrame" : "Frame"}(C, this)`,
    ...(node.upvalues.length > 0 ? ["U = this.upvalues"] : []),
    ...locals,
  ];
  const head = `function${isResumable ? "*" : ""} ${name}(${["C", ...parameters].join(", ")})`;
  const declarations = `var ${variables.join(", ")};\n`;
  if (!context.restarts) return `${head} {\n${depthCheck}\n${declarations}${boxing}${body}}`;
  // The check is within the loop: after a surprise outside it, V8 would keep the compiled loop and never recompile the rest.
  return `${head} {\n${declarations}restart: for (;;) {\n${depthCheck}\n${boxing}${body}}\n}`;
}
