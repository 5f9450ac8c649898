// Measures one thing about an Editor Sharp file, in a process of its own: node sharpProbe.js WHAT FILE

import { readFileSync } from "node:fs";
import { fromText } from "../../runtime/files/bytes";
import { decodeText } from "../../runtime/files/text";
import { compileMod } from "../../runtime/formats/editorSharp/mod";
import { SCRIPT_ENGINES } from "../../runtime/lua/backends";
import { TreeModel } from "../../webview/sharp/treeModel";

const [what, file] = process.argv.slice(2);
const text = decodeText(readFileSync(file));
const engine = SCRIPT_ENGINES.compiled({ hasGoto: true });
const ignore = () => undefined;
const WORK: Record<string, () => unknown> = {
  compile: () => compileMod(file, { readText: () => text, resolve: () => undefined }),
  load: () => engine.load(fromText(text), "@_editor_output.lua"),
  tree() {
    const model = new TreeModel({ edit: ignore, select: ignore, render: ignore });
    model.receive(text, 1);
    return model;
  },
};

const heap = () => (globalThis.gc(), process.memoryUsage().heapUsed / 2 ** 20);
const [before, start] = [heap(), process.cpuUsage()];
const kept = WORK[what]();
const { user, system } = process.cpuUsage(start);
console.log(
  JSON.stringify({ ms: (user + system) / 1000, megabytes: heap() - before, isKept: Boolean(kept) }),
);
