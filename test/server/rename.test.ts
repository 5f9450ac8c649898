import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { inputAt, parseKeyScript } from "../../cli/options/keyScript";
import { DEFAULT_SCRIPT_ENGINE } from "../../runtime/lua/scriptEngine";
import { diagnose } from "../../server/diagnostics/diagnose";
import { references } from "../../server/features/references";
import { rename, RenameRefused } from "../../server/features/rename";
import { withDefaults } from "../../server/settings";
import { bootGame } from "../runtime/engine/harness";
import { filesIn } from "../support/files";
import { ALWAYS } from "./checks";
import { applyEdits, GAME, open, uriOf } from "./fixture";

/** The script in hand, with `NEW` for each sure edit and `ASK` for each that the preview offers. */
function preview(fixture) {
  const { script, offset } = open(fixture, ALWAYS);
  const { edits } = rename(script, offset, "NEW").documentChanges.find(
    ({ textDocument }) => textDocument.uri === script.file.uri,
  );
  return applyEdits(
    script.file.text,
    edits.map((edit) => (edit.annotationId ? { ...edit, newText: "ASK" } : edit)),
  );
}

describe("rename finds", () => {
  // The name is `it`: `NEW` and `ASK` stand for it too, and the cursor is at the first `NEW`.
  test.each([
    [
      "constructor keys",
      `---@class Shot\n---@field NEW number\n\n---@param shot Shot\nlocal function fire(shot) return shot.NEW end
       ---@type Shot\nlocal slow = { NEW = 1 }\nfire({ NEW = 3 }) print({ ASK = 1 }) local own = { it = 1 } print(own.it)`,
    ],
    [
      "overrides",
      `a = Class(object) b = Class(a) c = Class(a) d = Class(object)
       function b:NEW() end function a:NEW() end function c:NEW() end function d:ASK() end`,
    ],
    [
      "what a base reads from its heirs",
      `a = Class(object) b = Class(a) c = Class(a)
       function b:init() self.NEW = 1 end function c:init() self.NEW = 2 end function a:kill() print(self.NEW) end`,
    ],
    [
      "members through parameters",
      `local t = { NEW = 1 } local function f(p) return p.ASK end f(t) f({ ASK = 2 })`,
    ],
    [
      "keys in strings",
      `local t = { NEW = 1 } for _, k in ipairs({ "ASK" }) do print(t[k], rawget(t, "NEW")) end`,
    ],
    [
      "globals in strings",
      `NEW = Class(object) player_list = { { "Reimu", "ASK" } } New(_G[player_list[1][2]])`,
    ],
    [
      "no numbered key in a word",
      `local t = { NEW = 1 } function f(n) for i = 1, n do t["it" .. i] = 1 end end`,
    ],
    ["a table that is taken for an object", `kit = {} function kit:NEW() Del(self) end`],
    ["no strings for a table that stays put", `local t = { NEW = 1 } print(t.NEW, "it")`],
    [
      "a parameter's annotation",
      `---@param it number\nlocal function g(it) end\n---@param NEW number it\nlocal function f(NEW) end`,
    ],
    [
      "a class as a type",
      `NEW = Class(object)\n---@param a NEW|fun(it: NEW): NEW[] it\nlocal function f(a) end`,
    ],
    [
      "a declared type",
      `---@class NEW\n\n---@class b: NEW\n---@field it table<string, NEW>\n\n---@return b, NEW\nfunction it() end`,
    ],
    [
      "the globals of a module",
      `local function f() return it end module("m", package.seeall) function NEW() end NEW() m.NEW()`,
    ],
  ])("%s", (_, expected) =>
    expect(preview(expected.replace("NEW", "i$$0t").replace(/NEW|ASK/g, "it"))).toBe(expected),
  );
});

