import { readFileSync } from "node:fs";
import { zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import type { RunSettings } from "../../runtime/engine/gameTypes";
import { sceneCallsOf } from "../../runtime/project/thlib/calls";
import type { Practice } from "../../runtime/project/thlib/practice";
import { parseRecording } from "../../runtime/session/recording/format";
import { listScenes, withCalls } from "../../runtime/session/thlib/listing";
import { bootGame, ENGINE_NAMES, failureOf, memoryFiles } from "../runtime/engine/harness";
import { holding, openSession, PROJECT, straightRun } from "../runtime/session/harness";
import { type Files, under, writeFiles } from "../support/files";
import { cachingEngine } from "../support/scriptEngines";
import { temporaryFolder } from "../support/temporaryFolder";
import { GAME, GAME_WITHOUT_MODS, GARDEN } from "./testGame";

const SCRIPT = "mod/it's/cards.lua";

/** Each card prints its tag and the difficulty. */
const HELPERS = `
function define(id, difficulty)
  local class = Class(boss)
  class.name, class.cards, class.difficulty = id, {}, difficulty
  function class:init(cards) boss.init(self, 0, 0, id, cards) end
  _editor_class[id] = class
  return class
end
function add(class, card, tag)
  function card.init() Print("tag", tag, difficulty) end
  if class then table.insert(class.cards, card) end
end
function spell(class, name) add(class, boss.card.New(name, 0, 0, 0.1, 9), name) end`;

const CARDS = `local cirno = define("琪露诺")
add(cirno, boss.card.New("", 0, 0, 0.1, 9), "first")
add(cirno, boss.card.New(
  "冰符", 0, 0, 0.1, 9), "second")
spell(cirno, "Helped")
add(nil, boss.card.New("Loose", 0, 0, 0.1, 9), "loose")
if false then boss.card.New("Never") end
for _, level in ipairs({ "Easy", "Hard" }) do
  local twin = define("twin:" .. level)
  for i = 1, 2 do add(twin, boss.card.New("", 0, 0, 0.1, 9), level .. i) end
end`;

const withMod = (cards = CARDS, more: Files = {}): Files => ({
  ...GAME_WITHOUT_MODS,
  "mod/it's/root.lua": `Include "THlib.lua" Include "helpers.lua" Include "cards.lua"`,
  "mod/it's/helpers.lua": HELPERS,
  [SCRIPT]: cards,
  ...more,
});

const without = (files: Files, path: string) =>
  Object.fromEntries(Object.entries(files).filter(([other]) => other !== path));

describe.each(ENGINE_NAMES)("on the %s engine", (engine) => {
  function list(files: Files, mod?: string) {
    const host = { files: memoryFiles(files), createScriptEngine: cachingEngine(engine) };
    const settings: RunSettings = { flavour: "sub", seed: 0, args: [], missingAssets: "error", mod };
    return listScenes(settings, { ...host, print: () => undefined, log: () => undefined, now: () => 0 });
  }

  function play(files: Files, settings: Partial<RunSettings>, frames = 130) {
    const { step, printed } = bootGame(engine, files, settings);
    for (let i = 0; i < frames; i++) step();
    return printed.map((line) => line.replaceAll("\t", " "));
  }

  /** The tags of the cards that start, or else all that is printed. */
  function start(choice: Partial<Practice>, files = withMod(), mod = "it's") {
    const practice = { kind: "card", invincible: false, ...choice } as Practice;
    const printed = play(files, { mod, practice });
    const tags = printed.filter((line) => line.startsWith("tag ")).map((line) => line.slice("tag ".length));
    return (tags.length > 0 ? tags : printed).join("; ");
  }
  const startStage = (choice: Partial<Practice>) => start({ kind: "stage", ...choice }, GAME, "garden");
  const call = (name: string, index: number, callee?: string) =>
    ({ file: SCRIPT, scene: { kind: "card", name, index, callee } }) as const;

  test.each([
    ["card", "Shell Sign", "scdebugger"],
    ["stage", "Stage 1", "debugger"],
  ] as const)("a %s gets what the author has added to the debugger's menu", (kind, query, script) => {
    const path = `data/THlib/UI/${script}.lua`;
    const addition = `local open = stage_init.init
      function stage_init:init() open(self) lstg.var.shield = 3 end`;
    const files = { ...GAME, [path]: `${GAME[path]}\n${addition}` };
    const choice = { kind, query, setup: `Print("tag", lstg.var.shield)` };
    expect(start(choice, files, "garden")).toBe("3");

    // A recording plays as it was made.
    const stored = JSON.parse(readFileSync("test/cli/recordings/version3.lstgrec", "utf8"));
    const settings = { ...stored.settings, practice: { ...choice, invincible: false } };
    const replayed = [2, 3].map((version) => {
      const { practice } = parseRecording(JSON.stringify({ ...stored, version, settings }), "a").settings;
      return start(practice, files, "garden");
    });
    expect(replayed).toEqual(["nil", "3"]);
  });

  test("a mod starts without the launcher", () => {
    expect(play(GAME, { mod: "garden" }, 2)).toEqual(["menu garden"]);
  });

  test("lists what loops and helpers make, each at the line that tells it from the others", () => {
    const { scenes, players } = list(withMod(), "it's");
    expect(scenes.map(({ id, difficulty, place }) => [id, difficulty, place.file, place.line])).toEqual([
      ["琪露诺#1", undefined, SCRIPT, 2],
      ["冰符", undefined, SCRIPT, 3],
      ["Helped", undefined, SCRIPT, 5],
      ["Loose", undefined, SCRIPT, 6],
      ["twin:Easy#1", "Easy", SCRIPT, 10],
      ["twin:Easy#2", "Easy", SCRIPT, 10],
      ["twin:Hard#1", "Hard", SCRIPT, 10],
      ["twin:Hard#2", "Hard", SCRIPT, 10],
    ]);
    expect(players.map(({ className }) => className)).toEqual(["reimu_player", "marisa_player"]);
  });

  test("each id that is listed starts its own card", () => {
    expect(list(withMod(), "it's").scenes.map(({ id }) => start({ query: id }))).toEqual([
      ...["first 2", "second 2", "Helped 2", "loose 2"],
      ...["Easy1 1", "Easy2 1", "Hard1 3", "Hard2 3"],
    ]);
  });

  test("cards with no name, no boss and one line still have different ids", () => {
    const files = withMod(`for i = 1, 2 do add(nil, boss.card.New("", 0, 0, 1, 9), i) end`);
    expect(list(files, "it's").scenes.map(({ id }) => start({ query: id }, files))).toEqual(["1 2", "2 2"]);
  });

  test.each([
    [{ query: "cards.lua:3" }, "second 2"],
    [{ query: "mod\\it's\\CARDS.lua:5", difficulty: "lunatic" }, "Helped 4"],
    [{ query: "twin:Easy#2", difficulty: "Hard" }, "Hard2 3"],
    [{ query: "琪露诺", wholeBoss: true }, "first 2; second 2; Helped 2"],
    [{ query: "Helped", wholeBoss: true }, "first 2; second 2; Helped 2"],
    [{ query: "twin", wholeBoss: true, difficulty: "Hard" }, "Hard1 3; Hard2 3"],
    [{ ...call("Helped", 0, "spell"), difficulty: "Easy" }, "Helped 1"],
    [{ ...call("", 4), id: "twin:Easy#2", difficulty: "Hard" }, "Hard2 3"],
    [{ ...call("", 0), difficulty: "Of another mod" }, "first 2"],
  ])("starts %j", (choice, expected) => {
    expect(start(choice)).toBe(expected);
  });

  test.each([
    [{ query: "Stage 1@Hard" }, "Stage 1@Hard reimu_player 100"],
    [{ query: "Stage 1" }, "Stage 1@Normal reimu_player 100"],
    [{ query: "Stage 1@Easy", difficulty: "Hard", power: 0 }, "Stage 1@Hard reimu_player 0"],
    [{ query: "stages.lua:44", difficulty: "1", player: "marisa_player" }, "Stage 1@Easy marisa_player 100"],
  ])("starts the stage %j", (choice, expected) => {
    expect(startStage(choice)).toContain(`stage ${expected}`);
  });

  test("the set-up runs last, and sees invincibility", () => {
    const setup = `Print("tag", cheat, lstg.var.player_name) difficulty = 7`;
    expect(start({ query: "Loose", invincible: true, setup })).toBe("true reimu_player; loose 7");
  });

  test("the default player is the mod's own, if that is a class", () => {
    const setup = `Print("tag", lstg.var.player_name)`;
    const team = `${CARDS} table.insert(player_list, { "Duo", "reimu_player+marisa_player" })`;
    const own = `${team} own = Class(reimu_player) own.speed = 1 table.insert(player_list, 1, { "Own", "own" })`;
    expect([team, own].map((cards) => start({ query: "Loose", setup }, withMod(cards)))).toEqual([
      "reimu_player; loose 2",
      "own; loose 2",
    ]);
  });

  test("a card is found again after it has moved or been renamed", () => {
    const moved = withMod(`\n\nspell(nil, "New")\nboss.card.New("Newer", 0, 0, 1, 9)\n${CARDS}`);
    expect(start(call("冰符", 1), moved)).toBe("second 2");
    expect(start(call("Helped", 0, "spell"), moved)).toBe("Helped 2");
    expect(start(call("Old name", 1))).toBe("second 2");
  });

  test("a card is found in a script that the mod loads by hand, under another name", () => {
    const root = `Include "THlib.lua" Include "helpers.lua" loadstring(LoadTextFile("cards.lua"), "@cards.lua")()`;
    expect(start(call("冰符", 1), withMod(CARDS, { "mod/it's/root.lua": root }))).toBe("second 2");
  });

  test("a script that only a stage would load is loaded for its card", () => {
    const files = withMod(CARDS, { "mod/it's/late.lua": `spell(nil, "Late")` });
    expect(start({ query: "late.lua:1" }, files)).toBe("Late 2");
  });

  test("a boss that ignores the cards that it is given still plays the one that is asked for", () => {
    const stubborn = `${CARDS} function cirno:init() boss.init(self, 0, 0, "", cirno.cards) end`;
    expect(start({ query: "Helped" }, withMod(stubborn))).toBe("Helped 2");
  });

  test("a mod in a zip is listed and run, also as its game's only mod", () => {
    const files = { ...GAME_WITHOUT_MODS, "mod/garden.zip": zipSync(GARDEN as Record<string, Uint8Array>) };
    expect(list(files).scenes.at(6)).toMatchObject({
      id: "Shell Sign",
      place: { file: "mod/garden.zip/bosses.lua", line: 36 },
    });
    expect(start({ query: "bosses.lua:36" }, files, "garden")).toContain("card Snail Shell Sign");
  });

  test("a game that has its stages in itself needs no mod", () => {
    const files = { ...GAME_WITHOUT_MODS, ...under("data", GARDEN) };
    const practice = { kind: "stage", query: "Stage 1@Hard", invincible: false } as const;
    expect(list(files).scenes).toHaveLength(9);
    expect(play(files, { practice })).toContain("stage Stage 1@Hard reimu_player 100");
  });

  test("a mod's folder runs in a game that looks only for a zip, and that has no title screen", () => {
    const core = String(GAME["data/core.lua"]).replace(/lstg.FileManager.AddSearchPath.*/, "");
    const files = withMod(`${CARDS} stage.stages.menu = nil`, { "data/core.lua": core });
    expect(start({ query: "Helped" }, files)).toBe("Helped 2");
  });

  test("a mod that loads behind a loading screen is waited for", () => {
    const root = `Include "THlib.lua"
      stage.New("loading", true, true).frame = function(self)
        self.count = (self.count or 0) + 1
        if self.count == 5 then require "helpers" require "cards" end
      end`;
    expect(start({ query: "Helped" }, withMod(CARDS, { "mod/it's/root.lua": root }))).toBe("Helped 2");
  });

  test("a fork without THlib's debugger runs a card on its boss, or else in the game's own stage", () => {
    const debugger_ = "data/THlib/UI/scdebugger.lua";
    expect(start({ query: "冰符" }, without(withMod(), debugger_))).toBe("second 2");
    // Such a fork's cards may inherit from the class.
    const root = `${GARDEN["root.lua"]} boss.card.New("Loose", 0, 0, 1, 9)
      setmetatable(_editor_class.snail.cards[1], { __index = boss })`;
    const files = without({ ...GAME, "mod/garden/root.lua": root }, debugger_);
    expect(start({ query: "Loose", difficulty: "Easy" }, files, "garden")).toContain("card Snail Loose");
  });

  test.each([
    [call("Never", 3), `${SCRIPT}:7 did not run, so its card does not exist`],
    [call("Gone", 9), `${SCRIPT} no longer has the card 'Gone'`],
    [{ query: "Nope" }, "no card 'Nope'. It has:\n  card   琪露诺#1"],
    [{ query: "Loose", wholeBoss: true }, "'Loose' is not among the cards of any boss"],
    [{ query: "Loose", difficulty: "Hrad" }, "no difficulty 'Hrad'. It has Easy, Normal, Hard"],
    [{ query: "Loose", player: "sakuya" }, "no player 'sakuya'; it has reimu_player, marisa_player"],
  ])("says what is wrong with %j", (choice, message) => {
    expect(failureOf(() => start(choice)).message).toContain(message);
  });

  test("a recording of version 1 starts as it did: with no difficulty, and at the first of a loop", () => {
    const settings = { flavour: "sub", seed: 0, args: [], missingAssets: "error", mod: "it's" };
    const text = JSON.stringify({
      ...{ format: "luastg-recording", version: 1, frames: 0, inputs: [], edits: [], checks: {} },
      settings: { ...settings, practice: { ...call("", 4), invincible: false } },
    });
    expect(play(withMod(), parseRecording(text, "old.lstgrec").settings)).toContain("tag Easy1 nil");
  });

  test("the calls that get a lens follow the text, and take in a helper once it has made a card", () => {
    const made = withCalls(list(withMod(), "it's").scenes, memoryFiles(withMod()));
    const lines = (text: string, known = made) =>
      sceneCallsOf(Buffer.from(text).toString("latin1"), known).map(({ call, scenes }) => [
        call.firstLine,
        scenes.length,
      ]);
    expect(lines(CARDS, []).map(([line]) => line)).toEqual([2, 3, 6, 7, 10]);
    expect(lines(`spell(nil, "New")\n${CARDS}\nlocal half = `)).toEqual([
      [1, 0],
      [3, 1],
      [4, 1],
      [6, 1],
      [7, 1],
      [8, 0],
      [11, 4],
    ]);
  });
});

test("an edit to a later card of a boss that was started by its call replays only that card", async () => {
  const cardsOf = (tag: string, above = "") => `local cirno = define("Cirno")
function unused() ${above} end
add(cirno, boss.card.New("First", 0, 0, 3, 9), "first")
local second = boss.card.New("Second", 0, 0, 3, 9)
function second.init() Print("tag", "${tag}") end
table.insert(cirno.cards, second)`;
  const folder = temporaryFolder(withMod(cardsOf("old")));
  const scene = { kind: "card", name: "First", index: 0 } as const;
  const practice = { file: SCRIPT, scene, wholeBoss: true, invincible: false };
  const settings = { ...PROJECT, mod: "it's", practice };
  const { session, seen } = await openSession(folder, { settings });
  await session.goTo(230);
  writeFiles(folder, { [SCRIPT]: cardsOf("new", "\n\n") });
  await session.reload([SCRIPT]);
  expect([seen.games, session.timeline.framesRun]).toEqual([1, 230 + 110]);
  expect(seen.output).toContain("tag\tnew");

  // Its first frames are played again from a snapshot that has the old lines.
  await session.goTo(50);
  const { game } = straightRun(folder, Array(50).fill(holding()), settings);
  expect(await session.look((each) => each.walkHash())).toBe(game.walkHash());
});
