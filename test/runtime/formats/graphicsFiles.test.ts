import { describe, expect, test } from "vitest";
import { BadFile } from "../../../runtime/files/reader";
import { GltfFile } from "../../../runtime/formats/gltf/gltfFile";
import { readScene } from "../../../runtime/formats/gltf/gltfScene";
import { measurePicture } from "../../../runtime/formats/pictures/pictureSize";
import type { Files } from "../../support/files";
import { expectReadOrRefused, withOneByteChanged } from "../engine/arbitraries";
import { bootGame, failureOf, picture } from "../engine/harness";
import { glb, square } from "./modelFiles";
import { PICTURES } from "./pictureFiles";

const messageOf = (main: string, files: Files) =>
  failureOf(() => bootGame("compiled", { "main.lua": main, ...files })).message;

const checkDamage = (original: Uint8Array, read: (bytes: Uint8Array) => unknown) =>
  expectReadOrRefused(withOneByteChanged(original), read, { seed: 6, numRuns: 1000 });

describe.each(Object.entries({ png: picture(3, 2), ...PICTURES }))("a %s", (kind, bytes) => {
  test("that is cut short anywhere is refused", () => {
    for (let length = 0; length < bytes.length - 4; length++)
      expect(() => measurePicture(bytes.subarray(0, length))).toThrow(BadFile);
    expect(messageOf(`lstg.LoadTexture("t", "art/t.png")`, { "art/t.png": bytes.subarray(0, -13) })).toBe(
      "main.lua:1: can't load texture from file 'art/t.png': it is cut short.",
    );
  });

  test("may be damaged in any byte", () => checkDamage(bytes, measurePicture));

  if (kind !== "qoi") {
    test("may have other data after it", () => {
      expect(measurePicture(Buffer.concat([bytes, Buffer.alloc(100, 7)]))).toEqual(measurePicture(bytes));
    });
  }
});

describe("a model", () => {
  test.each([
    ["it is not a glTF model, or it is cut short", "hello"],
    ["it is cut short", glb(square()).subarray(0, -20)],
    ["it is not a glTF 2 model", square({ asset: { version: "1.0" } })],
    ["it has no mesh 3", square({ nodes: [{ mesh: 3 }] })],
    ["node 0 has two parents", square({ nodes: [{ children: [0] }] })],
    ["it refers to 'gone.bin', and there is no such file", square({ buffers: [{ uri: "gone.bin" }] })],
    ["accessor 0 reaches outside its data", square({ bufferViews: [{ buffer: 0, byteLength: 8 }] })],
    ["its structure is not that of glTF", square({ meshes: [{}] })],
    [
      "it needs KHR_draco_mesh_compression, which LuaSTG does not have",
      square({ extensionsRequired: ["KHR_draco_mesh_compression"] }),
    ],
  ])("is refused if %s", (cause, model) => {
    const content = typeof model === "string" || model instanceof Buffer ? model : JSON.stringify(model);
    expect(messageOf(`lstg.LoadModel("m", "m.glb")`, { "m.glb": content })).toBe(
      `main.lua:1: load model failed (name='m', model='m.glb'): ${cause}.`,
    );
  });

  test("may be damaged in any byte", () => {
    checkDamage(glb(square()), (bytes) => readScene(new GltfFile(bytes, undefined), "m.glb"));
  });
});
