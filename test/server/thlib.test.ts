import { describe, expect, test } from "vitest";
import { diagnose } from "../../server/diagnostics/diagnose";
import { Completion } from "../../server/features/completion/completion";
import { rename } from "../../server/features/rename";
import { ALWAYS, completions, expectDiagnostics, fixed, hoverText, including } from "./checks";
import { GAME, open } from "./fixture";

/** THlib's ways, cut down: most members of a boss and a player are set by helpers, and a card's `init` runs in a task. */
const THLIB = GAME.replace(
  "-- file: scripts/main.lua",
  `-- file: THlib/all.lua
COLOR_DEEP_RED, COLOR_RED = 1, 2
MOVE_NORMAL, MOVE_DECEL, MOVE_RANDOM = 0, 2, 3
LAYER_BG, GROUP_ENEMY = -700, 2
default_setting = { keys = { shoot = 90, dash = 68 } }
function KeyIsDown(key) return default_setting.keys[key] end
function task.MoveTo(x, y, t, mode) t = math.floor(t) coroutine.yield() end
img_class = Class(object)
grain_a, ball_mid = Class(img_class), Class(img_class)
bullet = Class(object)
function bullet:init(imgclass, index, stay, destroyable) self.class = imgclass end
straight = Class(bullet)
function straight:init(imgclass, index, stay, x, y, omiga)
  self.x, self.y, self.omiga = x, y, omiga or 0
  bullet.init(self, imgclass, index, stay, true)
end
lstg.var = { lifeleft = 2 }
stage = { group = { PracticeStart = function() return lstg.var.lifeleft, player_list end } }
player_list = {}
local controls = setmetatable({}, { __call = function(class, ...) class.init({}, ...) end })
function controls:init(p) self.player = p p.protect = 120 end
function controls:frame() local p = self.player p.death = p.protect end
player_class = Class(object)
function player_class:init() self.controls = controls(self) player = self end
boss = Class(object)
local function equip(b) b.aura_alpha = 255 end
local function play(b, system)
  local card = b.current_card
  task.New(system, function() card.init(b) end)
  task.New(b, function() card.before(b) end)
end
function boss:init() equip(self) play(self, {}) end
function boss:frame() task.Do(self) self.current_card.frame(self) end
boss.card = {}
function boss.card.New(name, t1, t2, t3, hp)
  if t1 > t2 or t2 > t3 then error("out of order") end
  return { name = name }
end
-- file: scripts/main.lua`,
);
const CARD = `${THLIB}local card = boss.card.New("", 1, 2, 3, 100)\n`;
const MOD = `-- file: root.lua\nlocal card = boss.card.New("", 1, 2, 3, 100)\n`;
const MAKER = `-- file: config.json\n{}\n-- file: main.lua
local function define(it) return { it.init, it.del, it.frame, is_class = true } end\n`;

