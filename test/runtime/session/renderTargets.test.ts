import { hash } from "node:crypto";
import fc from "fast-check";
import { expect, it } from "vitest";
import { BYTES_PER_QUAD } from "../../../runtime/engine/drawing/drawList";
import { NO_INPUT } from "../../../runtime/engine/input/inputState";
import { TEST_GAME } from "../../support/browser/testGame";
import { temporaryFolder } from "../../support/temporaryFolder";
import { openSession, PROJECT } from "./harness";

/** A game that does in each frame whichever of its jobs is due. A target of 0 is the canvas. */
const game = (jobs) => `local frame = 0
function GameInit()
  for i = 1, 3 do lstg.CreateRenderTarget("t" .. i, 8, 8) end
  lstg.LoadTexture("t0", "art/white.png")
end
function FrameFunc()
  frame = frame + 1
  if frame == 12 then
    lstg.RemoveResource("global", 1, "t0")
    lstg.LoadTexture("t0", "art/white.png")
  end
end
local function job(every, from, to, clears)
  if frame % every ~= 0 or (from == to and to > 0) then return end
  if to > 0 then lstg.PushRenderTarget("t" .. to) end
  if clears then lstg.RenderClear(lstg.Color(frame)) end
  local corner = { frame, 0, 0, 0, 0, lstg.Color(0xFFFFFFFF) }
  lstg.RenderTexture("t" .. from, "", corner, corner, corner, corner)
  if to > 0 then lstg.PopRenderTarget() end
end
function RenderFunc()
  lstg.BeginScene()
  lstg.SetViewport(0, 8, 0, 8)
  lstg.SetScissorRect(0, 8, 0, 8)
  ${jobs.map((job) => `job(${job.join(", ")})`).join("\n")}
  lstg.EndScene()
end`;

/** A session whose pictures go to a model of a renderer, in which a texture is a digest of what was drawn on it. */
async function watched(jobs) {
  const textures = new Map<number, string>();
  const drawn = { picture: "", passes: 0 };
  const show = (_, shown) => {
    if (!shown) return;
    for (const { kind, id } of shown.assets)
      if (kind !== "release") textures.set(id, kind === "target" ? "0" : `picture ${id}`);
    let target = 0;
    textures.set(0, "");
    drawn.passes = 0;
    for (const command of shown.frameRecord.drawList.commands) {
      if (command.kind === "target") drawn.passes += Math.sign((target = command.target?.color ?? 0));
      if (command.kind === "clear") textures.set(target, String(command.argb));
      if (command.kind !== "quads") continue;
      expect([textures.has(target), textures.has(command.texture)]).toEqual([true, true]);
      const quads = shown.frameRecord.bulk.vertices
        .subarray(command.firstQuad * BYTES_PER_QUAD)
        .subarray(0, command.quadCount * BYTES_PER_QUAD);
      textures.set(target, hash("md5", [textures.get(target), textures.get(command.texture), quads].join()));
    }
    drawn.picture = textures.get(0);
    for (const { kind, id } of shown.assets) if (kind === "release") textures.delete(id);
  };
  const folder = temporaryFolder({ ...TEST_GAME, "main.lua": game(jobs) });
  const options = { settings: PROJECT, historyBytes: 100_000, host: { show } };
  const opened = await openSession(folder, options);
  return { ...opened, drawn };
}

it("gives a frame the picture that it had in a straight run, whatever was shown before", async () => {
  const job = fc.tuple(fc.integer({ min: 1, max: 7 }), fc.nat(3), fc.nat(3), fc.boolean());
  const property = fc.asyncProperty(
    fc.array(job, { minLength: 3, maxLength: 7 }),
    fc.array(fc.integer({ min: 1, max: 30 }), { minLength: 10 }),
    async (jobs, frames) => {
      const all = [...jobs, [1, 1, 0, false], [2, 2, 0, false]];
      const [straight, jumping] = [await watched(all), await watched(all)];
      const pictures = [];
      for (let i = 0; i < 30; i++)
        pictures.push((await straight.session.step(NO_INPUT), straight.drawn.picture));
      expect(new Set(pictures).size).toBe(30);
      for (const frame of frames) {
        await jumping.session.goTo(frame);
        expect(jumping.drawn.picture).toBe(pictures[frame - 1]);
      }
    },
  );
  await fc.assert(property, { seed: 2, numRuns: 12 });
});

it("draws only the passes that were skipped, and no more than its limit, of which it warns", async () => {
  const { session, seen, drawn } = await watched([
    [1, 0, 1, false],
    [1, 1, 0, false],
  ]);
  await session.goTo(500);
  await session.step(NO_INPUT);
  expect(drawn.passes).toBe(1);
  await session.step(NO_INPUT, 4);
  expect([drawn.passes, seen.output]).toEqual([4, ""]);
  await session.goTo(3000);
  expect(drawn.passes).toBeGreaterThanOrEqual(600);
  expect(drawn.passes).toBeLessThanOrEqual(1202);
  expect(seen.output).toContain("A render target has gone uncleared for too long");
});
