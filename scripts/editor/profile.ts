import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const QUIET_SETTINGS = {
  "workbench.startupEditor": "none",
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "telemetry.telemetryLevel": "off",
  "chat.disableAIFeatures": true,
  "extensions.autoCheckUpdates": false,
  "extensions.autoUpdate": false,
  "remote.autoForwardPorts": false,
  "files.autoSave": "off",
  "update.mode": "none",
  // These only spend CPU time, of which drawing in software leaves little.
  "workbench.reduceMotion": "on",
  "editor.cursorBlinking": "solid",
  "git.enabled": false,
};

/** Throwaway settings, extensions and an empty workspace, so that tests leave the user's own alone. */
export class Profile {
  readonly root = realpathSync(mkdtempSync(join(tmpdir(), "lstg-")));
  readonly workspace = join(this.root, "workspace");
  readonly extensions = join(this.root, "extensions");
  /** For the command line of VS Code or code-server. */
  readonly args = [`--user-data-dir=${join(this.root, "user")}`, `--extensions-dir=${this.extensions}`];

  constructor(settings: Record<string, unknown> = {}, keybindings: object[] = []) {
    const user = join(this.root, "user", "User");
    for (const folder of [this.workspace, user]) mkdirSync(folder, { recursive: true });
    writeFileSync(join(user, "settings.json"), JSON.stringify({ ...QUIET_SETTINGS, ...settings }));
    writeFileSync(join(user, "keybindings.json"), JSON.stringify(keybindings));
  }

  remove(): void {
    rmSync(this.root, { recursive: true, force: true, maxRetries: 5 });
  }
}
