import fc from "fast-check";
import { expect, it } from "vitest";
import { createCompiledEngine } from "../../../../runtime/lua/backends/compiled";

const script = createCompiledEngine({ hasGoto: true });
const [clearWhileTraversing] = script.call(
  script.load(
    "return function(t) local n = 0 for k in pairs(t) do t[k] = nil n = n + 1 end return n, next(t) end",
    "=test",
  ),
);

const key = fc.oneof(
  fc.integer({ min: -1, max: 12 }),
  fc.constantFrom(0.5, true, false, "", "1", "12", "__proto__", "constructor", "length"),
  fc.integer({ min: 0, max: 60 }).map((n) => `k${n}`),
);
const writes = fc.array(fc.tuple(key, fc.constantFrom(undefined, undefined, false, 1, "v")), {
  maxLength: 600,
  size: "max",
});

it("holds what a map would, and can be cleared during a traversal", () => {
  fc.assert(
    fc.property(writes, (list) => {
      const table = script.createTable();
      const model = new Map();
      list.forEach(([k, v], i) => {
        table.set(k, v);
        if (v === undefined) model.delete(k);
        else model.set(k, v);
        if (i % 50 === 0) expect([...table.entries()]).toHaveLength(model.size);
      });
      expect(new Map(table.entries())).toEqual(model);
      const border = table.length();
      expect([border === 0 || model.has(border), model.has(border + 1)]).toEqual([true, false]);
      expect(script.call(clearWhileTraversing, table)).toEqual([model.size, undefined]);
    }),
    { seed: 1, numRuns: 150 },
  );
});