describe("completion knows", () => {
  test.each([
    ["a card's boss", `${CARD}function card:init() self.$0 end`, ["aura_alpha", "rot"]],
    [
      "it in a task that is still open",
      `${CARD}function card:init()\n  task.New(self, function()\n  self.$0)\nend\nf()`,
      ["aura_alpha"],
    ],
    [
      "it on a line that is not indented",
      `${CARD}function card:init()\ntask.New(self, function() self.$0\nend\nf()`,
      ["aura_alpha"],
    ],
    [
      "it behind a helper",
      `${CARD}local function on(f) function card:init() f(self) end end\non(function(b) b.$0 end)`,
      ["aura_alpha"],
    ],
    ["it in a mod without THlib", `${MOD}function card:init() self.$0 end`, ["rot"]],
    [
      "what helpers give the player",
      `${THLIB}reimu = Class(player_class) function reimu:init() self.__orbs = 4 end player.$0`,
      ["protect", "death", "__orbs", "x"],
    ],
    [
      "a class that a function makes",
      `${MAKER}return define({ init = function(self) self.hp = 1 end, frame = function(self) self.$0 end })`,
      ["hp", "rot"],
    ],
    [
      "numbered sprites",
      `${THLIB}LoadImageGroup("ring", "sheet", 0, 0, 8, 8, 2, 8) Render("$0")`,
      ["ring1", "ring16"],
    ],
  ])("%s", (_, fixture, labels) => expect(completions(fixture)).toEqual(including(...labels)));

  test.each([
    [`New(straight, $0)`, ["ball_mid", "grain_a"]],
    [`New(straight, grain_a, $0`, ["COLOR_DEEP_RED", "COLOR_RED"]],
    [
      `fast = Class(straight) function fast:init(...) straight.init(self, ...) end New(fast, grain_a, C$0)`,
      ["COLOR_DEEP_RED", "COLOR_RED"],
    ],
    [`task.MoveTo(0, 0, 60, $0)`, ["MOVE_NORMAL", "MOVE_DECEL", "false"]],
    [`player.layer = $0`, ["LAYER_BG"]],
    [`ObjList($0)`, ["GROUP_ALL", "GROUP_ENEMY"]],
    [`KeyIsDown("$0")`, ["shoot", "dash"]],
    [
      `SHAPE_RING, SHAPE_FAN = 1, 2 function fire(shape) end fire(SHAPE_FAN) fire($0)`,
      ["SHAPE_RING", "SHAPE_FAN"],
    ],
    [`function fade(how) return how == "open" end fade("close") fade("$0")`, ["close", "open"]],
    [`local card = boss.card.New("", 1, 2, 3) function card:$0`, ["before", "frame", "init"]],
  ])("what comes first in %s", (code, first) => {
    expect(completions(THLIB + code).slice(0, first.length)).toEqual(first);
  });

  test("to cut a long list to what matches", () => {
    const listAt = (typed) => {
      const { script, offset } = open(
        `${GAME}LoadImageGroup("ring", "sheet", 0, 0, 8, 8, 30, 30) Render("${typed}$0")`,
      );
      return new Completion().at(script, offset);
    };
    expect(listAt("").isIncomplete).toBe(true);
    expect(listAt("r899")).toMatchObject({ isIncomplete: false, items: [{ label: "ring899" }] });
  });
});

