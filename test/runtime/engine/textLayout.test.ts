import { expect, it } from "vitest";
import { layOutText } from "../../../runtime/engine/text/layout";

const FONT = { ascender: 16, lineHeight: 24, advance: () => 20 };
const BOX = {
  left: 100,
  right: 135,
  bottom: 0,
  top: 60,
  align: "left",
  verticalAlign: "top",
  wrap: false,
  scale: 0.5,
};

// Worked from AppFrame::RenderText in LuaSTG Sub. At this scale a character is 10 wide and a line 12 high.
it.each([
  ["ab\nc", {}, "a100,52 b110,52 c100,40"],
  ["ab\nc", { align: "center" }, "a107.5,52 b117.5,52 c112.5,40"],
  ["ab\nc", { align: "right" }, "a115,52 b125,52 c125,40"],
  ["a\n\nb", { verticalAlign: "middle" }, "a100,40 b100,16"],
  ["a\n", { verticalAlign: "bottom" }, "a100,16"],
  ["abcd", {}, "a100,52 b110,52 c120,52 d130,52"],
  ["abcd", { wrap: true }, "a100,52 b110,52 c120,52 d100,40"],
  ["abc\nd", { wrap: true }, "a100,52 b110,52 c120,52 d100,40"],
  ["ab", { wrap: true, right: 100, align: "right" }, "a100,52 b100,40"],
  // The engine counts two lines here, and draws three.
  [
    "abcdefg",
    { wrap: true, verticalAlign: "bottom" },
    "a100,16 b110,16 c120,16 d100,4 e110,4 f120,4 g100,-8",
  ],
  ["𠮷a", {}, "𠮷100,52 a110,52"],
  ["", {}, ""],
])("places %j with %j", (text, changes, expected) => {
  const placed: string[] = [];
  layOutText({ ...BOX, text, ...changes }, FONT, (character, x, y) => placed.push(`${character}${x},${y}`));
  expect(placed.join(" ")).toBe(expected);
});
