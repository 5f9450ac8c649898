import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { printed, runSketch } from "../sketch/runSketch";

/** On one line, to keep the cases' line numbers. `record` prints frame, x, y, a, v and age. */
const PRELUDE = `
  local columns = require("lstg.columns")
  local parameter, script, cell = columns.parameter, columns.script, columns.cell
  local function round(n) return math.floor(n * 1e4 + 0.5) / 1e4 + 0 end
  local function show(...) local keys = { ... } return columns.output({ spawn = function(c)
    local values = {} for i, key in ipairs(keys) do values[i] = tonumber(c[key]) and round(c[key]) or tostring(c[key]) end
    print(table.concat(values, ",")) end }) end
  local record = columns.output({ spawn = function(c, age) print(stage.timer, c.x, c.y, c.a, c.v, age) end })
`.replaceAll("\n", " ");

const run = (body: string, frames = 30) =>
  printed(`${PRELUDE} function main() ${body} end`, { frames, engine: "compiled" });

describe("the worked examples", () => {
  test("nesting", () => {
    const body = `
      local inner = parameter({ s_n = 2, s_dt = 0, d_a = 180, s_next = { record } })
      parameter({ s_n = 3, s_dt = 10, x = 0, y = 100, a = 0, v = 2, d_a = 15, d_v = 0.5, s_next = { inner }, s_master = stage }):spark()`;
    expect(run(body)).toEqual([
      "0 0 100 0 2 0",
      "0 0 100 180 2 0",
      "10 0 100 15 2.5 0",
      "10 0 100 195 2.5 0",
      "20 0 100 30 3 0",
      "20 0 100 210 3 0",
    ]);
  });

  const FRACTIONAL = "s_n = 4, s_t = -2, s_dt = 1.5, x = 0, y = 0, a = -90, v = 4, d_x = 10";

  test("fractional time", () => {
    expect(run(`parameter({ ${FRACTIONAL}, s_next = record }):spark(stage)`)).toEqual([
      "2 0 0 -90 4 0",
      "4 10 0 -90 4 0.5",
      "5 20 0 -90 4 0",
      "7 30 0 -90 4 0.5",
    ]);
  });

  test("bullets make up for the fraction of a frame that they are late", () => {
    const body = `
      parameter({ ${FRACTIONAL}, s_next = columns.bullet() }):spark(stage)
      task.Wait(10)
      for _, b in ObjList(GROUP_ENEMY_BULLET) do print(b.y) end`;
    expect(run(body).map(Number)).toEqual([2, 3.5, 5, 6.5].map((time) => -4 * (10 - time)));
  });

  test("a matrix, scripts and a moving master", () => {
    const body = `
      columns.matrix({
        { "s_n", nil, 2, 3 },
        { "s_dt", nil, 4, 1 },
        { "x", 0, 0, 0 },
        { "y", 0, 0, 0 },
        { "a", -90, 0, cell.range(-30, 30) },
        { "v", 3, 1, 0 },
        { "s_script", nil, nil, script.follow() },
        output = record,
      }):spark(stage)
      for frame = 0, 9 do stage.x, stage.y = 2 * frame, 120 task.Wait(1) end`;
    expect(run(body)).toEqual([
      "0 0 120 -120 3 0",
      "1 2 120 -90 3 0",
      "2 4 120 -60 3 0",
      "4 8 120 -120 4 0",
      "5 10 120 -90 4 0",
      "6 12 120 -60 4 0",
    ]);
  });
});

