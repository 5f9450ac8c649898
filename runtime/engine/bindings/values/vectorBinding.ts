import { VECTOR2_FUNCTIONS, vectorFunctions } from "../../../catalog/lstg/vectors";
import { HostError } from "../../../lua/errors";
import { atan2 } from "../../../lua/math";
import type { HostParameter } from "../../../lua/scriptEngine";
import type { LuaValue } from "../../../lua/values/values";
import { DEGREES_PER_RADIAN } from "../../angles";
import { type BindingContext, checkFor, convertArgument } from "../common/bindingContext";
import type { HandleMaker } from "../common/handleMaker";
import { type Handle, HANDLE_CLASSES } from "../common/handles";

type Vector = Handle<number[]>;
type VectorName = "lstg.Vector2" | "lstg.Vector3" | "lstg.Vector4";

const NUMBER = checkFor("number");
const AXES = ["x", "y", "z", "w"];
const SMALLEST_NORMAL = 2 ** -1022;
const OPERATORS: Record<string, (a: number, b: number) => number> = {
  __add: (a, b) => a + b,
  __sub: (a, b) => a - b,
  __mul: (a, b) => a * b,
  __div: (a, b) => a / b,
};

export function bindVectors(context: BindingContext, handles: HandleMaker): void {
  const { script, binder } = context;
  const create = bindVector(context, handles, "lstg.Vector2", 2);
  bindVector(context, handles, "lstg.Vector3", 3);
  bindVector(context, handles, "lstg.Vector4", 4);

  const angle = ({ subject: [x, y] }: Vector): number => atan2(y, x);
  const degrees = (self: Vector): number => angle(self) * DEGREES_PER_RADIAN;
  binder.bind(VECTOR2_FUNCTIONS, {
    "lstg.Vector2:angle": angle,
    "lstg.Vector2:degreeAngle": degrees,
    "lstg.Vector2:Angle": degrees,
    "lstg.Vector2:Length": ({ subject }) => length(subject),
    "lstg.Vector2:Dot": (self, other) => dot(self.subject, other.subject),
    "lstg.Vector2:Normalize": (self) => create([...normalize(self).subject]),
    "lstg.Vector2:Normalized": ({ subject }) => create(normalized(subject)),
  });

  // In the real engine `lstg.Vector2` is a function, and the module of that name a table.
  const call = (_: LuaValue, x: number, y: number): Vector => create(y === undefined ? [0, 0] : [x, y]);
  const parameters = [{ expected: "value" }];
  const callable = script.createTable();
  callable.set(
    "__call",
    script.createFunction({ name: "Vector2", parameters, rest: NUMBER, results: "one", call }),
  );
  binder.methodsOf("lstg.Vector2").setMetatable(callable);
}

function bindVector(
  { script, binder }: BindingContext,
  handles: HandleMaker,
  name: VectorName,
  size: number,
): (components: number[]) => Vector {
  const type = HANDLE_CLASSES[name];
  const metatable = handles.metatableOf(name);
  const methods = binder.methodsOf(name);
  const axes: LuaValue[] = AXES.slice(0, size);
  const create = (components: number[]): Vector => new type(metatable, components);
  const componentsOf = (value: LuaValue, position: number): number[] =>
    value instanceof type ? value.subject : Array(size).fill(convertArgument(NUMBER, value, position));
  const missing = (key: LuaValue): never => {
    throw new HostError(`field '${String(key)}' not exists`);
  };
  const [self, any] = [checkFor(name), checkFor("any")];
  const metamethod = (key: string, parameters: HostParameter[], call: (...args: never[]) => LuaValue): void =>
    metatable.set(key, script.createFunction({ name: key, parameters, results: "one", call }));

  metamethod(
    "__index",
    [self, any],
    ({ subject }: Vector, key: LuaValue) => subject[axes.indexOf(key)] ?? methods.get(key) ?? missing(key),
  );
  metamethod("__newindex", [self, any, NUMBER], ({ subject }: Vector, key: LuaValue, value: number) =>
    axes.includes(key) ? (subject[axes.indexOf(key)] = value) : missing(key),
  );
  metamethod(
    "__eq",
    [self, any],
    ({ subject }: Vector, other: LuaValue) =>
      other instanceof type && subject.every((value, i) => value === other.subject[i]),
  );
  metamethod("__unm", [self], ({ subject }: Vector) => create(subject.map((value) => -value)));
  for (const [key, operate] of Object.entries(OPERATORS)) {
    metamethod(key, [any, any], (left: LuaValue, right: LuaValue) => {
      const [a, b] = [componentsOf(left, 1), componentsOf(right, 2)];
      return create(a.map((value, i) => operate(value, b[i])));
    });
  }

  handles.publish(name);
  binder.bind(vectorFunctions(name, size), {
    [`${name}.create`]: [() => create(Array(size).fill(0)), (...components: number[]) => create(components)],
    [`${name}:length`]: ({ subject }: Vector) => length(subject),
    [`${name}:dot`]: (a: Vector, b: Vector) => dot(a.subject, b.subject),
    [`${name}:normalize`]: normalize,
    [`${name}:normalized`]: ({ subject }: Vector) => create(normalized(subject)),
  } as never);
  return create;
}

function dot(a: number[], b: number[]): number {
  return a.map((value, i) => value * b[i]).reduce((sum, product) => sum + product);
}

function length(components: number[]): number {
  return Math.sqrt(dot(components, components));
}

function normalized(components: number[]): number[] {
  const divisor = length(components);
  return components.map((value) => (divisor >= SMALLEST_NORMAL ? value / divisor : 0));
}

function normalize(vector: Vector): Vector {
  vector.subject.splice(0, Infinity, ...normalized(vector.subject));
  return vector;
}
