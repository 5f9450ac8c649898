import { zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { isForMissingAsset } from "../../../runtime/engine/assets";
import { square } from "../formats/modelFiles";
import { bootGame, failureOf, picture } from "./harness";

const POINTER = `version https://git-lfs.github.com/spec/v1\noid sha256:${"0".repeat(64)}\nsize 100\n`;
const FILES = {
  pointer: POINTER,
  "t.png": picture(2, 2),
  "pack.zip": zipSync({ packed: Buffer.from(POINTER) }),
  "model.gltf": JSON.stringify(square({ buffers: [{ uri: "pointer" }] })),
};
const SPRITE = `lstg.LoadTexture("t", "t.png") lstg.LoadImage("i", "t", 0, 0, 1, 1)`;

const boot = (main: string, missingAssets: "error" | "placeholder") =>
  bootGame("compiled", { ...FILES, "main.lua": main }, { missingAssets });

describe.each([
  ["picture", `lstg.LoadTexture("a", "pointer")`],
  ["packed picture", `lstg.LoadPack("pack.zip") lstg.LoadTexture("a", "packed")`],
  ["sound", `lstg.LoadSound("a", "pointer")`],
  ["piece of music", `lstg.LoadMusic("a", "pointer", 0, 0)`],
  ["bitmap font", `lstg.LoadFont("a", "pointer")`],
  ["particle file", `${SPRITE} lstg.LoadPS("a", "pointer", "i")`],
  ["shader", `lstg.LoadFX("a", "pointer")`],
  ["model", `lstg.LoadModel("a", "pointer")`],
  ["model's buffer", `lstg.LoadModel("a", "model.gltf")`],
])("a %s that is a Git LFS pointer", (_, load) => {
  test("is an error that says how to fetch it", () => {
    const { message } = failureOf(() => boot(load, "error"));
    expect(message).toContain("`git lfs pull`");
    expect(isForMissingAsset(message)).toBe(true);
  });

  test("can be a placeholder", () => {
    expect(boot(load, "placeholder").logged).toEqual([expect.stringMatching(/git lfs pull.*placeholder/)]);
  });
});

test.each([`lstg.LoadTTF("a", "pointer", 10, 10)`, `lstg.LoadPack("pointer")`])(
  "a failure that the engine only logs says so too: %s",
  (load) => {
    expect(boot(load, "error").logged).toEqual([expect.stringContaining("`git lfs pull`")]);
  },
);

test.each([`lstg.DoFile("pointer")`, `dofile("pointer")`, `package.path = "?" require("pointer")`])(
  "no placeholder stands in for a script: %s",
  (load) => {
    const { message } = failureOf(() => boot(load, "placeholder"));
    expect(message).toContain("pointer:1: the script is only a Git LFS pointer; run `git lfs pull`");
    expect(isForMissingAsset(message)).toBe(false);
  },
);
