// The answer to each pattern here is known from how it is built.

import { expect, test } from "vitest";
import { requestsOf } from "../../../runtime/session/requests";
import { temporaryFolder } from "../../support/temporaryFolder";
import { modOfCards } from "../../thlib/testGame";
import { holding, openSession, PROJECT, SKETCH, straightRun } from "./harness";

const [SHIFT, LEFT, SHOOT] = [0x10, 0x25, 0x5a];

/** The player starts at (0, 0), with a radius of 1, and its centre stays within 60 of that on each axis. */
const FIELD = `
local world = lstg.world
world.l, world.r, world.b, world.t = -72, 72, -72, 72
player.y, player.a, player.b = 0, 1, 1
local plain = Class(object)
function box(x, y, a, b, vx, vy)
  local made = New(plain)
  made.group, made.rect, made.bound = GROUP_ENEMY_BULLET, true, false
  made.x, made.y, made.a, made.b, made.vx, made.vy = x, y, a, b, vx or 0, vy or 0
  return made
end
function wall(y, speed, gapX, gapWidth)
  return box(gapX - gapWidth / 2 - 200, y, 200, 4, 0, -speed), box(gapX + gapWidth / 2 + 200, y, 200, 4, 0, -speed)
end
function aimed(x, y, radius, speed)
  local made = box(x, y, radius, radius)
  made.rect, made.bound = false, true
  SetV(made, speed, Angle(made, player))
end
`.replaceAll("\n", " ");

async function open(main: string, host = {}) {
  const folder = temporaryFolder({ "main.lua": `${FIELD}\nfunction main() ${main} end` });
  return opened(folder, SKETCH, host);
}

async function opened(folder: string, settings, host = {}) {
  const { session, seen } = await openSession(folder, { settings, host });
  const requests = requestsOf(session);
  await session.goTo(1);
  const query = (frames: number, margin = 0) => ({ isWholeCard: true, frames, margin });
  return {
    session,
    seen,
    requests,
    search: (frames: number, { margin = 0, ...choices } = {}) =>
      requests.findRoute(query(frames, margin), choices),
    /** Plays the route in a game of its own. */
    async replay() {
      await requests.playRoute();
      const { inputs } = session.timeline.runInputs;
      const all = Array.from({ length: inputs.length }, (_, i) => inputs.at(i + 1));
      const { game, output } = straightRun(folder, all, settings);
      return {
        inputs: all,
        output,
        player: game.monitor.player,
        hits: game.monitor.player.table.get("hits"),
      };
    },
    async survey(frames: number) {
      let map = await requests.mapThreats(query(frames));
      while (map.hasNext) map = await requests.confirmSafeSpot();
      const { left, bottom, cellSize, columns } = map.grid;
      const countAt = (x: number, y: number) =>
        map.counts[Math.floor((y - bottom) / cellSize) * columns + Math.floor((x - left) / cellSize)];
      return { ...map, countAt };
    },
  };
}

test("a wall ends every route in the frame in which it comes to the bottom of the field", async () => {
  // Its lower side is at 96 - 4 * frame, and the top of the player's hitbox can get down to -59.
  const { search, replay } = await open("box(0, 100, 400, 4, 0, -4)");
  const found = await search(45, { tries: 10 });
  expect(found).toMatchObject({ survived: false, frames: 39, hit: { frame: 39, file: "main.lua", line: 1 } });
  expect(found.text).toMatch(/ends by frame 39\..*no proof/);
  expect(await replay()).toMatchObject({ hits: 1, inputs: { length: 39 } });
});

test("it follows a moving gap", async () => {
  const { search, replay } = await open(
    "for i = 1, 5 do wall(100, 3, 45 * cos(i * 100), 10) task.Wait(30) end",
  );
  const found = await search(190);
  expect(found).toMatchObject({ survived: true, frames: 191, hit: null });
  // The gap leaves 4 on each side of the hitbox.
  expect(found.clearance).toBeLessThanOrEqual(4);
  expect((await replay()).hits).toBe(0);
});

test("a margin closes a gap that is too narrow for it", async () => {
  const { search } = await open("wall(100, 6, 30, 10)");
  expect((await search(40, { margin: 3 })).clearance).toBeGreaterThanOrEqual(3);
  expect(await search(40, { margin: 4.1, tries: 3 })).toMatchObject({ survived: false });
});

const AIMED_STREAM = "while true do aimed(0, 150, 5, 4) task.Wait(12) end";

