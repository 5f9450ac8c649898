import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import type { ScriptEngineName } from "../../runtime/lua/scriptEngine";
import { reportPlay } from "../../runtime/session/playtest/playReport";
import { parseRecording } from "../../runtime/session/recording/format";
import { bootGame, ENGINE_NAMES } from "../runtime/engine/harness";
import { holding, openSession, PROJECT } from "../runtime/session/harness";
import { writeFiles } from "../support/files";
import { temporaryFolder } from "../support/temporaryFolder";
import { CARDS, modOfCards } from "./testGame";

const SHOOT = 0x5a;

/** The player stands at (0, -176). A bullet from `drop` is 100 above it and falls 10 a frame. */
const LIBRARY = `
function drop() return New(straight, ball_mid, COLOR_RED, false, 0, -76, 10, -90) end
laser = Class(object)
function laser:init() self.group, self.colli = GROUP_ENEMY_BULLET, false end
function laser:frame() if self.timer >= 5 and self.timer < 50 then player.class.colli(player, self) end end
_bullet_shooter = Class(object)
function _bullet_shooter:init(body) task.New(self, body) end
function _bullet_shooter:frame() task.Do(self) end
function group(action) New(_bullet_shooter, function() task.Wait(5) drop() task.Wait(5) action() end) end
`;

function withLibrary(cards: string) {
  const files = modOfCards(cards);
  return { ...files, "data/THlib/enemy.lua": files["data/THlib/enemy.lua"] + LIBRARY };
}

function play(
  cards: string,
  frames: number,
  choices = {},
  keys: number[] = [],
  engine: ScriptEngineName = "compiled",
) {
  const practice = { kind: "card", query: "A", invincible: false, ...choices } as const;
  const run = bootGame(engine, withLibrary(cards), { mod: "cards", practice });
  for (let i = 0; i < frames; i++) run.step({ keys });
  const { monitor } = run.game;
  const report = reportPlay(run.game);
  const lives = () => run.game.script.globals.get("lstg").get("var").get("lifeleft");
  const times = report.hits.map(({ frame }) => frame - monitor.beganAt);
  return { ...run, ...report, monitor, lives, times, kinds: report.events.map(({ kind }) => kind) };
}

const THREE_BULLETS = `card("A", 9, function()
    drop() task.Wait(30)
    drop() task.Wait(150)
    drop()
  end)`;

test.each(ENGINE_NAMES)(
  "a hit names the line that made the bullet, and a protected player is not hit (%s)",
  (engine) => {
    const { hits, times, printed } = play(THREE_BULLETS, 330, {}, [], engine);
    expect(hits).toMatchObject([2, 4].map((line) => ({ file: CARDS, line, bullet: "mid2" })));
    expect(times[1] - times[0]).toBe(180);
    expect(printed.filter((line) => line === "miss")).toHaveLength(2);
  },
);

test("an invincible player is hit once by each bullet, and once by a laser", () => {
  const { hits, lives } = play(THREE_BULLETS, 330, { invincible: true });
  expect([hits.map(({ line }) => line), lives()]).toEqual([[2, 3, 4], 7]);
  const lasers = play(`card("A", 9, function()\nNew(laser) end)`, 200, { invincible: true });
  expect(lasers.hits).toMatchObject([{ file: CARDS, line: 2, bullet: "laser" }]);
});

test("a bullet that THlib fires later has the line of its group, unless the mod's own function makes it", () => {
  const cards = `card("A", 9, function()
    group(function()
      drop() end) end)`;
  expect(play(cards, 200, { invincible: true }).hits).toMatchObject(
    [2, 3].map((line) => ({ file: CARDS, line })),
  );
});

test("no script kills an invincible player, except in a recording from before that was so", () => {
  const cards = `card("A", 9, function()
      player.death = 0 task.Wait(10)
      player.death = 100 task.Wait(130)
      Print("death", player.death) lstg.var.lifeleft = lstg.var.lifeleft - 1
    end)`;
  const now = play(cards, 300, { invincible: true });
  // The card's task runs in the boss, which THlib has made.
  expect(now.hits).toMatchObject([{ bullet: "enemy" }, { bullet: null, file: null }]);
  expect([now.printed.at(-1), now.lives()]).toEqual(["death\t0", 7]);

  const stored = JSON.parse(readFileSync("test/cli/recordings/version3.lstgrec", "utf8"));
  stored.settings.practice = { kind: "card", query: "A", invincible: true };
  const then = play(cards, 300, parseRecording(JSON.stringify(stored), "a").settings.practice);
  expect([then.printed.at(-1), then.lives()]).toEqual(["death\t100", 6]);
});

