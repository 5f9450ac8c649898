import { FLAVOUR_AREAS } from "../runtime/catalog/flavours";
import { FUNCTIONS_BY_AREA } from "../runtime/catalog/lstg";
import { SUB_EXTENSIONS } from "../runtime/catalog/lua/subExtensions";
import { type Support, supportOf, WINDOWS_FUNCTIONS } from "../runtime/catalog/support";
import type { FunctionEntries } from "../runtime/catalog/types";
import { codeList, formatPage, table } from "./markdown";

const STATES: Record<Support, string> = {
  works: "It does what it does in the real engine. Its entry in [the API](api.md) gives any difference.",
  "stand-in":
    "The real one asks the machine or the user. This one gives a fixed or simulated answer, so that every run is the same.",
  "does nothing": "It can be called, and gives empty results. The log says so at its first call.",
};

type Area = { title: string } & Record<Support, readonly string[]>;

/** The text of docs/reference/compatibility.md. */
export function compatibility(): Promise<string> {
  const groups = Object.entries({ ...FUNCTIONS_BY_AREA, "From Lua 5.4": SUB_EXTENSIONS, ...FLAVOUR_AREAS });
  const areas = groups.map(([title, entries]) => toArea(title, entries));
  areas.push({ title: "Windows functions, through ffi", ...WINDOWS_FUNCTIONS });
  const states = Object.keys(STATES) as Support[];
  const counts = (some: Area[]): string[] =>
    states.map((state) => String(some.flatMap((area) => area[state]).length));

  return formatPage([
    "# Compatibility",
    "The state of the functions that the engines add to LuaJIT, apart from metamethods. None of Sub, Evo or Flux is absent.\n" +
      "[Flavours](flavours.md#luastg-x) lists what LuaSTG-x still lacks.\n" +
      "`npm run docs` makes this page from `runtime/catalog/`. `lstg run --json` lists each that a game calls and that does nothing.\n" +
      "You can replace a function with a stand-in of your own, in [`stand-ins.lua`](../guide/missing.md#write-your-own-stand-ins).",
    table(["State", "Meaning"], Object.entries(STATES)),
    table(
      ["Area", ...states],
      [...areas.map((area) => [area.title, ...counts([area])]), ["**All**", ...counts(areas)]],
    ),
    ...areas.flatMap((area) => [
      `## ${area.title}`,
      states
        .filter((state) => area[state].length > 0)
        .map((state) => `- **${state}**: ${codeList(area[state])}`)
        .join("\n"),
    ]),
  ]);
}

function toArea(title: string, entries: FunctionEntries): Area {
  const names = Object.keys(entries).filter((name) => !name.includes(":__"));
  const having = (support: Support): string[] =>
    names.filter((name) => supportOf(name, entries[name]) === support);
  return {
    title,
    works: having("works"),
    "stand-in": having("stand-in"),
    "does nothing": having("does nothing"),
  };
}
