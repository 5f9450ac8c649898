import { MODULE_CONSTANTS } from "../modules";
import type { ConstantEntry, FlavourRange } from "../types";
import { ALIAS_CONSTANTS } from "./aliases";
import { withSubHistory } from "./history";
import { EVO_KEYBOARD_CODES, EVO_MOUSE_CODES, KEYBOARD_CODES, MOUSE_CODES } from "./keys";
import { MESH_CONSTANTS } from "./meshes";
import { TEXT_CONSTANTS } from "./textObjects";

type Codes = Readonly<Record<string, number>>;

/** By full name. */
export const CONSTANTS: Readonly<Record<string, ConstantEntry>> = withSubHistory({
  "lstg.args": {
    type: "table",
    en: "The command line, starting with the program.",
    zh: "命令行参数，第一项是程序本身。",
  },
  "lstg.GameObject": {
    type: "table",
    flavours: ["sub>=0.21.106"],
    en: "The metatable of game objects.",
    zh: "游戏对象的元表。",
  },
  ...MODULE_CONSTANTS,
  ...MESH_CONSTANTS,
  ...TEXT_CONSTANTS,
  ...ALIAS_CONSTANTS,
  ...inputConstants(["sub", "!evo"], KEYBOARD_CODES, MOUSE_CODES),
});

/** The same names in LuaSTG Evo, which has SDL's codes. */
export const EVO_INPUT_CONSTANTS = inputConstants(["evo"], EVO_KEYBOARD_CODES, EVO_MOUSE_CODES);

function inputConstants(
  flavours: readonly FlavourRange[],
  keys: Codes,
  buttons: Codes,
): Record<string, ConstantEntry> {
  const codes = (device: string, values: Codes, en: string, zh: string): [string, ConstantEntry][] =>
    Object.entries(values).map(([name, value]) => [
      `lstg.Input.${device}.${name}`,
      {
        type: "integer",
        value,
        flavours,
        en: `The code of the ${en} ${name}.`,
        zh: `${zh} ${name} 的键码。`,
      },
    ]);
  return Object.fromEntries([
    ...codes("Keyboard", keys, "key", "按键"),
    ...codes("Mouse", buttons, "mouse button", "鼠标键"),
  ]);
}
