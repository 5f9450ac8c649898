import { nearestTo } from "../../runtime/catalog/spelling";

/** As `nearestTo`, which leaves out names of three letters. Of those, only a swap such as `rto` stands out. */
export function nearestOrSwapped(name: string, candidates: readonly string[]): string | undefined {
  return name.length === 3
    ? (nearestTo(name, candidates) ?? candidates.find((meant) => isTypoOf(name, meant)))
    : nearestTo(name, candidates);
}

/**
 * Whether one wrong key turns a name into another. Scripts name related members much alike, as with `speed`,
 * `dspeed`, `speedx` and `speed2`, so a difference of that sort is no typo.
 */
export function isTypoOf(name: string, meant: string): boolean {
  if (name === meant || name.length < 3 || Math.abs(name.length - meant.length) > 1) return false;
  if (name.toLowerCase() === meant.toLowerCase()) return name.length > 4;
  const shorter = Math.min(name.length, meant.length);
  let start = 0;
  while (start < shorter && name[start] === meant[start]) start++;
  let rest = 0;
  while (rest < shorter - start && name.at(-1 - rest) === meant.at(-1 - rest)) rest++;
  const [typed, due] = [name, meant].map((word) => word.slice(start, word.length - rest));
  if (typed.length === 2 && due === typed[1] + typed[0]) return /^[a-z]+$/i.test(typed);
  if (start === 0 || !/^[a-w]?$/.test(typed) || !/^[a-w]?$/.test(due)) return false;
  if (typed === "") return name.length >= 4;
  return name.length >= 6 && (rest > 0 || (due === "" && typed === name[start - 1]));
}
