import { readFileSync } from "node:fs";
import { join } from "node:path";
import jpeg from "jpeg-js";
import { describe, expect, it } from "vitest";
import { createPendingPicture, labelOf } from "../../../runtime/formats/pictures/pendingPicture";
import { bootGame } from "../../runtime/engine/harness";
import { encodePng } from "../../support/browser/pixels";
import { BLUE, expectNear, GREEN, RED, WHITE } from "../../support/browser/scenes";
import { lstg } from "../../support/lstg";
import { temporaryFolder } from "../../support/temporaryFolder";

const JPEG_ERROR = 6;

describe("a negative", () => {
  it.each([
    [1, 1],
    [16, 8],
    [17, 8],
    [640, 480],
  ])("is a grey JPEG of %d by %d", (width, height) => {
    const negative = createPendingPicture("12.3", { width, height });
    const picture = jpeg.decode(Buffer.from(negative, "latin1"), { tolerantDecoding: false });
    expect([picture.width, picture.height, labelOf(negative)]).toEqual([width, height, "12.3"]);
    expect(new Set(picture.data)).toEqual(new Set([128, 255]));
  });

  it("is there for the script at once, and a failure is only logged", () => {
    const { printed, logged } = bootGame("compiled", {
      "main.lua": `lstg.Snapshot("a.png") lstg.LoadTexture("a", "a.png") print(lstg.GetTextureSize("a"))
        lstg.Snapshot("../a.jpg") lstg.Snapshot("none/a.jpg") lstg.SaveTexture("b", "b.jpg")`,
    });
    expect(printed).toEqual(["640\t480"]);
    expect(logged.join("\n")).toMatch(/'..\/a.jpg'.*denied.*\n.*'none\/a.jpg'.*No such.*\n.*'b' not found/);
  });
});

it("lstg run --saves keeps the pictures that a game saves", () => {
  const texel = (rgb: number[]) => Array(16).fill([...rgb, 128]);
  const rows = (left: number[], right: number[]) => Array(16).fill([...texel(left), ...texel(right)]);
  const folder = temporaryFolder({
    "four.png": encodePng([...rows(RED, GREEN), ...rows(BLUE, WHITE)]),
    "main.lua": `
      for name, value in pairs(lstg) do _G[name] = value end
      ChangeVideoMode(32, 32, true, true) LoadTexture("four", "four.png") CreateRenderTarget("target")
      local frame = 0
      local function show(texture)
        SetViewport(0, 32, 0, 32) SetScissorRect(0, 32, 0, 32) SetOrtho(0, 32, 0, 32)
        RenderTexture(texture, "one", {0, 32, 0.5, 0, 0, -1}, {32, 32, 0.5, 32, 0, -1}, {32, 0, 0.5, 32, 32, -1}, {0, 0, 0.5, 0, 32, -1})
      end
      function FrameFunc()
        frame = frame + 1
        if frame == 2 then SaveTexture("four", "texture.jpg") end
        if frame == 4 then Snapshot("last.jpg") LoadTexture("last", "last.jpg") end
        if frame == 9 then os.rename("last.jpg", "renamed.jpg") end
      end
      function RenderFunc()
        BeginScene() RenderClear(Color(0xff00ff00))
        if frame == 4 then show("last") Snapshot("loaded.jpg") end
        if frame == 3 then RenderClear(Color(0xff0000ff)) end
        if frame == 6 then
          PushRenderTarget("target") RenderClear(Color(0xff0000ff)) SaveTexture("target", "target.jpg")
          RenderClear(Color(0xffff0000)) PopRenderTarget() show("target")
        end
        EndScene()
        if frame == 6 then Snapshot("canvas.jpg") end
      end`,
  });
  const saves = temporaryFolder({});
  const args = ["run", folder, "--frames", "12", "--saves", saves];
  expect(lstg(args)).toMatchObject({ status: 0, stderr: "" });

  const expected = {
    "texture.jpg": [RED, GREEN, BLUE, WHITE],
    "renamed.jpg": Array(4).fill(BLUE),
    "loaded.jpg": Array(4).fill(BLUE),
    "target.jpg": Array(4).fill(BLUE),
    "canvas.jpg": Array(4).fill(RED),
  };
  for (const [name, quarters] of Object.entries(expected)) {
    const { data } = jpeg.decode(readFileSync(join(saves, "files", name)));
    [8 * 33, 8 * 33 + 16, 24 * 33 - 16, 24 * 33].forEach((pixel, i) =>
      expectNear([...data.subarray(pixel * 4, pixel * 4 + 3)], quarters[i], JPEG_ERROR),
    );
  }
});