test("any chain equals the nested loops that it stands for", () => {
  const twelfths = (min: number, max: number) => fc.option(fc.integer({ min, max }), { nil: undefined });
  const loop = fc.record({
    count: fc.integer({ min: 0, max: 3 }),
    delay: twelfths(-12, 30),
    interval: twelfths(-30, 30),
    step: fc.integer({ min: -9, max: 9 }),
  });
  const chains = fc.sample(fc.array(loop, { minLength: 1, maxLength: 4 }), { seed: 8, numRuns: 300 });

  type Chain = (typeof chains)[number];
  const loops = ([outer, ...inner]: Chain, time: number, x: number): [number, number][] =>
    outer === undefined
      ? [[time, x]]
      : Array.from({ length: outer.count }, (_, done) => {
          const i = (outer.interval ?? 0) < 0 ? outer.count - 1 - done : done;
          return loops(
            inner,
            time + (outer.delay ?? 0) + done * Math.abs(outer.interval ?? 0),
            x + i * outer.step,
          );
        }).flat();
  // A column that is already late cannot give back the frames that an outer one has waited.
  const usable = chains.filter((chain) => chain.slice(1).every(({ delay = 0 }) => delay >= 0));
  const expected = usable.flatMap((chain, id) =>
    loops(chain, 0, 0).map(([time, x]) => {
      const frame = Math.max(0, Math.ceil(time / 12));
      return `${id} ${frame} ${x} ${frame * 12 - time}`;
    }),
  );

  const lua = (chain: Chain) =>
    chain.reduceRight((next, { count, delay, interval, step }) => {
      const times = `s_t = ${delay === undefined ? "nil" : `${-delay} / 12`}, s_dt = ${interval === undefined ? "nil" : `${interval} / 12`}`;
      return `parameter({ s_n = ${count}, ${times}, d_x = ${step}, s_next = ${next} })`;
    }, "out");
  const body = `
    local out = columns.output({ spawn = function(c, age) print(c.id, stage.timer, c.x, round(age * 12)) end })
    ${usable.map((chain, id) => `parameter({ id = ${id}, x = 0, s_next = ${lua(chain)} }):spark(stage)`).join("\n")}`;
  expect(expected.length).toBeGreaterThan(400);
  expect(run(body, 40).sort()).toEqual(expected.sort());
});

test.each([
  [
    "each next column gets a whole loop",
    `s_n = 2, k = 0, d_k = 1, s_dt = 0, s_next = { show("k"), show("k", "k") }`,
    "0 1 0,0 1,1",
  ],
  ["a fractional count is cut", `s_n = 2.7, s_dt = 1, k = 0, d_k = 1, s_next = show("k")`, "0 1"],
  ["a negative count does nothing", `s_n = -1, s_dt = 1, s_next = show("k")`, ""],
  ["s_control names the count", `s_control = "k", k = 2, s_next = show("k")`, "2 2"],
  [
    "only variables go down",
    `k = true, s_own = 1, f = print, d_q = 1, s_next = show("k", "s_own", "f", "q")`,
    "true,nil,nil,nil",
  ],
  ["o_ renames", `k = 1, j = 5, o_k = "j", s_next = show("k", "j")`, "nil,1"],
  [
    "s_image is a default",
    `s_image = "a", s_next = { show("s_image"), parameter({ s_image = "b", s_next = show("s_image") }) }`,
    "a b",
  ],
  [
    "a script can skip a repeat",
    `s_n = 3, k = 0, d_k = 1, s_script = function(_, n, i) n.s_n = i % 2 end, s_next = show("k")`,
    "1",
  ],
  [
    "a change to the current column lasts",
    `s_n = 3, k = 1, s_script = script.multiply("c_k", 2), s_next = show("k")`,
    "1 2 4",
  ],
  [
    "an output may replace spark",
    `k = 3, s_next = columns.output({ spark = function(c) print(c.k) end })`,
    "3",
  ],
  [
    "a whole delay on an output is exact",
    `s_next = columns.output({ s_t = -1, spawn = function(_, age) print(stage.timer, age) end })`,
    "1 0",
  ],
  [
    "a subpattern fires once for each spark",
    `s_n = 2, k = 0, d_k = 1, s_next = columns.subpattern(columns.matrix({ { "k", 9, 0 }, output = show("k") }))`,
    "0 1",
  ],
])("%s", (_, fields, expected) => {
  expect(run(`parameter({ ${fields} }):spark(stage)`).join(" ")).toBe(expected);
});

test("a spark takes a snapshot, and ends with its master", () => {
  const body = `
    local master = New(enemy, "wisp")
    local loop = parameter({ s_n = INFINITE, s_dt = 1, k = 0, d_k = 1, s_next = show("k"), s_master = master })
    loop:spark()
    loop.d_k = 100
    task.Wait(2)
    Del(master)`;
  expect(run(body)).toEqual(["0", "1", "2"]);
});

test.each([
  [`follow()`, "13,24,90 13,24,90 13,24,90"],
  [`offset("x", "y", "r", "i_")`, "5,4,90 5,5,90 5,6,90"],
  [`polar_vec()`, "3,6,90 3,6,90 3,6,90"],
  [`center_at(0, "r", 90, 5, "x", "y", "r", "a")`, "15,24,95 15,24,95 15,24,95"],
  [`rotate("x", "y", "a")`, "-4,3,90 -4,3,90 -4,3,90"],
  [`set("x", "m_x", "i_", 2)`, "10,4,90 12,4,90 14,4,90"],
  [`add("x", "c_r")`, "5,4,90 5,4,90 5,4,90"],
  [`aim("a", 0, "y")`, "3,4,0 3,4,0 3,4,0"],
  [`mirror("a", 10)`, "3,4,90 3,4,-70 3,4,90"],
  [`range("a", -6, 6)`, "3,4,84 3,4,90 3,4,96"],
  [`range_after("a", -6, 6)`, "3,4,88 3,4,92 3,4,96"],
  [`range_before("a", -6, 6)`, "3,4,84 3,4,88 3,4,92"],
  [`range_between("a", -6, 6)`, "3,4,87 3,4,90 3,4,93"],
])("script.%s", (call, expected) => {
  const body = `
    stage.x, stage.y = 10, 20
    parameter({ s_n = 3, x = 3, y = 4, a = 90, r = 2, s_script = script.${call}, s_next = show("x", "y", "a") }):spark(stage)`;
  expect(run(body).join(" ")).toBe(expected);
});

