import { setLanguage, t } from "../../l10n";
import { element, make } from "../ui/elements";
import { type Contents, PatternDocument } from "./document";
import { Grid } from "./grid/grid";
import { exportLua } from "./pattern/exportLua";
import { fromPreset, PRESETS } from "./pattern/presets";
import { Preview } from "./preview/preview";
import type { FromTuner, ToTuner } from "./protocol";

/** Given to a webview by VS Code. */
declare function acquireVsCodeApi(): { postMessage(message: FromTuner): void };

setLanguage(document.documentElement.lang);
const vscode = acquireVsCodeApi();
const file = new PatternDocument((message) => vscode.postMessage(message), show);
const grid = new Grid(file);
const preview = new Preview(file);

function show(contents: Contents): void {
  element("empty").hidden = contents.kind !== "empty";
  element("invalid").hidden = contents.kind !== "invalid";
  element("tuner").hidden = contents.kind !== "pattern";
  if (contents.kind === "invalid") element("invalid-message").textContent = contents.problem;
  if (contents.kind !== "pattern") return;
  grid.show(contents.pattern);
  preview.show(contents.pattern);
}

function usePreset(name: string): void {
  file.replace(fromPreset(name, file.pattern?.preview));
  file.commit();
}

const presets = element<HTMLSelectElement>("presets");
presets.append(new Option(t`Presets…`, ""));
presets.onchange = () => {
  usePreset(presets.value);
  presets.value = "";
};
for (const [name, { title }] of Object.entries(PRESETS)) {
  presets.append(new Option(title(), name));
  element("starters").append(
    make("button", { className: "action", onclick: () => usePreset(name) }, title()),
  );
}

element("export").onclick = () =>
  file.pattern && vscode.postMessage({ type: "export", lua: exportLua(file.pattern) });
element("open-as-text").onclick = () => vscode.postMessage({ type: "openAsText" });
window.addEventListener("message", ({ data }: MessageEvent<ToTuner>) => file.receive(data));
vscode.postMessage({ type: "ready" });
