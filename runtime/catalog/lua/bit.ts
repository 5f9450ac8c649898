import { defaulted, integer, number, string } from "../parameters";
import type { FunctionEntries } from "../types";

export const BIT = {
  "bit.tobit": {
    en: "Wraps a number to a signed 32-bit integer.",
    zh: "把数折算为 32 位有符号整数。",
    parameters: [number("x")],
    results: [integer("bits")],
  },
  "bit.tohex": {
    en: "Writes a number in hexadecimal, in capitals if `digits` is negative.",
    zh: "转为十六进制字符串，`digits` 为负时使用大写。",
    parameters: [number("x"), defaulted(number("digits"), 8)],
    results: [string("text")],
  },
  "bit.bnot": {
    en: "Inverts every bit.",
    zh: "按位取反。",
    parameters: [number("x")],
    results: [integer("bits")],
  },
  "bit.band": {
    en: "Returns the bitwise and.",
    zh: "按位与。",
    parameters: [number("x")],
    rest: number("others"),
    results: [integer("bits")],
  },
  "bit.bor": {
    en: "Returns the bitwise or.",
    zh: "按位或。",
    parameters: [number("x")],
    rest: number("others"),
    results: [integer("bits")],
  },
  "bit.bxor": {
    en: "Returns the bitwise exclusive or.",
    zh: "按位异或。",
    parameters: [number("x")],
    rest: number("others"),
    results: [integer("bits")],
  },
  "bit.lshift": {
    en: "Shifts left.",
    zh: "左移。",
    parameters: [number("x"), number("count")],
    results: [integer("bits")],
  },
  "bit.rshift": {
    en: "Shifts right, filling with zeros.",
    zh: "逻辑右移，高位补零。",
    parameters: [number("x"), number("count")],
    results: [integer("bits")],
  },
  "bit.arshift": {
    en: "Shifts right, keeping the sign.",
    zh: "算术右移，保留符号。",
    parameters: [number("x"), number("count")],
    results: [integer("bits")],
  },
  "bit.rol": {
    en: "Rotates left.",
    zh: "循环左移。",
    parameters: [number("x"), number("count")],
    results: [integer("bits")],
  },
  "bit.ror": {
    en: "Rotates right.",
    zh: "循环右移。",
    parameters: [number("x"), number("count")],
    results: [integer("bits")],
  },
  "bit.bswap": {
    en: "Reverses the four bytes.",
    zh: "反转四个字节的顺序。",
    parameters: [number("x")],
    results: [integer("bits")],
  },
} as const satisfies FunctionEntries;
