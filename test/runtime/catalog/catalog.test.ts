import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { ALL_FUNCTIONS } from "../../../runtime/catalog/catalog";
import { isIn } from "../../../runtime/catalog/flavours";
import { COLOR_FIELDS, CONSTANTS, FUNCTIONS, OBJECT_PROPERTIES } from "../../../runtime/catalog/lstg";
import { entriesIn } from "../../../runtime/catalog/lstg/history";
import { MODULE_NAMES } from "../../../runtime/catalog/modules";
import { STAND_INS } from "../../../runtime/catalog/support";
import type { PropertyEntry } from "../../../runtime/catalog/types";
import { apiReference } from "../../../scripts/apiReference";
import { compatibility } from "../../../scripts/compatibility";
import { bootGame, ENGINE_NAMES } from "../engine/harness";

const LIST_NAMES = `
  local isConstant = { ${Object.keys(CONSTANTS).map((name) => `["${name}"] = true`)} }
  local function list(prefix, values)
    for key, value in pairs(values) do
      local name = prefix .. key
      if type(value) == "table" and not isConstant[name] then list(name .. ".", value) else print(name) end
    end
  end
  list("", { ${["lstg", ...MODULE_NAMES].map((name) => `${name} = ${name}`)} })
  list("lstg.Color:", getmetatable(lstg.Color(0)))
  list("lstg.Rand:", getmetatable(lstg.Rand()).__index)
  list("lstg.CurveLaser:", getmetatable(lstg.BentLaserData()).__index)
  lstg.LoadTexture("t", "none.png") lstg.LoadImage("s", "t", 0, 0, 1, 1) lstg.LoadPS("p", "none.psi", "s")
  list("lstg.ParticleSystemInstance:", getmetatable(lstg.ParticleSystemData("p")).__index)`;

describe.each(ENGINE_NAMES)("%s engine", (engine) => {
  const output = (lines: string[]) =>
    bootGame(engine, { "main.lua": lines.join("\n") }, { missingAssets: "placeholder" }).printed;

  test("scripts see exactly what the catalog declares", () => {
    // Of the methods, only those of the types that the script above makes are within its reach.
    const isListed = (name: string) => !name.includes(":") || LIST_NAMES.includes(`"${name.split(":")[0]}:"`);
    const listed = Object.keys(entriesIn("sub", FUNCTIONS)).filter(isListed);
    const declared = [...listed, ...Object.keys(entriesIn("sub", CONSTANTS))];
    // The newer classes keep their methods in the module of their name.
    const isMethod = (name: string) => name.replace(/\.(\w+)$/, ":$1") in FUNCTIONS && !(name in FUNCTIONS);
    const seen = output([LIST_NAMES]).filter((name) => !isMethod(name));
    expect(seen.sort()).toEqual(declared.sort());
  });

  test("each module is a global, and known to require", () => {
    expect(output(MODULE_NAMES.map((name) => `print(require("${name}") == ${name})`))).toEqual(
      MODULE_NAMES.map(() => "true"),
    );
  });

  test("Sub's smaller tables repeat the functions of lstg", () => {
    const pairs = { Audio: "PlayMusic", Platform: "MessageBox", GameObjectManager: "GetnObj" };
    const lines = Object.entries(pairs).map(
      ([table, name]) => `print(require("lstg.${table}").${name} == lstg.${name}, lstg.${table}.New)`,
    );
    expect(output(lines)).toEqual(lines.map(() => "true\tnil"));
  });

  test("properties and fields are as declared", () => {
    const defaults = Object.entries<PropertyEntry>(OBJECT_PROPERTIES).filter(
      ([, entry]) => "default" in entry && isIn("sub", entry),
    );
    const create = "local o = lstg.New({ is_class = true, ['.render'] = true, default_function = 2 })";
    expect(output([create, ...defaults.map(([name]) => `print(o.${name})`)])).toEqual(
      defaults.map(([, entry]) => String(entry.default)),
    );
    const fields = Object.keys(COLOR_FIELDS);
    expect(output(fields.map((name) => `print(lstg.Color(0).${name})`))).toEqual(fields.map(() => "0"));
  });
});

test.each([
  ["api.md", apiReference],
  ["compatibility.md", compatibility],
])("docs/reference/%s is current; `npm run docs` rewrites it", async (name, generate) => {
  expect(readFileSync(new URL(`../../../docs/reference/${name}`, import.meta.url), "utf8")).toBe(
    await generate(),
  );
});

test("every stand-in is a function that does something", () => {
  const names = new Set(ALL_FUNCTIONS.filter(([, entry]) => !entry.inert).map(([name]) => name));
  expect([...STAND_INS].filter((name) => !names.has(name))).toEqual([]);
});
