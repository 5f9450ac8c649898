import { CallFrame } from "../../machine/callFrame";
import { Closure, type Code, NO_UPVALUES, type PlainForm } from "../../machine/closure";
import type { Machine } from "../../machine/machine";
import { fromHost, locate, mismatch } from "../../machine/raise";
import { many, results } from "../../machine/results";
import type { Value } from "../../machine/value";
import { type HostFunction, type HostParameter, type HostProperty, MISMATCH } from "../../scriptEngine";
import { quote } from "./generator/context";
import { evaluate } from "./generator/support";

/** Calls with up to this many further arguments need no array. */
const INLINE_REST = 4;

/**
 * Makes a Lua function of a host function. Each gets a wrapper of its own, so that V8 can inline the
 * checks and the implementation into the script that calls it. That is generated on the first call.
 */
export function createHostFunction(machine: Machine, host: HostFunction): Closure {
  let run: PlainForm | undefined;
  const compile = (): PlainForm => (run ??= createWrapper(machine, host));
  const code: Code = {
    machine,
    source: undefined,
    name: host.name,
    sites: [],
    run: undefined,
    start: undefined,
    compileRun: compile,
    compileStart: compile,
  };
  return new Closure(code, machine.globals, NO_UPVALUES);
}

function createWrapper(machine: Machine, host: HostFunction): PlainForm {
  const { parameters, rest } = host;
  const checked = [...parameters, ...(rest ? new Array<HostParameter>(INLINE_REST).fill(rest) : [])];
  const names = checked.map((_, i) => `a${i}`);
  const checks = checked.map(emitCheck);
  const invoke = (count: number): string => `call(${names.slice(0, count).join(", ")})`;

  let body = checks.slice(0, parameters.length).join("");
  for (let count = parameters.length; rest && count <= checked.length; count++) {
    body += `if (given <= ${count}) ${emitReturn(host, invoke(count))}${checks[count] ?? ""}`;
  }
  const others = `...convertRest(rest, Array.prototype.slice.call(arguments, ${checked.length + 1}), ${checked.length})`;
  body += emitReturn(host, rest ? `call(${[...names, others].join(", ")})` : invoke(parameters.length));

  const source = `function ${identifier(host.name)}(${["C", ...names].join(", ")}) {
    var given = arguments.length - 1, value;
    ${host.reentrant ? "var outer = machine.hostFrame; machine.hostFrame = new CallFrame(C, this);" : ""}
    try { ${body} }
    catch (thrown) { throw fromHost(thrown, new CallFrame(C, this)); }
    ${host.reentrant ? "finally { machine.hostFrame = outer; }" : ""}
  }`;
  const scope = {
    machine,
    call: host.call,
    rest,
    CallFrame,
    fromHost,
    results,
    many,
    mismatch,
    convertRest,
    MISMATCH,
  };
  const conversions = Object.fromEntries(checked.map(({ convert }, i) => [`convert${i}`, convert]));
  return evaluate(source, { ...scope, ...conversions });
}

/** V8 keeps one set of caches for all functions with the same text, so each must have its own name. */
function identifier(name: string): string {
  return `$${name.replace(/\W/g, "_")}`;
}

function emitCheck({ expected, passes, mustBePresent, convert }: HostParameter, i: number): string {
  const failure = `throw mismatch(${quote(expected)}, ${i}, a${i}, given);`;
  const presence = mustBePresent ? `if (given <= ${i}) ${failure}\n` : "";
  if (!convert) return presence;
  const conversion = `{ if ((value = convert${i}(a${i})) === MISMATCH) ${failure} a${i} = value; }\n`;
  return presence + (passes ? `if (typeof a${i} !== "${passes}") ${conversion}` : conversion);
}

function emitReturn(host: HostFunction, call: string): string {
  if (host.results === "many") return `return many(${call});\n`;
  if (host.results === "one") return `{ value = ${call}; results.count = 1; return value; }\n`;
  return `{ ${call}; results.count = 0; return undefined; }\n`;
}

function convertRest(
  { expected, passes, convert }: HostParameter,
  values: unknown[],
  offset: number,
): unknown[] {
  for (let i = 0; convert && i < values.length; i++) {
    const value = values[i] as Value;
    if (typeof value !== passes && (values[i] = convert(value)) === MISMATCH)
      throw mismatch(expected, offset + i, value, Infinity);
  }
  return values;
}

/** Generated, so that each property has caches of its own. It answers false for a value of the wrong type. */
export function createSetter<Native>(
  { parameter: { passes, convert }, call }: NonNullable<HostProperty<Native>["set"]>,
  name: string,
): unknown {
  const needsConversion = convert ? (passes ? `typeof value !== "${passes}"` : "true") : "false";
  const source = `function ${identifier(name)}(frame, site, native, value) {
    if (${needsConversion} && (value = convert(value)) === MISMATCH) return false;
    try { call(native, value); } catch (thrown) { throw locate(thrown, frame, site); }
    return true;
  }`;
  return evaluate(source, { call, convert, MISMATCH, locate });
}
