import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { lstg } from "../support/lstg";
import { temporaryFolder } from "../support/temporaryFolder";
import { CARDS, modOfCards } from "../thlib/testGame";
import { lstgInProcess } from "./inProcess";

const lastLineOf = ({ stdout }: { stdout: string }) => JSON.parse(stdout.trim().split("\n").at(-1));

test("lstg dodge records a way through a card, and keeps it when a later search fails", async () => {
  const wall = (gap: number) => `card("A", 1, function()
    for x = -192, 192, 8 do
      if math.abs(x - 40) >= ${gap} then New(straight, ball_mid, COLOR_RED, false, x, -60, 4, -90) end
    end
  end)`;
  const cwd = temporaryFolder(modOfCards(wall(16)));
  const dodge = ["dodge", "mod/cards", "--card", "A", "--record", "way.lstgrec", "--json"];

  const found = await lstgInProcess([...dodge, "--margin", "2", "--key-changes", "4"], { cwd });
  const { survived, frames, clearance, keyChanges } = lastLineOf(found);
  expect([found.status, survived, clearance >= 2, keyChanges <= 4]).toEqual([0, true, true, true]);
  const replayed = await lstgInProcess(["run", "mod/cards", "--replay", "way.lstgrec", "--json"], { cwd });
  expect(lastLineOf(replayed)).toMatchObject({
    frames,
    hits: [],
    error: null,
    events: [{ kind: "timeout" }],
  });

  const proof = readFileSync(join(cwd, "way.lstgrec"), "utf8");
  writeFileSync(join(cwd, CARDS), wall(0));
  const failed = lstg([...dodge, "--tries", "1"], { cwd });
  expect([failed.status, lastLineOf(failed)]).toMatchObject([
    1,
    { survived: false, hit: { file: CARDS, line: 3 } },
  ]);
  expect(failed.stdout).toContain("This is no proof");
  expect(readFileSync(join(cwd, "way.lstgrec"), "utf8")).toBe(proof);
});
