import { expect, test } from "vitest";
import { damage, KINDS } from "./damage";

const COPIES = Number(process.env.LUASTG_DAMAGED_COPIES ?? 150);

test.each(Object.entries(KINDS))(
  "a damaged %s is read, or refused by name",
  (title, { samples, open }) => {
    const count = title === "config.json" ? COPIES / 10 : COPIES;
    const names = Array.from({ length: samples.length + count }, (_, i) => `file${i}.dat`);
    const read = open(names);
    for (const [i, sample] of samples.entries()) expect(read(sample, names[i])).toBeUndefined();
    let refused = 0;
    for (const [seed, name] of names.slice(samples.length).entries()) {
      const complaint = read(damage(samples[seed % samples.length], seed), name);
      if (complaint === undefined) continue;
      expect(complaint).toContain(name);
      refused++;
    }
    expect(refused).toBeGreaterThan(0);
  },
  0,
);
