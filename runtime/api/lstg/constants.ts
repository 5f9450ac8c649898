import { MODULE_CONSTANTS } from "../modules";
import type { ConstantEntry, Description } from "../types";
import { ALIAS_CONSTANTS } from "./aliases";
import { withSubHistory } from "./history";
import { KEYBOARD_CODES, MOUSE_CODES } from "./keys";
import { MESH_CONSTANTS } from "./meshes";
import { TEXT_CONSTANTS } from "./textObjects";

/** By full name. */
export const CONSTANTS: Readonly<Record<string, ConstantEntry>> = withSubHistory({
  "lstg.args": {
    type: "table",
    en: "The command line, starting with the program.",
    zh: "命令行参数，第一项是程序本身。",
  },
  ...MODULE_CONSTANTS,
  ...MESH_CONSTANTS,
  ...TEXT_CONSTANTS,
  ...ALIAS_CONSTANTS,
  ...codes("Keyboard", KEYBOARD_CODES, (name) => ({
    en: `The code of the key ${name}.`,
    zh: `按键 ${name} 的键码。`,
  })),
  ...codes("Mouse", MOUSE_CODES, (name) => ({
    en: `The code of the mouse button ${name}.`,
    zh: `鼠标键 ${name} 的键码。`,
  })),
});

function codes(
  device: string,
  values: Readonly<Record<string, number>>,
  describe: (name: string) => Description,
): Record<string, ConstantEntry> {
  return Object.fromEntries(
    Object.entries(values).map(([name, value]) => [
      `lstg.Input.${device}.${name}`,
      { type: "integer", value, flavours: ["sub"], ...describe(name) },
    ]),
  );
}
