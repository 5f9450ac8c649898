import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { installMod, locateGame, nearbyHosts } from "../../client/project/locateGame";
import { ProjectFolder } from "../../client/project/projectFolder";
import type { Practice } from "../../runtime/engine/gameTypes";
import { findPlayers, listScenes } from "../../runtime/project/thlib/mods";
import { bootGame, ENGINE_NAMES, failureOf, memoryFiles } from "../engine/harness";
import { lstg } from "../lstg";
import { temporaryFolder } from "../temporaryFolder";
import { HOST_GAME, MOD, under } from "./miniThlib";

const CARDS = "mod/it's/cards.lua";
const INSTALLED = { ...HOST_GAME, ...under("mod/it's", MOD) };

describe.each(ENGINE_NAMES)("%s engine", (engine) => {
  function start(scene: Practice["scene"] | undefined, more: Partial<Practice> = {}, files = INSTALLED) {
    const practice = scene && { file: CARDS, scene, invincible: false, ...more };
    const { step, printed } = bootGame(engine, files, { mod: "it's", practice });
    step();
    return printed.join().replaceAll("\t", " ");
  }
  const card = (name: string, index: number) => ({ kind: "card", name, index }) as const;

  test("a mod starts without the launcher", () => {
    expect(start(undefined)).toBe("title of it's");
  });

  test("a card starts with its boss and the first player, without a menu", () => {
    expect(start(card("", 0))).toBe("Cirno 10 reimu_player false nil");
    expect(start(card("Loose", 2))).toBe("plain 30 reimu_player false nil");
  });

  test("a stage starts with the chosen player, invincibility and set-up", () => {
    const choices = { player: "marisa_player", invincible: true, setup: "lstg.var.rank = 3" };
    expect(start({ kind: "stage", name: "One@Easy", index: 0 }, choices)).toBe(
      "One@Easy marisa_player true 3",
    );
  });

  test("a mod's own player comes first", () => {
    const own = `${MOD["cards.lua"]} table.insert(player_list, { "Own", "own", "O" })`;
    expect(start(card("", 0), {}, { ...INSTALLED, [CARDS]: own })).toContain(" own ");
  });

  test("a card is found again after it has moved or been renamed", () => {
    const moved = `\n\nboss.card.New("New", 1)\n${MOD["cards.lua"]}`;
    expect(start(card("冰符", 1), {}, { ...INSTALLED, [CARDS]: moved })).toMatch(/^Cirno 20/);
    expect(start(card("Old name", 1))).toMatch(/^Cirno 20/);
  });

  test.each([
    [card("Never", 3), {}, `${CARDS}:8 did not run, so its card does not exist`],
    [card("Gone", 9), {}, `${CARDS} no longer has the card 'Gone'`],
    [card("", 0), { player: "sakuya" }, "no player 'sakuya'; it has reimu_player, marisa_player"],
  ])("says what is wrong with %j %j", (scene, more, message) => {
    expect(failureOf(() => start(scene, more)).message).toContain(message);
  });
});

test("lists the scenes that a mod makes as it loads, and the players that it can use", () => {
  const files = memoryFiles({ ...INSTALLED, "mod/other/root.lua": `AddPlayerToPlayerList("No", "no")` });
  expect(listScenes(files, "it's").map(({ name, boss, firstLine }) => [name, boss, firstLine])).toEqual([
    ["", "琪露诺", 2],
    ["冰符", "琪露诺", 4],
    ["Loose", undefined, 7],
    ["Never", undefined, 8],
    ["One@Easy", undefined, 10],
  ]);
  expect(findPlayers(files, "it's").map(({ className }) => className)).toEqual([
    "reimu_player",
    "marisa_player",
  ]);
});

test("a path in a game's mod folder, or its zip, names that mod", () => {
  const folder = temporaryFolder({ ...INSTALLED, "mod/packed.zip": "" });
  const mods = [CARDS, "mod/it's", "mod/packed.zip", "data/core.lua"].map(
    (path) => locateGame(join(folder, path))?.mod,
  );
  expect(mods).toEqual(["it's", "it's", "packed", undefined]);
});

test("a mod outside a game appears inside the one beside it, and nothing else of its surroundings does", () => {
  const folder = temporaryFolder({
    ...under("release/game", HOST_GAME),
    ...under("work/mine", MOD),
    "work/secret": "",
  });
  const script = join(folder, "work/mine/cards.lua");
  const mod = locateGame(script);
  const [host, ...others] = nearbyHosts(mod);
  const { files } = installMod(mod, host);
  expect([others, files.list("mod"), files.list("mod/mine")]).toEqual([
    [],
    ["mine"],
    ["cards.lua", "root.lua"],
  ]);
  expect(files.stat("mod/mine/../secret")).toBeUndefined();
  expect(installMod(mod, join(folder, "work"))).toBeUndefined();

  const paths = new ProjectFolder(files, script);
  expect([paths.pathOf(script), paths.fileOf("mod/mine/cards.lua")]).toEqual(["mod/mine/cards.lua", script]);
  expect(paths.fileOf("launch")).toBe(join(folder, "release/game/launch"));
});

test("lstg run starts a card by its place, and lists the cards for a wrong name", () => {
  const mod = join(temporaryFolder(under("mine", MOD)), "mine");
  const command = ["run", mod, "--game", temporaryFolder(HOST_GAME), "--frames", "1"];
  const run = (...args: string[]) => lstg([...command, ...args]);
  expect(run("--card", "cards.lua:4", "--invincible").stdout).toBe("Cirno 20\treimu_player\ttrue\tnil\n");
  expect(run("--card", "nope")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("cards.lua:7  Loose"),
  });
});
