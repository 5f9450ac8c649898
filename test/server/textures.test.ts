import { expect, it } from "vitest";
import { textureFileAt } from "../../server/features/pictures";
import { GAME, open } from "./fixture";

const ART = "\n-- file: art/a.png\nA\n-- file: art/b.png\nB";

it.each([
  [`LoadTexture("t", "art/a.png") LoadImage("s", "t"$0, 0, 0, 8, 8)`, "art/a.png"],
  [
    `LoadTexture("t", "art/a.png") LoadTexture("t", "art\\\\B.png") LoadImage("s", "t"$0, 0, 0, 8, 8)`,
    "art/b.png",
  ],
  [
    `local n = "b" LoadTexture("t" .. n, "art/" .. n .. ".png") LoadImage("s", "t" .. n$0, 0, 0, 8, 8)`,
    "art/b.png",
  ],
  [`LoadTexture("t", "art/a.png") LoadImage("s", "other"$0, 0, 0, 8, 8)`, undefined],
])("finds the texture of %s", (lua, path) => {
  const { script, offset } = open(`${GAME}${lua}${ART}`);
  expect(textureFileAt(script, offset)?.path).toBe(path);
});
