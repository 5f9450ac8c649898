import { componentCount, INT, INT2, INT3, type Numeric, typeName, vector } from "../hlsl/types";
import { fail } from "../shaderError";
import type { Context } from "./context";
import { convert } from "./conversions";
import { textureMethod } from "./textures";
import { construct, fieldName, partTypes, type Value } from "./values";

export function member(context: Context, object: Value, name: string): Value {
  const { at, type, code, assignable } = object;
  if (type.kind === "struct") {
    const index = type.fields.findIndex((field) => field.name === name);
    if (index >= 0)
      return { at, assignable, type: type.fields[index].type, code: `${code}.${fieldName(index)}` };
  }
  const swizzle = type.kind === "numeric" && type.rows > 1 ? matrixSwizzle : vectorSwizzle;
  const value = type.kind === "numeric" ? swizzle({ ...object, type }, name, context) : undefined;
  return value ?? fail(at, `a ${typeName(type)} has no '${name}'`);
}

export function element(context: Context, object: Value, index: Value): Value {
  const { at, type, code, assignable } = object;
  if (type.kind === "texture") {
    const place = `ivec3(${convert(index, INT2).code}, 0)`;
    return textureMethod(context, object, "Load", [{ at, type: INT3, code: place }]);
  }
  const parts = type.kind === "struct" ? [] : partTypes(type);
  if (parts.length === 0) fail(at, `a ${typeName(type)} cannot be indexed`);
  const { code: position, constant = 0 } = convert(index, INT);
  if (!parts[constant]) fail(at, `a ${typeName(type)} has no element ${constant}`);
  return { at, assignable, type: parts[0], code: `${code}[${position}]` };
}

function vectorSwizzle(object: Value<Numeric>, name: string): Value | undefined {
  if (!/^([xyzw]{1,4}|[rgba]{1,4})$/.test(name)) return undefined;
  const { at, type, code } = object;
  const positions = [...name].map((letter) => "xyzwrgba".indexOf(letter) % 4);
  if (Math.max(...positions) >= type.columns) return undefined;
  const result = vector(type.scalar, name.length);
  if (componentCount(type) === 1) return convert(object, result);
  const assignable = object.assignable && new Set(positions).size === positions.length;
  return { at, assignable, type: result, code: `${code}.${name}` };
}

/** Such as `_m00_m11`, or the same counted from one, `_11_22`. */
function matrixSwizzle(object: Value<Numeric>, name: string, context: Context): Value | undefined {
  if (!/^((_m[0-3]{2}){1,4}|(_[1-4]{2}){1,4})$/.test(name)) return undefined;
  const { at, type, code, assignable } = object;
  const first = name.includes("m") ? 0 : 1;
  const cells = [...name.matchAll(/(\d)(\d)/g)].map(([, row, column]) => [+row - first, +column - first]);
  if (cells.some(([row, column]) => row >= type.rows || column >= type.columns)) return undefined;
  const accesses = cells.map(([row, column]) => `[${row}][${column}]`);
  const result = vector(type.scalar, cells.length);
  if (cells.length === 1) return { at, assignable, type: result, code: code + accesses[0] };
  const components = accesses.map((access) => `a${access}`);
  return context.formula(`cells${name}`, result, [object], construct(result, components));
}