test("random scripts draw from ran, within their limits", () => {
  const body = `
    local scripts = { script.random("u", 2, 5), script.random_on_circle("x", "y", 3), script.random_normal("n", 2), script.random_normal("h", 1, 0) }
    parameter({ s_n = 2000, s_script = scripts, s_next = show("u", "x", "y", "n", "h") }):spark(stage)`;
  const rows = run(body, 1).map((line) => line.split(",").map(Number));
  const mean = (of: (row: number[]) => number) => rows.reduce((sum, row) => sum + of(row), 0) / rows.length;
  expect(
    rows.every(([u, x, y, , h]) => u >= 2 && u <= 5 && Math.abs(Math.hypot(x, y) - 3) < 1e-3 && h >= 0),
  ).toBe(true);
  expect(mean(([u]) => u)).toBeCloseTo(3.5, 0);
  expect(Math.sqrt(mean((row) => row[3] ** 2))).toBeCloseTo(2, 0);
});

test("bullets follow speed curves and turn, and enemies carry chains", () => {
  const body = `
    columns.bullet({ speeds = columns.speed_curve(4, 4, 0, 2, 1), a = 90, s_t = 0.5 }):spark(stage)
    columns.bullet({ v = 2, final_v = 0, ramp = 5, s_image = "gem" }):spark(stage)
    columns.bullet({ v = 1, turn = 90, turn_frames = 1 }):spark(stage)
    local chain = parameter({ s_script = script.follow(), s_next = show("x") })
    columns.enemy({ x = 50, hp = 3, s_chains = { chain } }):spark(stage)
    task.Wait(10)
    for _, b in ObjList(GROUP_ENEMY_BULLET) do print(b.img, round(b.x), round(b.y)) end
    for _, e in ObjList(GROUP_ENEMY) do print(e.img, e.hp) end`;
  expect(run(body)).toEqual(["50", "ball_red 0 13.5", "gem 5 0", "ball_red 1 9", "wisp 3"]);
});

test.each([
  [
    `local c = parameter({ s_name = "ring" }) c.s_next = { parameter({ s_next = c }) } c:spark(stage)`,
    /column 'ring': s_next leads back to it, in a cycle/,
  ],
  [
    `parameter({ s_name = "ring", s_n = "3" }):spark(stage)`,
    /column 'ring': s_n must be a number, got string/,
  ],
  [`parameter({ s_dt = 0/0 }):spark(stage)`, /s_dt must be a number, got NaN/],
  [`parameter({ s_next = { {} } }):spark(stage)`, /s_next\[1\] is not a column/],
  [`parameter({ s_next = { x = 1 } }):spark(stage)`, /s_next must be a column or a list/],
  [`parameter({ s_script = cell.aim() }):spark(stage)`, /s_script\[1\] must be a function/],
  [`parameter({ k = "red", d_k = 1, s_next = record }):spark(stage)`, /k must be a number, got string/],
  [`parameter({ s_n = INFINITE, s_next = record }):spark(stage)`, /an endless s_n needs an s_dt/],
  [`parameter({ s_dt = 1, s_next = record }):spark()`, /s_master is not set/],
  [`columns.output({}):spark(stage)`, /an output needs a spawn function/],
  [
    `columns.matrix({ { "a", 0, "fast" }, names = { "waves" } })`,
    /column 'waves': the cell in row a must hold/,
  ],
  [`script.range("a", {})`, /expected a number or a field's name, got table/],
  [`columns.speed_curve(1, 30)`, /argument 3 of a speed curve must be a speed/],
  [`columns.bullet({ style = "rise" }):spark(stage)`, /unknown bullet style 'rise'/],
])("refuses %s", (body, message) => {
  const { error } = runSketch(`${PRELUDE} function main()\n${body}\nend`, { frames: 2 });
  expect(error).toEqual({ file: "sketch.lua", line: 2, message: expect.stringMatching(message) });
});
