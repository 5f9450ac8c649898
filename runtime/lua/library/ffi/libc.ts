// The part of C's library that needs no operating system: memory and strings.

import type { Argument, NativeFunctions } from "./calls";
import { type Address, allocate, copy, fill, MAX_SIZE, shifted } from "./memory";

const move = (to: Argument, from: Argument, size: Argument): Address => {
  copy(to.address, from.address, size.number);
  return to.address;
};

export const LIBC: NativeFunctions = {
  malloc: (size) => tryToAllocate(size.number),
  calloc: (count, size) => tryToAllocate(count.number * size.number),
  realloc(old, size) {
    const address = tryToAllocate(size.number);
    if (address && !old.isNull)
      copy(address, old.address, Math.min(size.number, old.address.block.view.byteLength));
    return address;
  },
  // Memory goes when nothing points to it.
  free: () => undefined,
  memcpy: move,
  memmove: move,
  memset(to, byte, size) {
    fill(to.address, size.number, byte.int);
    return to.address;
  },
  memcmp: (a, b, size) => compare([...a.bytes(size.number)], [...b.bytes(size.number)]),
  ...stringFunctions("str", 1),
  ...stringFunctions("wcs", 2),
};

export function tryToAllocate(size: number): Address | undefined {
  return size >= 0 && size <= MAX_SIZE ? allocate(size) : undefined;
}

function stringFunctions(prefix: string, width: 1 | 2): NativeFunctions {
  const characters = (text: Argument): number[] => {
    const bytes = text.string(width).slice();
    return [...(width === 1 ? bytes : new Uint16Array(bytes.buffer))];
  };
  const copyAt = (to: Argument, offset: number, from: Argument): Address => {
    copy(shifted(to.address, offset), from.address, from.string(width).length + width);
    return to.address;
  };
  const find = (text: Argument, index: number): Address | undefined =>
    index < 0 ? undefined : shifted(text.address, index * width);
  const functions: NativeFunctions = {
    len: (text) => text.string(width).length / width,
    cmp: (a, b) => compare(characters(a), characters(b)),
    ncmp: (a, b, count) =>
      compare(characters(a).slice(0, count.number), characters(b).slice(0, count.number)),
    cpy: (to, from) => copyAt(to, 0, from),
    cat: (to, from) => copyAt(to, to.string(width).length, from),
    ncpy(to, from, count) {
      const bytes = from.string(width).slice(0, count.number * width);
      fill(to.address, count.number * width, 0);
      to.bytes(bytes.length).set(bytes);
      return to.address;
    },
    chr: (text, character) => find(text, [...characters(text), 0].indexOf(character.int)),
    rchr: (text, character) => find(text, [...characters(text), 0].lastIndexOf(character.int)),
  };
  return Object.fromEntries(Object.entries(functions).map(([name, call]) => [prefix + name, call]));
}

function compare(a: readonly number[], b: readonly number[]): number {
  const at = a.findIndex((item, i) => item !== b[i]);
  return Math.sign(at < 0 ? a.length - b.length : a[at] - (b[at] ?? 0));
}