test.each([
  [`local function load(name) LoadTexture(name, name .. ".png") end load("b$0all")`, "part of a path"],
  [`LoadTexture("b$0all1", "a.png") function f(i) GetTextureSize("ball" .. i) end`, "from parts"],
  [`wave$01 = 1 for i = 1, 3 do print(_G["wave" .. i]) end`, "from parts"],
  [`local p = { r$0ot = 1 } local function f(o) return o.rot end f(p) f(New(object))`, "no telling"],
  [`local function f(o) o:set$0Alignment() end`, "Nothing in this project"],
  [`local function f() return { w$0 = 1 } end New(object).quat = f()`, "The engine may read"],
  [`function ma$0in() end`, "a name of the engine"],
  [`setmetatable({}, { __in$0dex = {} })`, "a name of the engine"],
  [`a = Class(object) b = Class(a) function a:g$0o() end function b:NEW() end`, "already in use"],
])("rename refuses in %j", (code, reason) => expect(() => preview(code)).toThrow(reason));

test("rename refuses a key that a data file has too", () => {
  const fixture = `${GAME}setting = { vol$0ume = 1 }\n-- file: setting.json\n{ "volume": 2 }`;
  expect(() => preview(fixture)).toThrow("JSON");
});

describe("a closed script in GBK", () => {
  const comment = Buffer.from("b5afc4bbcbd9b6c8", "hex");
  const assets = { "stage.lua": Buffer.concat([Buffer.from(`print("`), comment, Buffer.from(`", speed)`)]) };
  const fixture = `${GAME}spe$0ed = 1`;

  test("is not edited by an editor that takes it for UTF-8", () => {
    const { script, offset } = open(fixture, {}, assets);
    expect(() => rename(script, offset, "pace")).toThrow("cannot decode stage.lua");
  });

  test("has the columns of files.encoding", () => {
    const { script, offset } = open(fixture, { encoding: "gbk" }, assets);
    const { edits } = rename(script, offset, "pace").documentChanges.find(
      ({ textDocument }) => textDocument.uri === uriOf("stage.lua"),
    );
    expect(applyEdits(`print("弹幕速度", speed)`, edits)).toBe(`print("弹幕速度", pace)`);
  });
});

test("a sketch has one index, from whichever file is asked first", () => {
  const fixture = `
    -- file: game.lua
    require("parts.a") shared = 1
    -- file: parts/a.lua
    require("parts.b") print(shared)
    -- file: parts/b.lua
    print(sha$0red)`;
  const { script, offset, scriptAt } = open(fixture, ALWAYS);
  expect(diagnose(script)).toEqual([]);
  expect(references(script, offset, true)).toHaveLength(3);
  expect(scriptAt("game.lua").project).toBe(script.project);
});

/**
 * Makes each rename that is allowed, with all that its preview offers. Renames that touch different places are made
 * together, so that a few runs test hundreds.
 */
function renamedVersions(files, entry) {
  const { project } = open(`-- file: ${entry}\n${files[entry]}`, ALWAYS, files).script;
  const scripts = [...project.files.values()].filter(({ isBuiltIn }) => !isBuiltIn);
  const settings = withDefaults();
  const batches = [];
  const seen = new Set();
  for (const file of scripts) {
    for (const { 0: word, index } of file.text.matchAll(/[A-Za-z_]\w*/g)) {
      // A variable is the same from each of its uses.
      if (file.index.names.some(({ start, variable }) => start === index && variable)) continue;
      const changes = unlessRefused(() =>
        rename({ project, file, settings }, index + 1, `${word}_${seen.size}`),
      );
      const edits = (changes?.documentChanges ?? []).flatMap(({ textDocument: { uri }, edits: list }) =>
        list.map((edit) => ({ ...edit, uri, key: JSON.stringify([uri, edit.range.start]) })),
      );
      const places = edits
        .map(({ key }) => key)
        .sort()
        .join();
      if (edits.length === 0 || seen.has(places)) continue;
      seen.add(places);
      if (!batches.some((batch) => edits.every(({ key }) => !batch.has(key)))) batches.push(new Map());
      const free = batches.find((batch) => edits.every(({ key }) => !batch.has(key)));
      for (const edit of edits) free.set(edit.key, edit);
    }
  }
  const versions = batches.map((batch) => {
    const editsOf = (file) => [...batch.values()].filter(({ uri }) => uri === file.uri);
    return {
      ...files,
      ...Object.fromEntries(scripts.map((file) => [file.path, applyEdits(file.text, editsOf(file))])),
    };
  });
  return { versions, project };
}