test("describes THlib's functions, unless the game has made others of them", () => {
  expect(hoverText(`${THLIB}task.Move$0To()`)).toMatch(/Moves the task's owner[^]*`mode`: `MOVE_NORMAL`/);
  expect(hoverText(`${THLIB}function Set$0V2(vector) end`)).not.toContain("speed");
  expect(hoverText(`${CARD}function card:init() print(se$0lf) end`)).toContain("lstg.GameObject<boss>");
});

describe("diagnostics", () => {
  test("of cards follow where the project's THlib runs each callback", () => {
    expectDiagnostics(`${CARD}
function card:before() task.MoveTo(0, 0, 9) end
function card:init() task.Wait(1) task.MoveTo(0, 0, 9) end
--                                ^^^^^^^^^^^^^^^^^^^^ wait-outside-task
function card:frame() task.Wait(1) end
--                    ^^^^^^^^^^^^ wait-outside-task`);
    expectDiagnostics(`${MOD}function card:init() task.Wait(1) end function card:rendr() end
--                                                  ^^^^^ misspelt-callback`);
  });

  test("count the arguments of New, as its init needs them", () => {
    expectDiagnostics(`${THLIB}
New(straight, grain_a, 1, true, 0, 0) New(straight, grain_a, 1, true, unpack({}))
New(straight, grain_a, 1, true, 0, 0, 0, _)
New(straight, grain_a, 1, true, 0)
--  ^^^^^^^^ wrong-arguments
New(straight, COLOR_RED, true, 0, 0, 0)
--            ^^^^^^^^^ wrong-arguments
function go() task.MoveTo(0, 0) end
--                 ^^^^^^ wrong-arguments
local function guarded(a, b, c) if a then print(a + 1) end b = b or 1 if not c then return end return b + c end
guarded()`);
  });

  test("leave deliberate names and globals alone", () => {
    expectDiagnostics(`${THLIB}
function task:Log(text) end task:Log("a")
local vector = {} function vector.length(v) return v.x end vector:length()
function boss:kill() self.protects, self.deathx, self.aura_alpha2 = 1, 2, 3 last = self print(last) end
function count() total = (total or 0) + 1 end
function ask() answer = nil reply() return answer end
function reply() answer = 1 end
function remember(first) if first then origin = 1 end return origin end
print(Color(0xFF000000 + 0x102030), 0x102030)`);
  });

  test.each([
    ["task:Wait(30)", "task.Wait(30)"],
    ["self.rto = 1", "self.rot = 1"],
    ["player.protet = 1", "player.protect = 1"],
    ["print(lstg.var.lifelef)", "print(lstg.var.lifeleft)"],
    ["angle = 1 print(angle)", "local angle = 1 print(angle)"],
    ["self.x, b = 1, 2 print(b)", "local b self.x, b = 1, 2 print(b)"],
    [`boss.card.New("", 60, 2, 5, 100)`, `boss.card.New("", 2, 5, 60, 100)`],
    ["New(straight, COLOR_RED, grain_a, true, 0, 0)", "New(straight, grain_a, COLOR_RED, true, 0, 0)"],
    ["New(bullet, grain_a, 1, true, true, 5, 6)", "New(bullet, grain_a, 1, true, true)"],
    ["local red = 0xFF0000 print(Color(red))", "local red = 0xFFFF0000 print(Color(red))"],
    [
      "local inks = { red = 0xFF0000 } RenderClear(inks.red)",
      "local inks = { red = 0xFFFF0000 } RenderClear(inks.red)",
    ],
  ])("fix %s", (wrong, right) => {
    const inCard = (code) => `function card:before() ${code} end`;
    expect(fixed(CARD + inCard(wrong))).toContain(inCard(right));
  });

  test.each([
    [`New(bullet, "rcie", "red")`, `New(bullet, "rice", "red")`],
    [`New(bullet, "rice", "gren")`, `New(bullet, "rice", "green")`],
    [`New(bullet, "red", "rice")`, `New(bullet, "rice", "red")`],
    [`RenderLabel("Hi", 0, 0, 9, 0x102030)`, `RenderLabel("Hi", 0, 0, 9, 0xFF102030)`],
    [`module("aim")\nprint(1)`, `module("aim", package.seeall)\nprint(1)`],
  ])("fix %s in a sketch", (wrong, right) => expect(fixed(wrong)).toBe(right));

  test("move a wait, and what follows it, into a task", () => {
    expect(
      fixed(`${CARD}function card:init()\n    self.x = 1\n    task.MoveTo(0, 0, 9)\n    self.y = 2\nend`),
    ).toContain(
      "    self.x = 1\n    task.New(self, function()\n        task.MoveTo(0, 0, 9)\n        self.y = 2\n    end)\nend",
    );
  });

  test.each([
    ["local a = 1\nprint()", "print()"],
    ["local a = print()", "print()"],
    ["local a, b = print() a = b", "local _a, b = print() _a = b"],
  ])("fade the unused local of %s", (wrong, right) => {
    expect(diagnose(open(wrong, ALWAYS).script)).toMatchObject([
      { code: "unused-local", severity: 4, tags: [1] },
    ]);
    expect(fixed(wrong, { diagnostics: {} })).toBe(right);
  });
});

test("a mod outside its game knows that game's THlib, and Rename leaves the game alone", () => {
  const game =
    `${THLIB}-- file: THlib.lua\n-- file: launch\n-- file: mod/other/root.lua\nstranger = 1\n`.replaceAll(
      "-- file: ",
      "-- file: game/",
    );
  const inMod = (code) => `${game}-- file: mine/root.lua\nInclude("THlib/all.lua") ${code}`;
  const settings = { ...ALWAYS, thlib: { game: "/project/game" } };
  expect(completions(inMod("New(straight, $0)"), settings).slice(0, 2)).toEqual(["ball_mid", "grain_a"]);
  const { script, offset } = open(inMod("print(grain$0_a, stranger)"), settings);
  expect(diagnose(script).map(({ message }) => message)).toEqual(["'stranger' is not defined."]);
  expect(() => rename(script, offset, "rice")).toThrow(/does not change that game/);
});

test.each([
  [`${THLIB}Inc$0lude("a.lua")`, /Run Card/],
  [`${THLIB}print(player_$0list)`, /Run Card/],
  [`${THLIB}boss.card.N$0ew("", 1, 2, 3)`, /Run Card/],
  [`${MOD}New(stra$0ight)`, /Nothing in this project defines/],
  [`${MOD}_mod_ver$0sion = 4096`, /meant for the game/],
])("refuses to rename a name that is read out of sight (%#)", (fixture, reason) => {
  const { script, offset } = open(fixture, ALWAYS);
  expect(() => rename(script, offset, "other")).toThrow(reason);
});
