import { TextDocument } from "vscode-languageserver-textdocument";
import { withDefaults } from "../../server/settings";
import { Workspace } from "../../server/workspace";
import { memoryFiles } from "../runtime/engine/harness";

const ROOT = "project";
const HEADER = /^\s*-- file: (.+)\n/m;
const CARETS = /^(\s*--\s*)(\^+) ?(.*)$/;

/** A small stand-in for THlib. A fixture that starts with it is a game; one without is a sketch. */
export const GAME = `
-- file: config.json
{ "file_system": { "resources": [{ "path": "scripts/" }] } }
-- file: core.lua
for name, value in pairs(lstg) do _G[name] = value end
object = { is_class = true, init = function() end, frame = function() end }
function Class(base) return { is_class = true, base = base } end
function InitAllClass() end
function Include(path) DoFile(path) end
task = {}
function task.New(owner, body) owner.task = coroutine.create(body) end
function task.Do(owner) coroutine.resume(owner.task) end
function task.Wait(frames) for _ = 1, frames do coroutine.yield() end end
function task.GetSelf() end
ran = lstg.Rand()
_editor_class = {}
GROUP_ALL = 16
function LoadImageGroup(prefix, texture, x, y, w, h, columns, rows)
  for i = 0, columns * rows - 1 do
    LoadImage(prefix .. (i + 1), texture, x + w * (i % columns), y + h * math.floor(i / columns), w, h)
  end
end
function LoadImageFromFile(name, path)
  LoadTexture(name, path)
  local w, h = GetTextureSize(name)
  LoadImage(name, name, 0, 0, w, h)
end
function FrameFunc() end
-- file: scripts/main.lua
`;

/**
 * A project in one string. `-- file: PATH` starts a file, `$0` is the cursor, and a comment of carets marks
 * the text above them, with a note after them. The script in hand has the cursor, or else is the last.
 */
export function open(fixture, settings = {}, assets = {}) {
  const parts = `-- file: main.lua\n${fixture}`.split(HEADER).slice(1);
  const files = new Map(Object.entries(assets));
  const marks = [];
  let path;
  let offset;
  for (let i = 0; i < parts.length; i += 2) {
    if (i === 0 && parts.length > 2 && !parts[1].trim()) continue;
    const [name, text] = [parts[i], parts[i + 1].replace("$0", "")];
    if (offset === undefined) path = name;
    if (parts[i + 1].includes("$0")) offset = parts[i + 1].indexOf("$0");
    files.set(name, text);
    marks.push(...marksOf(name, text));
  }
  const workspace = new Workspace(
    () => folderOf(files),
    () => withDefaults(settings),
  );
  const scriptAt = (name) => workspace.scriptAt(uriOf(name));
  return { workspace, files, marks, offset, scriptAt, script: scriptAt(path) };
}

export function uriOf(path) {
  return `file:///${ROOT}/${path}`;
}

/** In the form of `open`'s marks. */
export function markOf(uri, { start, end }, note = "") {
  return `${uri.slice(uriOf("").length)}:${start.line}:${start.character}-${end.character} ${note}`.trim();
}

export function applyEdits(text, edits) {
  return TextDocument.applyEdits(TextDocument.create("", "lua", 0, text), edits);
}

function marksOf(path, text) {
  let line = 0;
  return text.split("\n").flatMap((content, index) => {
    const match = CARETS.exec(content);
    if (!match) {
      line = index;
      return [];
    }
    const [, before, carets, note] = match;
    return markOf(
      uriOf(path),
      { start: { line, character: before.length }, end: { character: before.length + carets.length } },
      note,
    );
  });
}

/** A disk that follows changes to `files`. */
function folderOf(files) {
  const current = () =>
    memoryFiles(Object.fromEntries([...files].map(([path, content]) => [`${ROOT}/${path}`, content])));
  return {
    stat: (path) => current().stat(path),
    list: (path) => current().list(path),
    read: (path) => current().read(path),
  };
}
