import { createContext, runInContext } from "node:vm";
import { expect, test } from "vitest";
import { damage, KINDS } from "./damage";

const COPIES = Number(process.env.LUASTG_DAMAGED_COPIES ?? 150);
const MS_FOR_ONE_COPY = 20_000;

const context = createContext();

/** A test's own timeout cannot end a loop that never yields, which is the main danger of a damaged file. */
function withinTimeLimit<Result>(work: () => Result): Result {
  return runInContext("work()", Object.assign(context, { work }), { timeout: MS_FOR_ONE_COPY });
}

test.each(Object.entries(KINDS))(
  "a damaged %s is read, or refused by name",
  (title, { samples, open, complaint: expected }) => {
    const count = title === "config.json" ? COPIES / 10 : COPIES;
    const names = Array.from({ length: samples.length + count }, (_, i) => `file${i}.dat`);
    const read = open(names);
    for (const [i, sample] of samples.entries()) expect(read(sample, names[i])).toBeUndefined();
    let refused = 0;
    for (const [seed, name] of names.slice(samples.length).entries()) {
      const complaint = withinTimeLimit(() => read(damage(samples[seed % samples.length], seed), name));
      if (complaint === undefined) continue;
      expect(complaint).toMatch(expected ?? name);
      refused++;
    }
    expect(refused).toBeGreaterThan(0);
  },
  COPIES * 1000,
);
