import type { Instruction } from "../../../lowering/instructions";
import { Printer } from "../../../lowering/printer";
import { printResumable } from "../../../lowering/resumableFunction";
import type { Site } from "../../../machine/callFrame";
import { UNCHECKED_DEPTH } from "../../../machine/calls";
import type { Machine } from "../../../machine/machine";
import type { FunctionExpression } from "../../../syntax/ast";
import type { Unit } from "../../shared/luaCode";
import type { Constant } from "./constants";
import { Context, emitStop, type Emitters } from "./context";
import { emitExpression } from "./expressions";
import { emitBlock, emitReturn } from "./statements";
import { compileFactory } from "./support";

/** One form of one function as JavaScript. It holds nothing of any machine. */
export interface Translation {
  sites: readonly Site[];
  constants: readonly Constant[];
  instantiate(machine: Machine, constants: readonly unknown[]): unknown;
}

export interface Form {
  isResumable: boolean;
  /** The other form may have taken the numbers below. */
  firstSite: number;
}

const EMITTERS: Emitters = { expression: emitExpression, block: emitBlock };

/** They last as long as their syntax tree, which a `ChunkCache` keeps from run to run. */
const translations = new WeakMap<FunctionExpression, Map<string, Translation>>();

export function translationOf(unit: Unit, node: FunctionExpression, form: Form): Translation {
  const known = translations.get(node) ?? new Map<string, Translation>();
  const cacheKey = cacheKeyOf(unit, form);
  const translation = known.get(cacheKey) ?? translate(unit, node, form);
  translations.set(node, known.set(cacheKey, translation));
  return translation;
}

/** All that the code depends on, beside its source and the guesses that it checks. */
function cacheKeyOf({ machine, chunk, hostProperties }: Unit, { isResumable, firstSite }: Form): string {
  const isDebuggable = machine.tracer !== undefined;
  return [
    isResumable,
    firstSite,
    isDebuggable,
    machine.options.coverage !== undefined && chunk.file !== undefined,
    chunk.isBuiltin,
    chunk.showsLocals,
    hostProperties.signature,
  ].join();
}

function translate(unit: Unit, node: FunctionExpression, { isResumable, firstSite }: Form): Translation {
  const context = new Context(unit, node, isResumable, firstSite, EMITTERS);
  const source = emitFunction(context, `line${unit.lines.lineOf(node.start)}`);
  const { sites, constants, isLong } = context;
  const names = isLong ? ["K"] : constants.map((_, i) => `k${i}`);
  const factory = compileFactory(source, ["machine", "globals", ...names]);
  return {
    sites,
    constants,
    instantiate: (machine, values) => factory([machine, machine.globals, ...(isLong ? [values] : values)]),
  };
}

/** `this` is the closure, and `C` the caller's frame. The name is for profiles. */
function emitFunction(context: Context, name: string): string {
  const { node, isResumable, isTraced } = context;
  const parameters = node.parameters.map(() => context.register());
  const allParameters = node.isVararg ? [...parameters, "...V"] : parameters;
  const isDeep = `C.depth > ${UNCHECKED_DEPTH}`;
  const [entry] = context.collect(() => {
    if (isResumable) context.suspendIf(`${isDeep} && mustUnwind(C${node.isVararg ? ", V.length" : ""})`);
    else
      context.emit(`if (${isDeep} && isTooDeep(C)) return runDeep(this, C, [${allParameters.join(", ")}])`);
  });
  const [statements] = context.collect(() => {
    node.parameters.forEach((variable, i) => context.declare(variable, parameters[i]));
    if (node.isVararg && isTraced) context.emit("F.unnamed[0] = V");
    emitBlock(context, node.body, () => emitStop(context, node.end - 1));
    emitReturn(context, { values: [] });
  });

  const registers = Array.from({ length: context.registerCount }, (_, i) => `r${i}`);
  const variables = [
    ...(node.upvalues.length > 0 ? ["U = this.upvalues"] : []),
    ...registers.slice(parameters.length),
  ];
  const restartable = (body: Instruction[]): Instruction[] =>
    context.restarts ? [{ kind: "loop", label: "restart", body }] : body;
  if (isResumable) {
    const frameClass = isTraced ? "ScopedFrame" : "ResumableFrame";
    const body = [...entry, ...restartable(statements)];
    return printResumable({ name, parameters, isVararg: node.isVararg, frameClass, variables, body });
  }
  const frame = `F = new ${isTraced ? "ScopedFrame" : "CallFrame"}(C, this)`;
  const declarations = `var ${[frame, ...variables].join(", ")}`;
  // The check is within the loop: after a surprise outside it, V8 would keep the compiled loop and never recompile the rest.
  const body = context.restarts
    ? [declarations, ...restartable([...entry, ...statements])]
    : [...entry, declarations, ...statements];
  return `function ${name}(${["C", ...allParameters].join(", ")}) {\n${new Printer().print(body)}}`;
}