function unlessRefused(request) {
  try {
    return request();
  } catch (error) {
    if (error instanceof RenameRefused) return undefined;
    throw error;
  }
}

/** What a game prints and draws. */
function play(files, options, frames, keys) {
  const { step, printed } = bootGame(DEFAULT_SCRIPT_ENGINE, files, options);
  const holds = parseKeyScript(keys);
  const drawn = createHash("md5");
  for (let frame = 1; frame <= frames; frame++) {
    const { drawList } = step(inputAt(holds, frame));
    if (frame % 20 === 0) drawn.update(new Uint8Array(drawList.vertices));
  }
  return { printed, drawn: drawn.digest("hex") };
}

test.each([
  ["examples/luna", "main.lua", 400, "Z@5-400"],
  ["examples/luna", "main.lua", 300, "X@5,Z@9-300,X@250"],
  ["examples/level", "main.lua", 100, "Z@5-100"],
  ["examples/columns", "main.lua", 100, "Z@5-100"],
  ["examples", "bricks.lua", 200, "Z@5-200"],
  ["examples", "first-sketch.lua", 100, "Z@5-100"],
  ...["flag", "label", "lights", "solids"].map((name) => ["examples/x", `${name}.lua`, 20, "Z@5"]),
  ["templates/sketch", "main.lua", 100, "Z@5-100"],
  ["templates/sub", "main.lua", 200, "Z@5-200,Left@90-99"],
])("no rename in %s, %s, changes a run of %i frames", (folder, entry, frames, keys) => {
  const files = filesIn(folder);
  const { versions, project } = renamedVersions(files, entry);
  const options = { flavour: project.api.flavour, sketch: project.isSketch ? entry : undefined };
  const expected = play(files, options, frames, keys);
  expect(versions).not.toEqual([]);
  for (const version of versions) expect(play(version, options, frames, keys)).toEqual(expected);
});

test.each([
  ["a.lstges", `1,{"Attributes":[{"attrCap":"Code","attrInput":"print(1)\\nring()"}]}`],
  ["mod/a/_editor_output.lua", "-- Generated by LuaSTG Editor Sharp X 0.74.3\nring()"],
])("rename refuses a name that the nodes behind %s use", (path, text) => {
  const fixture = `${GAME}function ring() end function Code() end\n-- file: ${path}\n${text}`;
  expect(() => preview(fixture.replace("ring() end", "ri$$0ng() end"))).toThrow(path);
  expect(preview(fixture.replace("Code()", "Co$$0de()"))).toContain("function NEW()");
});

describe("renaming a resource", () => {
  test("leaves the prefix of a group's sprites alone", () => {
    const fixture = `${GAME}LoadTexture("it$0em", "a.png") LoadImageGroup("item", "item", 0, 0, 8, 8, 2, 2)`;
    expect(preview(fixture)).toContain(`LoadImageGroup("item", "NEW"`);
  });

  test("offers the key that its loader stores it under", () => {
    const fixture = `${GAME}list = {} function load(name) list[name] = 1 LoadSound(name, "a.wav") end
      load("b$0eep") print(list.beep, list["beep"], ({ beep = 1 }).beep)`;
    expect(preview(fixture)).toContain(`load("NEW") print(list.ASK, list["ASK"], ({ beep = 1 }).beep)`);
  });

  test("is refused if a data file has its name", () => {
    const fixture = `${GAME}LoadSound("b$0eep", "a.wav")\n-- file: menu.json\n{ "sound": "beep" }`;
    expect(() => preview(fixture)).toThrow("JSON");
  });
});
