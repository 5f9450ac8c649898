import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { inspected } from "./inspectionHarness";

const FAN = `for i = 1, COUNT do New(shot, "fan" .. i, i, SPEED) end`;
const source = ({ before = "", fan = FAN, count = 3, speed = 1, look = "{}" } = {}) => `
shot = Class()
function shot:init(name, x, speed) self.name, self.x, self.vy, self.look = name, x, speed, ${look} end
COUNT, SPEED = ${count}, ${speed}
function main()
  task.Wait(2)
  ${before}
  ${fan}
end`;

/** At frame 10, with the second shot of the fan marked at frame 5. */
async function edited(engine = "compiled") {
  const game = await inspected({ "main.lua": source() }, 5, { engine });
  const { ask, session, folder, step, objectsOf } = game;
  await ask.assign((await objectsOf("shot"))[1].serial, "self.look.mark", "true");
  await step(5);
  const marked = () =>
    session.look(({ world: { pool } }) => {
      const names: unknown[] = [];
      for (let each = pool.all.first; each; each = each.next)
        if (each.table.get("look")?.get("mark")) names.push(each.table.get("name"));
      return names;
    });
  const save = (changes: Parameters<typeof source>[0]) => {
    writeFileSync(join(folder, "main.lua"), source(changes));
    return session.reload(["main.lua"]);
  };
  return { ...game, marked, save };
}

describe("an edit, after a reload,", () => {
  const OTHERS = `for i = 1, 3 do New(shot, "other" .. i, i, 1) end`;

  it.each([
    ["it moves faster", { speed: 2 }],
    ["its own line has changed", { fan: FAN.replace("SPEED", "2") }],
    [
      "objects of its class are spawned on the line that it had",
      { before: OTHERS, fan: `\n${FAN}`, speed: 2 },
    ],
    ["more are spawned with it", { before: OTHERS, count: 5 }],
  ])("stays with its object when %s", async (_, changes) => {
    const { ask, seen, marked, save } = await edited();
    await save(changes);
    expect(await marked()).toEqual(["fan2"]);
    expect(seen.output).toBe("");
    const [{ serial }] = (await ask.record()).edits;
    expect((await ask.inspect(serial, [])).object.members).toContainEqual(
      expect.objectContaining({ name: "name", text: '"fan2"' }),
    );
  });

  it.each([
    ["nothing has its number", { count: 1 }],
    ["another line's object has its number", { before: OTHERS, count: 1 }],
    ["a later object has its number", { before: "task.Wait(1)" }],
    ["it cannot be told from the others", { count: 5, speed: 2 }],
  ])("is dropped, with a notice, when %s", async (_, changes) => {
    const { ask, seen, marked, save } = await edited();
    await save(changes);
    expect(await marked()).toEqual([]);
    expect(ask.edits()).toEqual([]);
    expect(seen.status.notices).toEqual([
      "The edit “self.look.mark = true” of shot #4 at frame 5 was dropped. That object is no longer found.",
    ]);
  });

  it.each(["compiled", "fengari"])(
    "is dropped if it now fails, and the run goes on, on the %s engine",
    async (engine) => {
      const { ask, seen, save } = await edited(engine);
      await save({ look: "nil" });
      expect(seen.status).toMatchObject({ frame: 10, error: undefined });
      expect(seen.output).toMatch(/was dropped\. It now fails: attempt to index field 'look'/);
      expect(ask.edits()).toEqual([]);
    },
  );
});

describe("the selection, after a reload,", () => {
  const OTHERS = `for i = 1, 3 do New(shot, "other" .. i, i, 1) end`;
  async function selected() {
    const game = await edited();
    await game.ask.removeEdit(game.ask.edits()[0]);
    const { serial } = (await game.objectsOf("shot"))[1];
    await game.ask.setFocus({ selection: serial, isAlwaysShown: false, showsPath: false });
    const nameOf = async (serial: number) =>
      (await game.ask.inspect(serial, [])).object.members.find(({ name }) => name === "name").text;
    return { ...game, serial, nameOf };
  }

  it.each([10, 6])("stays with its object at frame %i of 10", async (frame) => {
    const { session, seen, save, serial, nameOf } = await selected();
    await session.goTo(frame);
    expect(await nameOf(serial)).toBe('"fan2"');
    await save({ before: OTHERS });
    expect(await nameOf(seen.status.reselected.serial)).toBe('"fan2"');
    await save({ speed: 2 });
    expect(seen.status.reselected).toEqual({ serial });
    await save({ speed: 3 });
    expect(seen.status.reselected).toBeUndefined();
    expect(seen.output).toBe("");
  });

  it("is dropped, with a notice, when another object has its number", async () => {
    const { seen, save } = await selected();
    await save({ before: OTHERS, count: 1 });
    expect(seen.status.reselected).toEqual({ serial: undefined });
    expect(seen.status.notices).toEqual([
      "shot #4 is no longer selected, because it was not found after the reload.",
    ]);
  });
});

it("removes one edit and keeps the others", async () => {
  const { ask, seen, step, objectsOf, marked } = await edited();
  const [first, , third] = await objectsOf("shot");
  await ask.edit(first.serial, "lstg.Del(self)");
  await step(3);
  await ask.assign(third.serial, "self.look.mark", "1");
  await step(3);
  expect(ask.edits().map(({ frame }) => frame)).toEqual([5, 10, 13]);

  await ask.removeEdit(ask.edits()[1]);
  expect(await objectsOf("shot")).toHaveLength(3);
  expect(await marked()).toEqual(["fan2", "fan3"]);
  await ask.removeEdit(ask.edits()[0]);
  expect(await marked()).toEqual(["fan3"]);
  expect(seen.status).toMatchObject({ frame: 16, length: 16 });
});

it("assigns what was typed whole, or not at all", async () => {
  const { ask, objectsOf, stateHash } = await inspected({ "main.lua": source() }, 5);
  const [{ serial }] = await objectsOf("shot");
  const before = await stateHash();
  for (const typed of ["1,5", "1，5", "1 5", "7o", "1 self.y = 2", "1; self.y = 2", "1) + (2", "", "-- 1"])
    await expect(ask.assign(serial, "self.x", typed), typed).rejects.toThrow("Type one Lua value");
  expect(await stateHash()).toBe(before);

  await ask.assign(serial, "self.x", "math.max(1,5) -- five");
  expect((await ask.inspect(serial, [])).object.properties[0]).toMatchObject({ name: "x", text: "5" });
});