test("it keeps ahead of an aimed stream, which no forecast has right", async () => {
  const { search, replay } = await open(AIMED_STREAM);
  expect(await search(200)).toMatchObject({ survived: true, frames: 201 });
  expect((await replay()).hits).toBe(0);
});

test("no second has more key changes than the limit", async () => {
  const { search, replay } = await open(
    "for i = 1, 4 do wall(100, 3, i % 2 * 60 - 30, 24) task.Wait(45) end",
  );
  expect(await search(200, { maxKeyChanges: 2 })).toMatchObject({ survived: true, keyChanges: 2 });
  const { inputs, hits } = await replay();
  const changes = [...inputs.keys()].filter((i) => i > 0 && `${inputs[i].keys}` !== `${inputs[i - 1].keys}`);
  expect(hits).toBe(0);
  expect(changes.filter((frame, i) => changes[i + 2] - frame < 60)).toEqual([]);
});

test("it sees bent lasers, and those that THlib tests in Lua", async () => {
  // Between them they leave only the right end of the top edge.
  const { search, replay } = await open(`
    task.Wait(40)
    local laser, bent = box(-200, -20, 0, 0), BentLaserData()
    laser.l1, laser.l2, laser.l3, laser.w, laser.dw, laser.alpha = 0, 400, 0, 140, 0, 1
    bent:UpdateAllNode(4, { -60, -20, 10, 25 }, { 60, 60, 60, 60 }, 50)
    while true do
      if player.y < 50 or bent:CollisionCheck(player.x, player.y) then player.class.colli(player, laser) end
      task.Wait(1)
    end`);
  expect(await search(60)).toMatchObject({ survived: true });
  const { player, hits } = await replay();
  expect([hits, player.x > 45, player.y > 50]).toEqual([0, true, true]);
});

test("it learns of a hit that only a script knows of", async () => {
  const { search, replay } = await open(
    `task.Wait(50) if player.x < 20 then player.class.colli(player, stage) end`,
  );
  expect(await search(60)).toMatchObject({ survived: true });
  expect((await replay()).hits).toBe(0);
});

test("it goes by the game's own movement: reversed keys, another speed, and a wind", async () => {
  const { search, replay } = await open(`
    player.hspeed, player.lspeed = -3, -1
    wall(160, 3, -40, 8)
    while true do player.x = player.x + 0.5 task.Wait(1) end`);
  expect(await search(90)).toMatchObject({ survived: true });
  expect((await replay()).hits).toBe(0);
});

test("it understands the codes by which a game for Evo binds its keys", async () => {
  const main = `setting = { keys = { left = lstg.Input.Keyboard.Left } } wall(100, 5, -40, 12)`;
  const folder = temporaryFolder({ "main.lua": `${FIELD} function main() ${main} end` });
  const { search } = await opened(folder, { ...SKETCH, flavour: "evo" });
  expect(await search(40)).toMatchObject({ survived: true });
});

test("it taps the shoot key to get past a title, and says so if there never is a player to move", async () => {
  const title = `player.lock = true repeat task.Wait(1) until KeyIsPressed("shoot") player.lock = false wall(100, 3, 40, 12)`;
  const { search, replay } = await open(title);
  expect(await search(150)).toMatchObject({ survived: true, clearance: expect.any(Number) });
  expect((await replay()).inputs.some(({ keys }) => keys.includes(SHOOT))).toBe(true);

  const found = await (await open("Del(player)")).search(40);
  expect(found).toMatchObject({ survived: false, replacesInput: undefined, text: /moved no player/ });
});

test("a hit that comes before the player may move is reported as that hit", async () => {
  const found = await (await open("player.lock = true aimed(0, 30, 4, 3)")).search(40);
  expect(found).toMatchObject({ survived: false, text: expect.stringContaining("is hit by an object from") });
});

test("a script's error ends the search, with a route that leads to it", async () => {
  const { search, requests, session, seen } = await open(`task.Wait(80) error("late")`);
  const found = await search(100);
  expect(found).toMatchObject({
    survived: false,
    frames: 81,
    text: expect.stringMatching(/failed in frame 81/),
  });
  await requests.playRoute();
  await session.goTo(81);
  expect(seen.status.error.message).toMatch(/late/);
});

