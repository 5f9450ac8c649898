// A timer for waiting on a game from another thread or process, where the watchdog's own count cannot be read.

import { measureCpuShare } from "../runtime/engine/watchdog";

const TICK_MS = 250;

/**
 * Calls back once there has been time for this much work. It counts ticks, of which there are none while the
 * machine is suspended, and each only as far as other programs left the CPU free.
 * @param isWaiting whether the game cannot work at present, so that a tick does not count
 * @returns a function that cancels it
 */
export function afterWork(
  workMs: number,
  callback: () => void,
  isWaiting = (): boolean => false,
): () => void {
  let remainingMs = workMs;
  const timer = setInterval(() => {
    if (isWaiting()) return;
    remainingMs -= TICK_MS * measureCpuShare(() => performance.now());
    if (remainingMs > 0) return;
    clearInterval(timer);
    callback();
  }, TICK_MS);
  return () => clearInterval(timer);
}
