import fc from "fast-check";
import { expect, it } from "vitest";
import { outputOf, outputOfLuajit, VARIANTS } from "./harness";

const index = fc.oneof({ arbitrary: fc.nat(12), weight: 3 }, { arbitrary: fc.nat(90), weight: 1 });
const key = fc.oneof(
  { arbitrary: index.map(String), weight: 6 },
  {
    arbitrary: fc.constantFrom("-1", "-2", "0.5", "true", "'a'", "'b'", "'1'", "1000", "2^31", "-zero"),
    weight: 1,
  },
);
const value = fc.constantFrom("1", "1", "false", "nil");
const range = fc
  .tuple(index, index, fc.constantFrom(1, 1, 2, 3))
  .map(([a, b, step]) => [a, b, a > b ? -step : step]);

const construction = fc.oneof(
  fc.constantFrom("{}", "new(40, 0)", "new(100, 4)", "{unpack({1, nil, 3, nil, 5}, 1, 5)}"),
  // The keys are above the positional ones, as a repeated key has no defined value.
  fc
    .tuple(
      fc.array(fc.constantFrom("1", "zero", "nil"), { maxLength: 6 }),
      fc.shuffledSubarray([0, 7, 8, 9, 12]),
    )
    .map(([items, keys]) => `{${[...keys.map((k) => `[${k}] = 1`), ...items]}}`),
  fc.shuffledSubarray([0, 1, 2, 3, 4, 5, 6, 7, 8]).map((keys) => `{${keys.map((k) => `[${k}] = 1`)}}`),
);

const step = fc.oneof(
  { arbitrary: fc.tuple(key, value).map(([k, v]) => `t[${k}] = ${v}`), weight: 6 },
  { arbitrary: fc.tuple(range, value).map(([r, v]) => `for i = ${r} do t[i] = ${v} end`), weight: 3 },
  { arbitrary: fc.tuple(index, index, index).map((places) => `table.move(t, ${places})`), weight: 1 },
  {
    arbitrary: fc.constantFrom(
      "if isList(t) then table.insert(t, 1) end",
      "if isList(t) then table.insert(t, 1, 1) end",
      "if isList(t) then table.remove(t) end",
      "if isList(t) then table.remove(t, 1) end",
      "for k in pairs(t) do t[k] = nil end",
      "for k in next, t do if type(k) == 'number' and k % 3 == 0 then t[k] = nil else t[k] = 2 end end",
      "for i = 1, 9 do t['k' .. i] = i end",
      "clear(t)",
    ),
    weight: 3,
  },
);

const program = fc
  .tuple(construction, fc.array(step, { minLength: 12, maxLength: 12 }))
  .map(([table, steps]) => `run(function() local t = ${[table, ...steps, "end)"].join(" show(t)\n")}`);

/** Each line has the size of the array part, which LuaJIT's serialization gives away, and then the keys. */
const SOURCE = `
local new, clear, encode, zero = require("table.new"), require("table.clear"), require("string.buffer").encode, 0
local function run(f) f() end
-- With holes, the length is not defined.
local function isList(t)
  local count = 0
  while t[count + 1] ~= nil do count = count + 1 end
  for k in pairs(t) do if type(k) == "number" and k > count then return false end end
  return true
end
local function show(t)
  local tag, size = encode(t):byte(1, 2)
  local keys, byNext = {}, nil
  for k, v in pairs(t) do
    byNext = next(t, byNext)
    assert(k == byNext and v == t[k])
    keys[#keys + 1] = type(k) == "string" and "'" .. k or tostring(k)
  end
  print(tag >= 10 and size or 0, unpack(keys))
end
${fc.sample(program, { seed: 1, numRuns: Number(process.env.LUA_PROGRAMS ?? 250) }).join("\n")}`;

const linesOf = (output: string) =>
  output
    .trimEnd()
    .split("\n")
    .map((line) => line.split("\t"));
const isIndexBelow = (size: number) => (key: string) => /^\d+$/.test(key) && Number(key) < size;

it.each(VARIANTS)("pairs and next start with LuaJIT's array part, on the %s engine", (variant) => {
  const expected = linesOf(outputOfLuajit(SOURCE)).map(([size, ...keys]) => ({
    arrayPart: keys.slice(0, keys.filter(isIndexBelow(Number(size))).length).join(),
    count: keys.filter(isIndexBelow(Number(size))).length,
    all: keys.toSorted().join(),
  }));
  const actual = linesOf(outputOf(variant, SOURCE)).map(([, ...keys], i) => ({
    arrayPart: keys.slice(0, expected[i].count).join(),
    count: expected[i].count,
    all: keys.toSorted().join(),
  }));
  expect(expected.filter(({ count }) => count > 3).length).toBeGreaterThan(expected.length / 3);
  expect(actual).toEqual(expected);
});

it.each(VARIANTS)("many scattered integers ascend as they come and go, on the %s engine", (variant) => {
  const source = `local t, count, key = {}, 0, 1
    for round = 1, 60 do
      for _ = 1, round % 2 * 200 + 3 do
        key = key * 75 % 1009
        count, t[key * 3] = count + (t[key * 3] and -1 or 1), not t[key * 3] or nil
      end
      local seen, last = 0, -1
      for k in pairs(t) do assert(k > last) seen, last = seen + 1, k end
      assert(seen == count)
    end
    print(count)`;
  expect(outputOf(variant, source)).toBe(outputOfLuajit(source.replace("assert(k > last)", "")));
});

it.each(VARIANTS)("the keys come in the order that the manual gives, on the %s engine", (variant) => {
  const source = `local t = {}
    for _, k in ipairs { -1, "b", 900, true, 2, 0.5, "a", 70, "7", 0, 1 } do t[k] = true end
    for k in pairs(t) do io.write(tostring(k), " ") end`;
  expect(outputOf(variant, source)).toBe("0 1 2 70 900 b a -1 true 0.5 7 ");
});
