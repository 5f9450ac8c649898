import { getHeapStatistics } from "node:v8";
import type { CreateScriptEngine } from "../../runtime/lua/scriptEngine";

/** Of Node's heap. The rest is for garbage, and for what one more step may take. */
const USABLE_SHARE = 0.5;
const MS_BETWEEN_LOOKS = 2;

/** Ends a script with an error at its line, before Node would end the process for lack of memory. */
export function withMemoryGuard(create: CreateScriptEngine): CreateScriptEngine {
  let nextLook = 0;
  const guard = (): string | undefined => {
    const now = performance.now();
    if (now < nextLook) return undefined;
    nextLook = now + MS_BETWEEN_LOOKS;
    return memoryShortage();
  };
  return (options) =>
    create({ ...options, watchdog: (bytesTaken) => options.watchdog?.(bytesTaken) ?? guard() });
}

/** The complaint, once scripts hold too much. */
export function memoryShortage(): string | undefined {
  const heap = getHeapStatistics();
  const limit = heap.heap_size_limit * USABLE_SHARE;
  if (heap.used_heap_size + heap.external_memory < limit) return undefined;
  return `not enough memory (scripts may hold ${Math.round(limit / (1 << 20))} MB)`;
}
