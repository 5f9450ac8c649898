import type { FunctionExpression } from "../../syntax/ast";
import { UNCHECKED_DEPTH } from "../machine/calls";
import type { Code, Run, SourceInfo, Start } from "../machine/closure";
import type { Site } from "../machine/frame";
import type { Machine } from "../machine/machine";
import { Context, type Unit } from "./context";
import { emitBlock, emitReturn } from "./statements";
import { evaluate, SUPPORT } from "./support";
import { emitStop } from "./tracing";

/**
 * One Lua function. Upvalues are explicit, so it compiles apart from those around it, and each of its
 * two forms only when first called.
 */
export class FunctionCode implements Code {
  readonly machine: Machine;
  readonly source: SourceInfo;
  readonly sites: Site[];
  readonly canSuspend = true;
  run: Run | undefined = undefined;
  start: Start | undefined = undefined;

  constructor(
    private readonly unit: Unit,
    private readonly node: FunctionExpression,
    isMain: boolean,
  ) {
    this.machine = unit.machine;
    [this.source, this.sites] = describeFunction(unit, node, isMain);
  }

  compileRun(): Run {
    return (this.run ??= this.compile<Run>(false));
  }

  compileStart(): Start {
    return (this.start ??= this.compile<Start>(true));
  }

  private compile<Form>(isResumable: boolean): Form {
    const { machine } = this;
    const context = new Context(this.unit, this.node, isResumable, this.sites);
    const source = emitFunction(context, `line${this.source.firstLine}`);
    const constants = Object.fromEntries(context.constants.map((value, i) => [`k${i}`, value]));
    return evaluate(source, { ...SUPPORT, machine, globals: machine.globals, ...constants });
  }
}

/** Its first site is where a frame is before it has done anything. */
export function describeFunction(
  unit: Unit,
  node: FunctionExpression,
  isMain: boolean,
): [SourceInfo, Site[]] {
  const source = {
    chunk: unit.chunk,
    firstLine: isMain ? 0 : unit.lines.lineOf(node.start),
    lastLine: unit.lines.lineOf(isMain ? node.end : node.end - 1),
    isMain,
    parameterNames: node.parameters.map((variable) => variable.name),
    isVararg: node.isVararg,
    upvalueNames: node.upvalues.map((variable) => variable.name),
  };
  return [
    source,
    [{ line: unit.lines.lineOf(node.start), isResumable: false, action: "loop", operands: [] }],
  ];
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
    ? `if (C.depth > ${UNCHECKED_DEPTH}) checkDepth(C);`
    : `if (C.depth > ${UNCHECKED_DEPTH} && isTooDeep(C)) return runDeep(this, C, [${parameters.join(", ")}]);`;
  const variables = [
    `F = new ${context.isTraced ? "ScopedFrame" : "Frame"}(C, this)`,
    ...(node.upvalues.length > 0 ? ["U = this.upvalues"] : []),
    ...locals,
  ];
  const head = `function${isResumable ? "*" : ""} ${name}(${["C", ...parameters].join(", ")})`;
  return `${head} {\n${depthCheck}\nvar ${variables.join(", ")};\n${boxing}${body}}`;
}