test("a search that is finished or cancelled leaves the run as it was, and prints nothing", async () => {
  let [clock, onYield] = [0, () => undefined];
  const host = { now: () => (clock += 5), yieldToEventLoop: async () => onYield() };
  const { session, search, seen } = await open(
    `print("once") task.Wait(30) print("later") ${AIMED_STREAM}`,
    host,
  );
  await session.step(holding(LEFT, SHIFT), 20);
  await session.goTo(10);
  const state = () =>
    session.look((game) => [game.frame, game.walkHash(), seen.output, session.timeline.length]);
  const before = await state();

  expect(await search(60)).toMatchObject({ survived: true, from: 10, replacesInput: true });
  expect(await state()).toEqual(before);
  let yields = 0;
  onYield = () => void (++yields === 20 && session.cancel());
  expect(await search(600)).toBeUndefined();
  expect(await state()).toEqual(before);
});

test("in a THlib game it searches the whole card, with the keys that the game has bound", async () => {
  const folder = temporaryFolder(
    modOfCards(`setting.keys.left, setting.keys.right = 65, 68
      card("A", 2, function()
        for x = -192, 192, 8 do
          if math.abs(x - 80) > 12 then New(straight, ball_mid, COLOR_RED, false, x, 0, 4, -90) end
        end
      end)`),
  );
  const practice = { kind: "card", query: "A", invincible: false } as const;
  const { session, search, replay, requests } = await opened(folder, { ...PROJECT, mod: "cards", practice });
  await session.goTo(250);
  const { beganAt, endedAt, events } = await session.look((game) => ({
    ...game.monitor,
    events: [...game.monitor.events],
  }));
  expect(events[0].kind).toBe("hit");

  expect(await search(10)).toMatchObject({
    survived: true,
    from: beganAt,
    frames: endedAt,
    replacesInput: false,
  });
  const { output, inputs } = await replay();
  expect(output).not.toContain("miss");
  expect(inputs.some(({ keys }) => keys.includes(68))).toBe(true);
  await expect(requests.playRoute()).rejects.toThrow("The run has changed");
});

/** For 20 frames, boxes cover all but the places within 5 of (30, -20) on each axis. */
const HIDDEN_SPOT = `task.Wait(5)
  local boxes = { box(-76, 0, 100, 200), box(136, 0, 100, 200), box(0, 86, 200, 100), box(0, -126, 200, 100) }
  task.Wait(20)
  for _, each in ipairs(boxes) do each.colli = false end`;

test("the heat map counts the frames in which a place is threatened, and confirms a hidden safe spot", async () => {
  const { countAt, spots, safeCells, untried } = await (await open(HIDDEN_SPOT)).survey(80);
  expect([countAt(0, 0), countAt(24, -20), countAt(26, -20), countAt(30, -20)]).toEqual([20, 20, 0, 0]);
  // The cells' centres are at even numbers.
  expect({ spots, cells: safeCells.length, untried }).toEqual({
    spots: [{ x: 30, y: -20 }],
    cells: 25,
    untried: 0,
  });
});

test("a place that only looks safe is not confirmed, as an aimed bullet follows the player there", async () => {
  const { countAt, spots, tries } = await (await open(`${HIDDEN_SPOT} aimed(-100, 100, 2, 5)`)).survey(80);
  expect({ count: countAt(30, -16), spots, tries }).toEqual({ count: 0, spots: [], tries: 1 });
});

test("where bullets follow the player and miss, only the very place is confirmed", async () => {
  const { spots, safeCells } = await (
    await open(`${HIDDEN_SPOT} box(player.x - 40, player.y, 2, 2)`)
  ).survey(40);
  expect([spots, safeCells.length]).toEqual([[{ x: 30, y: -20 }], 1]);
});

test.each([
  ["a circle", "b.rect, b.a, b.b = false, 10, 10", 39],
  ["a box's corner", "b.a, b.b = 27, 36", 4],
  ["a turned box", "b.a, b.b, b.rot = 20, 3, Angle(b, player)", 29],
  ["an ellipse's side", "b.rect, b.a, b.b, b.rot = false, 30, 5, Angle(b, player) + 90", 44],
  ["an ellipse's end", "b.rect, b.a, b.b, b.rot = false, 30, 5, Angle(b, player)", 19],
])("the strip has the count of bullets, and the clearance from %s", async (_, shape, clearance) => {
  const { session, requests } = await open(
    `task.Wait(1) local b = box(30, 40, 0, 0) box(0, 900, 1, 1) ${shape}`,
  );
  await session.goTo(2);
  expect(requests.plot(2)).toMatchObject({
    bulletCounts: [0, 2],
    clearances: [null, expect.closeTo(clearance, 3)],
  });
});
