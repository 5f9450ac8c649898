// Counts the work and the memory of running scripts, so that the watchdog is asked in time.

// What a script may not exceed. Past these, V8 would end the process or all but stop.

/** The longest string that every host can make. */
export const MAX_STRING_LENGTH = 0x1fffffe8;
export const STRING_TOO_LONG = "not enough memory (a string is limited to 512 MB)";
export const MAX_ITEMS = 1 << 26;
/** Of a table's string keys, and of its other keys. */
export const MAX_KEYS = 1 << 22;
export const TOO_MANY_ITEMS = "table overflow (a list is limited to 67 million items)";
export const TOO_MANY_KEYS = "table overflow (a table is limited to 4 million keys beside its list)";
export const MAX_SOURCE_LENGTH = 10 << 20;

/** Loop turns between two questions to the watchdog. */
const FULL_BUDGET = 2000;
const SMALL_BUDGET = 10;
/** Handling this many bytes counts as a loop turn. */
const BYTES_PER_TURN = 64;

/** In bytes. A smaller value is not worth counting. */
export const LARGE_SIZE = 4096;

export const ITEM_SIZE = 8;

/** One for all script engines, as only one runs at a time. */
export const budget = {
  fuel: FULL_BUDGET,
  /** Since the last question, for long strings, long tables and C data. Small things are too slow to make to matter. */
  bytesTaken: 0,
  /** The same, since the program started. */
  totalBytes: 0,
};

export function countWork(bytes: number): void {
  budget.fuel = Math.max(budget.fuel - Math.floor(bytes / BYTES_PER_TURN), 0) | 0;
}

export function countMemory(bytes: number): void {
  budget.bytesTaken += bytes;
  budget.totalBytes += bytes;
  countWork(bytes);
}

/** Passes on a string that has just been made. */
export function counted(text: string): string {
  if (text.length >= LARGE_SIZE) countMemory(text.length);
  return text;
}

export function askWatchdogSoon(): void {
  budget.fuel = SMALL_BUDGET;
}

/** Starts afresh, and gives the bytes that had been taken. */
export function resetBudget(): number {
  const { bytesTaken } = budget;
  budget.fuel = FULL_BUDGET;
  budget.bytesTaken = 0;
  return bytesTaken;
}
