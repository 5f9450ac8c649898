import { ArgumentError } from "../../errors";
import { type HostFunction, type HostParameter, MISMATCH } from "../../scriptEngine";
import { typeName } from "../../values";
import { quote } from "../generator/context";
import { evaluate } from "../generator/support";
import { type Closure, native, type Run } from "../machine/closure";
import { Frame } from "../machine/frame";
import type { Machine } from "../machine/machine";
import { fromHost } from "../machine/raise";
import { many, results } from "../machine/results";
import type { Value } from "../machine/value";

/** Calls with up to this many further arguments need no array. */
const INLINE_REST = 4;

/**
 * Makes a Lua function of a host function. Each gets a wrapper of its own, so that V8 can inline the
 * checks and the implementation into the script that calls it.
 */
export function createHostFunction(machine: Machine, host: HostFunction): Closure {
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

  const source = `function (${["C", ...names].join(", ")}) {
    var given = arguments.length - 1, value;
    ${host.reentrant ? "var outer = machine.hostFrame; machine.hostFrame = new Frame(C, this);" : ""}
    try { ${body} }
    catch (thrown) { throw fromHost(thrown, new Frame(C, this)); }
    ${host.reentrant ? "finally { machine.hostFrame = outer; }" : ""}
  }`;
  const scope = {
    machine,
    call: host.call,
    rest,
    Frame,
    fromHost,
    results,
    many,
    mismatch,
    convertRest,
    MISMATCH,
  };
  const conversions = Object.fromEntries(checked.map(({ convert }, i) => [`convert${i}`, convert]));
  return native(machine, evaluate<Run>(source, { ...scope, ...conversions }));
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

function convertRest({ expected, convert }: HostParameter, values: Value[], offset: number): unknown[] {
  if (!convert) return values;
  return values.map((value, i) => {
    const converted = convert(value);
    if (converted === MISMATCH) throw mismatch(expected, offset + i, value, Infinity);
    return converted;
  });
}

export function mismatch(expected: string, index: number, value: Value, given: number): ArgumentError {
  const got = expected === "value" ? "" : `, got ${index < given ? typeName(value) : "no value"}`;
  return new ArgumentError(index + 1, `${expected} expected${got}`);
}
