// What the versions of Sub draw and play. The results are those of their source.

import { expect, test } from "vitest";
import type { Flavour } from "../../../../runtime/catalog/types";
import { SAMPLERS } from "../../../../runtime/engine/drawing/drawList";
import { quad } from "../harness";
import { bootFlavour } from "./harness";

function draw(flavour: Flavour, code: string) {
  return bootFlavour(flavour, `loadSprites() function RenderFunc() BeginScene() ${code} end`).step().drawList;
}

/** Runs each line in a frame of its own, and gives what sounds in each. */
function listen(flavour: Flavour, lines: string[]) {
  const frames = lines.map((line) => `function() ${line} end`).join(", ");
  const run = bootFlavour(
    flavour,
    `LoadSound("tone", "tone.wav") local frames = { ${frames} } function FrameFunc() table.remove(frames, 1)() end`,
  );
  return { voices: lines.map(() => run.step().voices), printed: run.printed };
}

test.each<[Flavour, number]>([
  ["sub@0.21.102", 0x80ff0000],
  ["sub@0.21.103", 0x80800000],
])("in %s, RenderClear fills a render target with %i", (flavour, argb) => {
  const { commands } = draw(
    flavour,
    'CreateRenderTarget("t") PushRenderTarget("t") RenderClear(0x80ff0000) PopRenderTarget()',
  );
  expect(commands.flatMap((command) => (command.kind === "clear" ? command.argb >>> 0 : []))).toEqual([argb]);
});

test("before 0.18.11, a sampler holds for every texture that has none of its own", () => {
  const { commands } = draw(
    "sub@0.18.10",
    `SetTextureSamplerState("address", "wrap") Render("ball", 0, 0)
    SetTextureSamplerState("filter", "point") Render("ball", 0, 0)
    Renderer.setSamplerState(7) Render("ball", 0, 0)
    SetTextureSamplerState("atlas", "point+clamp") Render("ball", 0, 0)`,
  );
  expect(
    commands.flatMap((command) => (command.kind === "quads" ? [command.sampling?.sampler] : [])),
  ).toEqual([SAMPLERS["linear+wrap"], SAMPLERS["point+wrap"], 7, SAMPLERS["point+clamp"]]);
});

test("a resized mesh keeps its vertices", () => {
  const list = draw(
    "sub@0.20.1",
    `local mesh = MeshData(1, 0) mesh:setVertex(0, 5, 6, 0, 0, 0, 0) mesh:resize(3, 3)
    for i = 0, 2 do mesh:setIndex(i, i) end RenderMesh("atlas", "", mesh)`,
  );
  expect(quad(list).xy).toEqual([5, 6, 0, 0, 0, 0, 0, 0]);
});

test.each<[Flavour, number[]]>([
  ["sub@0.21.125", [6, -2, 16, -2, 16, -16, 6, -16]],
  ["sub@0.21.126", [6, -2, 16, -2, 16, -12, 6, -12]],
  ["sub@0.21.127", [-2, 2, 8, 2, 8, -8, -2, -8]],
])("in %s, an lstg.Sprite has the corners %j", (flavour, corners) => {
  const list = draw(
    flavour,
    `local sprite = Sprite.create(Texture2D.createFromFile("atlas.png"), 8, 4, 10, 10, 2, 2)
    local renderer = SpriteRenderer.create() renderer:setSprite(sprite) renderer:setTransform(0, 0) renderer:draw()`,
  );
  expect(quad(list).xy).toEqual(corners);
});

test.each<[Flavour, number]>([
  ["sub@0.19.0", 0.125],
  ["sub@0.21.106", 0.5],
  ["sub@0.21.107", 0.125],
])("in %s, a sound played loudly and then softly has the gain %d", (flavour, gain) => {
  const { voices } = listen(flavour, ['PlaySound("tone", 3) PlaySound("tone", 0.25)']);
  expect(voices[0].map(({ left }) => left)).toEqual([gain]);
});

test.each<[Flavour, number[]]>([
  ["sub@0.21.106", [1]],
  ["sub@0.21.107", []],
])("in %s, a stopped sound resumes at the frames %j", (flavour, frames) => {
  const { voices } = listen(flavour, ['PlaySound("tone", 1)', 'StopSound("tone")', 'ResumeSound("tone")']);
  expect(voices[1]).toEqual([]);
  expect(voices[2].map(({ position }) => Math.round(position * 60))).toEqual(frames);
});

test.each<[Flavour, string]>([
  ["sub@0.21.13", "playing"],
  ["sub@0.21.14", "stopped"],
])("in %s, a sound that has ended is %s", (flavour, state) => {
  const lines = ['PlaySound("tone", 1)', ...Array<string>(35).fill(""), 'print(GetSoundState("tone"))'];
  expect(listen(flavour, lines).printed).toEqual([state]);
});

test("DirectWrite draws a layout on a texture of a pool", () => {
  const run = bootFlavour(
    "sub@0.20.14",
    `local D = DirectWrite
    local format = D.CreateTextFormat("Arial", nil, D.FontWeight.Bold, D.FontStyle.Italic, D.FontStretch.Normal, 16, "")
    local layout = D.CreateTextLayout("标题", format, 128, 32)
    layout:SetTextAlignment(D.TextAlignment.Center)
    layout:SetParagraphAlignment(D.ParagraphAlignment.Center)
    D.CreateTextureFromTextLayout(layout, "stage", "caption", 2, Color(0xffff0000))
    LoadImage("caption", "caption", 0, 0, 128, 32)
    fails("already exists", D.CreateTextureFromTextLayout, layout, "stage", "caption")
    fails("DirectWrite.TextLayout expected", D.CreateTextureFromTextLayout, format, "stage", "other")
    print(CheckRes(1, "caption"), GetTextureSize("caption"))`,
  );
  expect(run.printed).toEqual(["stage\t132\t36"]);
  const runs = [{ text: "标题", x: 48, width: 32, font: { size: 16, weight: 700, style: 2 } }];
  const textTexture = { content: { runs }, color: [1, 0, 0, 1] };
  expect(run.step().assets).toMatchObject([{ kind: "textTexture", textTexture }]);
});