test.each([
  ["timeout", `card("A", 1, function() end)`, []],
  ["capture", `card("A", 3, function(self) self.x, self.y = 0, 0 end)`, [SHOOT]],
  ["defeat", `card("A", 3, function(self) drop() task.Wait(20) self.hp = 0 end)`, []],
  ["capture", `card("A", 1, function() end).t1 = 60`, []],
])("a card ends in a %s", (kind, cards, keys) => {
  const { events, monitor } = play(cards, 300, {}, keys);
  expect(events[0]).toEqual({ frame: monitor.endedAt, kind, card: "A" });
  if (kind === "timeout") expect(monitor.endedAt - monitor.beganAt).toBe(60);
});

test("the game is over with the last life, unless the lives are endless", () => {
  const cards = `card("A", 9, function() lstg.var.lifeleft = 0 task.Wait(5) drop() end)`;
  const { gameOver, hits, kinds } = play(cards, 200);
  expect([gameOver, kinds]).toEqual([hits[0].frame, ["gameOver"]]);
  expect(play(cards, 200, { hasEndlessLives: true })).toMatchObject({ gameOver: null, hits, kinds: [] });
});

test.each(ENGINE_NAMES)(
  "an object that starts the player's death itself is the bullet, also after a restore (%s)",
  (engine) => {
    const cards = `trap = Class(object) function trap:frame() if self.timer == 20 then player.death = 100 Del(self) end end
    card("A", 9, function() player.death = 0
      New(trap) end)`;
    const { game, step } = play(cards, 10, {}, [], engine);
    const snapshot = game.snapshot();
    const futures = [1, 2].map(() => {
      game.restore(snapshot);
      for (let i = 0; i < 30; i++) step();
      return reportPlay(game).hits;
    });
    expect(futures).toMatchObject([1, 2].map(() => [{ file: CARDS, line: 3, bullet: "trap" }]));
  },
);

test.each([
  [
    "makes an instance of each stage",
    "data/lib/stage.lua",
    "entered = stage.next_stage",
    "entered = setmetatable({}, { __index = stage.next_stage })",
  ],
  ["has no current_card", "data/THlib/boss.lua", "current_card", "playing"],
])("the ends of a card and a stage are seen in a THlib that %s", (_, path, before, after) => {
  const files = modOfCards(`card("A", 0.5, function() end)`);
  files[path] = String(files[path]).replaceAll(before, after);
  const practice = { kind: "card", query: "A", invincible: false } as const;
  const { game, step } = bootGame("compiled", files, { mod: "cards", practice });
  for (let i = 0; i < 60; i++) step();
  expect(game.monitor.events.map(({ kind }) => kind)).toEqual(["timeout", "stageEnd"]);
});

test("a restore takes hits back, and they happen again", () => {
  const { game, step } = play(THREE_BULLETS, 1);
  const snapshot = game.snapshot();
  const future = () => {
    for (let i = 0; i < 150; i++) step();
    return [reportPlay(game).hits.length, game.walkHash()];
  };
  const first = future();
  game.restore(snapshot);
  expect(game.monitor.events).toEqual([]);
  expect(future()).toEqual([1, first[1]]);
});

test("in a sketch, a graze is no hit", () => {
  const source = `function main()
      New(bullet, "rice", "red", 14, -100, 4, -90)
      New(bullet, "rice", "blue", 0, -100, 4, -90)
      New(bullet, "rice", "red", -14, -100, 4, -90)
    end`;
  const { game, step } = bootGame("compiled", { "a.lua": source }, { sketch: "a.lua" });
  for (let i = 0; i < 40; i++) step();
  expect(reportPlay(game).hits).toMatchObject([{ file: "a.lua", line: 3 }]);
  expect(game.monitor.player.table.get("graze")).toBeGreaterThan(1);
});

test("the timeline keeps the hits that lie ahead, follows their lines, and forgets those that are taken over", async () => {
  const cards = `card("A", 9, function()\ndrop() task.Wait(30)\ndrop() end)`;
  const folder = temporaryFolder(withLibrary(cards));
  const practice = { kind: "card", query: "A", invincible: true } as const;
  const { session } = await openSession(folder, { settings: { ...PROJECT, mod: "cards", practice } });
  const marks = () => session.timeline.events.from(0);
  await session.step(holding(), 150);
  await session.goTo(marks()[0].frame);
  expect(marks()).toMatchObject([{ line: 2 }, { line: 3 }]);
  writeFiles(folder, { [CARDS]: `\n${cards}` });
  await session.reload([CARDS]);
  await session.goTo(150);
  expect(marks()).toMatchObject([{ line: 3 }, { line: 4 }]);
  await session.goTo(marks()[0].frame);
  await session.takeOver();
  expect(marks()).toMatchObject([{ line: 3 }]);
});
