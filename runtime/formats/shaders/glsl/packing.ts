import type { Field, Scalar, Type } from "../hlsl/types";
import { construct } from "./values";

// Direct3D's layout of a constant buffer, in floats. Nothing straddles a row of four; a matrix, a struct
// and each element of an array start a row.

export interface Packed {
  offset: number;
  size: number;
  /** GLSL that reads the value, given where the buffer starts in `uConstants`. */
  read(start: number): string;
}

/** A script can only store floats, so a whole number is a float's bits here, as in the real engine. */
const FROM_FLOAT: Record<Scalar, string> = {
  float: "",
  int: "floatBitsToInt",
  uint: "floatBitsToUint",
  bool: "bool",
};

export function wholeRows(floats: number): number {
  return Math.ceil(floats / 4) * 4;
}

/** Places a value at `free` or as soon after it as the rules allow. */
export function pack({ type, rowMajor }: Pick<Field, "type" | "rowMajor">, free: number): Packed {
  if (type.kind === "numeric") {
    const { rows, columns, scalar } = type;
    const [lines, length] = rows === 1 || rowMajor ? [rows, columns] : [columns, rows];
    const offset = lines === 1 && (free % 4) + length <= 4 ? free : wholeRows(free);
    const cells = Array.from({ length: rows * columns }, (_, i) => {
      const [row, column] = [Math.floor(i / columns), i % columns];
      return offset + (rows === 1 || rowMajor ? row * 4 + column : column * 4 + row);
    });
    const cell = (at: number): string => `${FROM_FLOAT[scalar]}(uConstants[${at >> 2}][${at & 3}])`;
    const read = (start: number): string =>
      construct(
        type,
        cells.map((at) => cell(start + at)),
      );
    return { offset, size: (lines - 1) * 4 + length, read };
  }
  const offset = wholeRows(free);
  let end = offset;
  const parts = membersOf(type, rowMajor).map((member) => {
    const part = pack(member, type.kind === "array" ? wholeRows(end) : end);
    end = part.offset + part.size;
    return part;
  });
  const read = (start: number): string =>
    construct(
      type,
      parts.map((part) => part.read(start)),
    );
  return { offset, size: end - offset, read };
}

function membersOf(type: Type, rowMajor: boolean | undefined): Pick<Field, "type" | "rowMajor">[] {
  if (type.kind === "array") return Array(type.length).fill({ type: type.element, rowMajor });
  return type.kind === "struct" ? type.fields : [];
}
