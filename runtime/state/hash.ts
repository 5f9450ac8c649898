import { Hasher } from "./hasher";
import { Contents, isObject, layoutOf } from "./layouts";

/** A checksum of all that can be reached from a root, and of how those objects refer to each other. */
export function hashOf(root: object): string {
  const hasher = new Hasher();
  // An object is known by the order in which the walk met it.
  const numbers = new Map<object, number>([[root, 0]]);
  const out = new Contents();
  for (const object of numbers.keys()) {
    const layout = layoutOf(object);
    out.count = 0;
    if (layout.describe) layout.describe(object, out);
    else layout.read(object, out);
    hasher.word(out.count);
    for (let i = 0; i < out.count; i++) {
      const value = out.values[i];
      if (isObject(value)) {
        if (!numbers.has(value)) numbers.set(value, numbers.size);
        hasher.word(1).word(numbers.get(value) as number);
      } else if (typeof value === "number") hasher.word(2).number(value);
      else if (typeof value === "string") hasher.word(3).text(value);
      else if (typeof value === "bigint") hasher.word(4).text(String(value));
      // JavaScript functions hold no state, so one counts like any other.
      else hasher.word(value === undefined ? 5 : value ? 6 : 7);
    }
  }
  return hasher.toString();
}
