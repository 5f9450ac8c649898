// The elementary functions, with the same bits on every host.
//
// JavaScript lets `Math.sin`, `**` and the like differ between hosts, and all of them do differ between
// Node 20 and Chromium. Only `+ - * /` and `Math.sqrt` are exact, so these are built from those. They round
// correctly in all but a few cases in a thousand, as the C library under LuaJIT does.

export { atan, atan2, acos, asin } from "./arcs";
export { cosh, exp, pow, sinh, tanh } from "./exponentials";
export { frexp, ldexp } from "./floats";
export { log, log10, log2 } from "./logarithms";
export { cos, sin, tan } from "./trigonometry";
