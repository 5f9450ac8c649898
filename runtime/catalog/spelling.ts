/** The candidate that a name is most likely a slip for, if any is close enough. */
export function nearestTo(name: string, candidates: Iterable<string>): string | undefined {
  const wanted = name.toLowerCase();
  const letters = new Set(wanted);
  let limit = name.length < 4 ? 0 : name.length < 7 ? 1 : 2;
  let nearest: string | undefined;
  for (const candidate of candidates) {
    if (candidate === name || Math.abs(candidate.length - name.length) > limit) continue;
    const spelt = candidate.toLowerCase();
    if (countMissing(spelt, letters) > limit) continue;
    const distance = editDistance(wanted, spelt, limit);
    if (distance > limit) continue;
    nearest = candidate;
    limit = distance - 1;
  }
  return nearest;
}

/** Each such letter takes an edit, which rules out most candidates at little cost. */
function countMissing(word: string, letters: Set<string>): number {
  let count = 0;
  for (const letter of word) if (!letters.has(letter)) count++;
  return count;
}

/** Counts insertions, deletions, replacements and swaps of neighbours. Gives up above `limit`. */
function editDistance(a: string, b: string, limit: number): number {
  let common = 0;
  while (common < a.length && a[common] === b[common]) common++;
  const [left, right] = [a.slice(common), b.slice(common)];
  if (left === "" || right === "") return left.length + right.length;
  if (limit === 0) return 1;
  const rests = [
    [1, 0],
    [0, 1],
    [1, 1],
  ];
  if (left[0] === right[1] && left[1] === right[0]) rests.push([2, 2]);
  return 1 + Math.min(...rests.map(([i, j]) => editDistance(left.slice(i), right.slice(j), limit - 1)));
}
