import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { printed, runSketch } from "../runtime/scripts/sketch/runSketch";
import { lstg } from "../support/lstg";
import { temporaryFolder } from "../support/temporaryFolder";

const listingsOf = (page: string) =>
  [...readFileSync(page, "utf8").matchAll(/^```lua\n([^]*?)^```/gm)].map(([, code]) => code);
const [rings, seekers, fight, ...untested] = listingsOf("docs/guide/tutorial.md");
const samples = ["README.md", "docs/walkthrough/start.md"].flatMap(listingsOf);

/** Adds a task that watches a listing's game, after the listing's own. */
const watched = (listing: string, watcher: string) => `${listing}
  local function bullets(prefix)
    local found = {}
    for _, b in ObjList(GROUP_ENEMY_BULLET) do
      if b.img:find(prefix, 1, true) then found[#found + 1] = b end
    end
    return found
  end
  local listed = main
  function main()
    task.New(stage, function() ${watcher} end)
    listed()
  end`;

function problemsIn(listings: string[]) {
  const folder = temporaryFolder(Object.fromEntries(listings.map((code, i) => [`${i}/main.lua`, code])));
  const { stdout } = lstg(["check", folder, "--json"]);
  return JSON.parse(stdout).map(({ code }) => code);
}

test("the editor finds no fault in a listing, but for the misspelling that the tutorial asks for", () => {
  expect(untested).toEqual([]);
  expect(problemsIn([rings, seekers, fight, ...samples])).toEqual([]);
  expect(problemsIn([rings.replace("bullet", "bulet")])).toEqual(["undefined-global"]);
});

test("a ring of 24 leaves every 20 frames", () => {
  const watcher = `for _ = 1, 4 do print(#bullets("rice")) task.Wait(19) end`;
  expect(printed(watched(rings, watcher), { frames: 60 })).toEqual(["24", "24", "48", "72"]);
});

test("seekers stop in 40 frames, and then make for the player", () => {
  const watcher = `task.Wait(45)
    for _, b in ipairs(bullets("kunai_red")) do
      local speed, angle = GetV(b)
      print(("%.3f %.3f"):format(speed, cos(angle - Angle(b, player))))
    end`;
  expect(printed(watched(seekers, watcher), { frames: 50 })).toEqual(Array(12).fill("3.000 1.000"));
});

test("the boss adds seekers at half its health, and falls to a player who holds Z", () => {
  const watcher = `local boss
    for _, e in ObjList(GROUP_ENEMY) do boss = e end
    while #bullets("kunai") == 0 do task.Wait(1) end
    print(boss.hp <= 150 and boss.hp > 140)
    while IsValid(boss) do task.Wait(1) end
    task.Wait(60)
    print(#bullets(""))`;
  const { lines, error } = runSketch(watched(fight, watcher), { frames: 3000, keys: "Z@1-3000" });
  expect({ lines, error }).toEqual({ lines: ["true", expect.stringMatching(/^You won!/), "0"], error: null });
});

test("the samples of the README and the walkthrough fire a ring of 36", () => {
  expect(samples.map((code) => printed(watched(code, `print(#bullets("rice"))`)))).toEqual([["36"], ["36"]]);
});
