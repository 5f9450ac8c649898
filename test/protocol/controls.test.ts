import { expect, test } from "vitest";
import manifest from "../../package.json";
import { ALL_CONTROLS } from "../../protocol/controls";

test("the manifest declares each control's command, with the key that the page takes", () => {
  const { commands, keybindings } = manifest.contributes;
  for (const [name, { key, isInternal }] of ALL_CONTROLS) {
    const isOurs = ({ command }) => command === `luastg.${name}`;
    if (!isInternal) expect(commands.some(isOurs), name).toBe(true);
    expect(keybindings.find(isOurs)?.key, name).toBe(key && `alt+${key}`);
  }
});
