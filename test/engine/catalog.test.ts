import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import {
  ABSENT_FUNCTIONS,
  ABSENT_MODULES,
  COLOR_FIELDS,
  CONSTANTS,
  FUNCTIONS,
  OBJECT_PROPERTIES,
} from "../../runtime/api/lstg";
import type { PropertyEntry } from "../../runtime/api/types";
import { apiReference } from "../../scripts/apiReference";
import { bootGame, ENGINE_NAMES } from "./harness";

const LIST_NAMES = `
  local function list(prefix, values)
    for key, value in pairs(values) do
      if type(value) == "table" and key ~= "args" then list(prefix .. key .. ".", value) else print(prefix .. key) end
    end
  end
  list("lstg.", lstg)
  list("lstg.Color:", getmetatable(lstg.Color(0)))
  list("lstg.Rand:", getmetatable(lstg.Rand()).__index)
  list("lstg.CurveLaser:", getmetatable(lstg.BentLaserData()).__index)
  lstg.LoadTexture("t", "none.png") lstg.LoadImage("s", "t", 0, 0, 1, 1) lstg.LoadPS("p", "none.psi", "s")
  list("lstg.ParticleSystemInstance:", getmetatable(lstg.ParticleSystemData("p")).__index)`;

describe.each(ENGINE_NAMES)("%s engine", (engine) => {
  const output = (lines: string[]) =>
    bootGame(engine, { "main.lua": lines.join("\n") }, { missingAssets: "placeholder" }).printed;
  // Nothing makes the objects that the absent methods belong to.
  const absent = ABSENT_FUNCTIONS.filter((name) => !name.includes(":"));

  test("scripts see exactly what the catalog declares", () => {
    const declared = [...Object.keys(FUNCTIONS), ...Object.keys(CONSTANTS), ...absent];
    expect(output([LIST_NAMES]).sort()).toEqual(declared.sort());
  });

  test("an absent function says so", () => {
    expect(output(absent.map((name) => `print(select(2, pcall(${name})))`))).toEqual(
      absent.map((name) => `${name} exists in LuaSTG Sub, but not here yet`),
    );
  });

  test("an absent module says so", () => {
    expect(output(ABSENT_MODULES.map((name) => `print(select(2, pcall(require, "${name}")))`))).toEqual(
      ABSENT_MODULES.map((name) =>
        expect.stringContaining(`module '${name}' exists in LuaSTG Sub, but not here yet`),
      ),
    );
  });

  test("properties and fields are as declared", () => {
    const defaults = Object.entries<PropertyEntry>(OBJECT_PROPERTIES).filter(
      ([, entry]) => "default" in entry,
    );
    const create = "local o = lstg.New({ is_class = true, ['.render'] = true, default_function = 2 })";
    expect(output([create, ...defaults.map(([name]) => `print(o.${name})`)])).toEqual(
      defaults.map(([, entry]) => String(entry.default)),
    );
    const fields = Object.keys(COLOR_FIELDS);
    expect(output(fields.map((name) => `print(lstg.Color(0).${name})`))).toEqual(fields.map(() => "0"));
  });
});

test("docs/api.md is current; `npm run docs` rewrites it", async () => {
  expect(readFileSync(new URL("../../docs/api.md", import.meta.url), "utf8")).toBe(await apiReference());
});
