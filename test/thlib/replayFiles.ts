import { inputAt, parseKeyScript } from "../../cli/keyScript";
import { toBytes } from "../../runtime/lua/bytes";
import { bootGame } from "../engine/harness";
import type { Files } from "../files";
import { GAME, presses } from "./testGame";

/** Plays the test game from its title screen, agrees when it offers to save a replay, and gives that file. */
export function saveReplay(menus: string, keys: string, files: Files = GAME) {
  const { game, step, printed } = bootGame("compiled", files, { mod: "garden" });
  const holds = parseKeyScript(`${presses(menus)},${keys}`);
  while (game.frame < 3000 && printed.at(-1) !== "menu\tSave Replay") step(inputAt(holds, game.frame + 1));
  step();
  step({ keys: [90] });
  const file = game.saves.find(({ path }) => path.endsWith("slot1.rep"));
  if (file?.kind !== "file") throw new Error(`No replay was saved:\n${printed.join("\n")}`);
  return Buffer.from(toBytes(file.contents));
}

/** Both stages on Easy, to the end. */
export const saveWholeGame = (files?: Files) =>
  saveReplay("Z Z Z Z", "Z@20-3000,Left@40-42,Right@60-62", files);

const number = (value: number, size: number) => {
  const bytes = Buffer.alloc(size);
  bytes.writeUIntLE(value, 0, size);
  return bytes;
};
const text = (value: string, size: number) =>
  Buffer.concat([number(Buffer.byteLength(value), size), Buffer.from(value)]);

/** A file of two stages with 3 inputs each, written field by field as THlib's `SaveReplayInfo` does. */
export function handMadeReplay({
  version = 1,
  bytesPerInput = 1,
  hasClearedFlag = true,
  hasDuration = true,
} = {}) {
  const stage = (name: string) => [
    ...[text(name, 2), text('{"power":400}', 4), number(2, 4), number(5, 4), number(877, 4)],
    ...(hasDuration ? [Buffer.from(Float32Array.of(90).buffer)] : []),
    ...[number(1_700_000_000, 4), text("Reimu", 2), number(3, 4)],
    ...(version === 2 ? [number(3 * bytesPerInput, 4)] : []),
    Buffer.alloc(3 * bytesPerInput, 4),
  ];
  return Buffer.concat([
    ...[Buffer.from("STGR"), number(version, 2), text("东方", 2), number(1, 2)],
    ...(hasClearedFlag ? [number(1, 2)] : []),
    ...[
      text("", 4),
      text("Tester", 2),
      text("", 4),
      number(2, 2),
      ...stage("One@Easy"),
      ...stage("Two@Easy"),
    ],
  ]);
}
