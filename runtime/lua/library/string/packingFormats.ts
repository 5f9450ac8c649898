import { ArgumentError, HostError } from "../../errors";

type Kind = "signed" | "unsigned" | "float" | "fixed" | "counted" | "terminated" | "padding";

/** One option of a `string.pack` format. */
export interface Field {
  kind: Kind;
  /** For a counted string, that of its count. */
  size: number;
  alignment: number;
  isLittleEndian: boolean;
}

const MAX_INTEGER_SIZE = 16;
const NATIVE_ALIGNMENT = 8;
const OPTIONS: Partial<Record<string, [Kind, number]>> = {
  b: ["signed", 1],
  B: ["unsigned", 1],
  h: ["signed", 2],
  H: ["unsigned", 2],
  i: ["signed", 4],
  I: ["unsigned", 4],
  l: ["signed", 4],
  L: ["unsigned", 4],
  j: ["signed", 8],
  J: ["unsigned", 8],
  T: ["unsigned", 8],
  f: ["float", 4],
  d: ["float", 8],
  n: ["float", 8],
  s: ["counted", 8],
  z: ["terminated", 0],
  x: ["padding", 1],
};

export function fieldsOf(format: string): Field[] {
  const fields: Field[] = [];
  let isLittleEndian = true;
  let maxAlignment = 1;
  for (const [, alignsOnly, option] of format.matchAll(/(X?)([iIsc!]\d*|[^]|(?<=X)$)/g)) {
    if (!alignsOnly && option[0] === "!") maxAlignment = checkedSize(option, NATIVE_ALIGNMENT);
    else if (!alignsOnly && "<=>".includes(option)) isLittleEndian = option !== ">";
    else if (alignsOnly || option !== " ") {
      if (alignsOnly && /^([cz<=>! X]|$)/.test(option))
        throw new ArgumentError(1, "invalid next option for option 'X'");
      const [kind, size] = describe(option);
      const alignment = kind === "fixed" ? 1 : Math.min(size || 1, maxAlignment);
      if (alignment & (alignment - 1)) throw new ArgumentError(1, "format asks for alignment not power of 2");
      fields.push({
        ...(alignsOnly ? { kind: "padding", size: 0 } : { kind, size }),
        alignment,
        isLittleEndian,
      });
    }
  }
  return fields;
}

export function paddingBefore({ alignment }: Field, offset: number): number {
  return -offset & (alignment - 1);
}

function describe(option: string): [Kind, number] {
  if (option === "c") throw new HostError("missing size for format option 'c'");
  if (option[0] === "c") return ["fixed", Number(option.slice(1))];
  const known = OPTIONS[option[0]];
  if (!known) throw new HostError(`invalid format option '${option}'`);
  return [known[0], checkedSize(option, known[1])];
}

function checkedSize(option: string, standard: number): number {
  if (option.length === 1) return standard;
  const size = Number(option.slice(1));
  if (size < 1 || size > MAX_INTEGER_SIZE)
    throw new HostError(`integral size (${size}) out of limits [1,16]`);
  return size;
}
