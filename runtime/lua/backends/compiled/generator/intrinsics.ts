// Library functions that are done inline, when the callee proves to be that very function and its arguments are
// the usual ones. V8 would inline their wrappers too, but has room for only a few in each function.

import type { Expression } from "../../../syntax/ast";
import type { Context, Emitted } from "./context";
import { type Invocation, VARARGS } from "./invocation";
import { predictLibraryFunction } from "./predictions";

type ParameterType = "number" | "string" | "table" | "any";

interface Intrinsic {
  /** The type of each argument. A call with more or fewer is an ordinary one. */
  parameters: readonly ParameterType[];
  /** Whether the last parameter may be given again, up to `MAX_ARGUMENTS`. */
  repeats?: true;
  /** Whether its later arguments are its later results. Otherwise it has one result. */
  passesOn?: true;
  test?: (...args: string[]) => string;
  emit: (...args: string[]) => string;
}

const MAX_ARGUMENTS = 4;

const unary = (emit: Intrinsic["emit"]): Intrinsic => ({ parameters: ["number"], emit });
const binary = (emit: Intrinsic["emit"]): Intrinsic => ({ parameters: ["number", "number"], emit });
const bits = (x: string): string =>
  /^\d{1,9}$/.test(x) ? x : `((${x} | 0) === ${x} ? ${x} | 0 : toBits(${x}))`;
const bitwise = (operator: string): Intrinsic => ({
  ...binary((...args) => args.map(bits).join(` ${operator} `)),
  repeats: true,
});

const INTRINSICS: Record<string, Intrinsic> = {
  "math.abs": unary((x) => `abs(${x})`),
  "math.floor": unary((x) => `floor(${x})`),
  "math.sqrt": unary((x) => `sqrt(${x})`),
  "math.min": binary((a, b) => `${a} < ${b} ? ${a} : ${b}`),
  "math.max": binary((a, b) => `${a} > ${b} ? ${a} : ${b}`),
  "bit.tobit": unary(bits),
  "bit.bnot": unary((x) => `~${bits(x)}`),
  "bit.band": bitwise("&"),
  "bit.bor": bitwise("|"),
  "bit.bxor": bitwise("^"),
  "bit.lshift": binary((x, count) => `${bits(x)} << ${bits(count)}`),
  "bit.rshift": binary((x, count) => `${bits(x)} >>> ${bits(count)} | 0`),
  "bit.arshift": binary((x, count) => `${bits(x)} >> ${bits(count)}`),
  "bit.rol": binary((x, count) => `rotateLeft(${bits(x)}, ${bits(count)})`),
  "bit.ror": binary((x, count) => `rotateLeft(${bits(x)}, -${bits(count)})`),
  "string.sub": {
    parameters: ["string", "number", "number"],
    test: (_, first, last) => `${isPosition(first)} && ${isPosition(last)}`,
    emit: (text, first, last) => `substring(${text}, ${first} - 1, ${last})`,
  },
  "string.byte": {
    parameters: ["string", "number"],
    test: (text, position) => `${isPosition(position)} && ${position} <= ${text}.length`,
    emit: (text, position) => `${text}.charCodeAt(${position} - 1)`,
  },
  assert: {
    parameters: ["any"],
    repeats: true,
    passesOn: true,
    test: (value) => `${value} !== undefined && ${value} !== false`,
    emit: (value) => value,
  },
  type: { parameters: ["any"], emit: (value) => `typeName(${value})` },
  rawget: {
    parameters: ["table", "any"],
    // A constant name gets a cache of its own.
    emit: (table, key) =>
      /^"[a-z_]/i.test(key)
        ? `${table}.$fields?.[${key}] ?? ${table}.getFromHash(${key})`
        : `${table}.get(${key})`,
  },
};

export function emitIntrinsic(
  context: Context,
  calleeNode: Expression,
  { callee, args, endsInCall }: Invocation,
): { test: string; code: string } | undefined {
  const name = predictLibraryFunction(context.unit, calleeNode)?.code.name;
  if (name === undefined || !Object.hasOwn(INTRINSICS, name) || args.includes(VARARGS)) return undefined;
  const intrinsic = INTRINSICS[name];
  const { parameters, repeats, passesOn, test, emit } = intrinsic;
  if (args.length < parameters.length || args.length > (repeats ? MAX_ARGUMENTS : parameters.length))
    return undefined;

  if (args.some(({ type }, i) => type !== undefined && !fits(type, typeAt(intrinsic, i)))) return undefined;

  const codes = args.map(({ code }) => code);
  const tests = [
    `${callee} === ${context.constant({ kind: "libraryFunction", name, callee: calleeNode })}`,
    endsInCall && "results.count === 1",
    ...args.map((argument, i) => typeTest(argument, typeAt(intrinsic, i))),
    test?.(...codes),
  ];
  const later = passesOn ? codes.slice(1) : [];
  const steps = [
    ...later.map((code, i) => `results.values[${i + 1}] = ${code}`),
    `results.count = ${later.length + 1}`,
  ];
  return { test: tests.filter(Boolean).join(" && "), code: `(${[...steps, emit(...codes)].join(", ")})` };
}

function typeAt({ parameters }: Intrinsic, position: number): ParameterType {
  return parameters[Math.min(position, parameters.length - 1)];
}

function fits(type: Emitted["type"], wanted: ParameterType): boolean {
  return wanted === "any" || wanted === type;
}

function typeTest({ code, type }: Emitted, wanted: ParameterType): string | undefined {
  if (fits(type, wanted)) return undefined;
  return wanted === "table" ? `${code} instanceof Table` : `typeof ${code} === "${wanted}"`;
}

function isPosition(x: string): string {
  return `(${x} | 0) === ${x} && ${x} > 0`;
}
