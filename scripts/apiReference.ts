import { FLAVOUR_AREAS } from "../runtime/catalog/flavours";
import {
  BLEND_MODES,
  CLASS_CALLBACKS,
  COLOR_FIELDS,
  FUNCTIONS_BY_AREA,
  GLOBAL_CALLBACKS,
  KEYBOARD_CODES,
  MOUSE_CODES,
  OBJECT_PROPERTIES,
} from "../runtime/catalog/lstg";
import { supportOf } from "../runtime/catalog/support";
import type {
  CallbackEntry,
  FlavourRange,
  FunctionEntry,
  Parameter,
  PropertyEntry,
  Signature,
} from "../runtime/catalog/types";
import { describeFlavours } from "../server/api/wording";
import { code, codeList, formatPage, table } from "./markdown";

/** The text of docs/reference/api.md. */
export function apiReference(): Promise<string> {
  const areas = Object.entries({ ...FUNCTIONS_BY_AREA, ...FLAVOUR_AREAS }).filter(([, entries]) =>
    Object.values(entries).some(({ inert }) => !inert),
  );
  const sections = [
    "# The engine's API",
    "What scripts can use of LuaSTG Sub here, and then what the other [flavours](flavours.md) add. An entry that not every flavour has says which do. `npm run docs` makes this page from `runtime/catalog/`.\n" +
      "[Compatibility](compatibility.md) also lists the modules in which every function does nothing here.\n" +
      "A `?` marks a value that may be left out. A **stand-in** gives a fixed or simulated answer. A function marked **does nothing** says so once in the log.",
    "## Object properties",
    propertyTable(OBJECT_PROPERTIES),
    "## Class callbacks",
    table(
      ["Slot", "Callback", "Meaning"],
      Object.entries(CLASS_CALLBACKS).map(([name, entry]) => [
        String(entry.slot),
        ...callbackRow(name, entry),
      ]),
    ),
    "## Global callbacks",
    table(
      ["Callback", "Meaning"],
      Object.entries(GLOBAL_CALLBACKS).map(([name, entry]) => callbackRow(name, entry)),
    ),
    ...areas.flatMap(([area, entries]) => [
      `## ${area}`,
      Object.entries(entries)
        .map(([name, entry]) => functionItem(name, entry))
        .join("\n"),
    ]),
    "## Fields of a colour",
    propertyTable(COLOR_FIELDS),
    "## Blend modes",
    table(
      ["Name", "Meaning"],
      Object.entries(BLEND_MODES).map(([name, { en }]) => [code(`"${name}"`), en]),
    ),
    "## Key codes",
    `In \`lstg.Input.Keyboard\`: ${codeList(Object.keys(KEYBOARD_CODES))}.`,
    `In \`lstg.Input.Mouse\`: ${codeList(Object.keys(MOUSE_CODES))}.`,
  ];
  return formatPage(sections);
}

function functionItem(name: string, entry: FunctionEntry): string {
  const forms = "forms" in entry ? entry.forms : [entry];
  const support = supportOf(name, entry);
  const signatures = forms.map(
    (form) => signature(name, form) + (support === "works" ? "" : ` **${support}**`),
  );
  return `- ${[...signatures, [entry.en, availability(entry)].filter(Boolean).join(" ")].join("\\\n  ")}`;
}

function availability({ flavours }: { flavours?: readonly FlavourRange[] }): string | undefined {
  return (
    flavours &&
    `_In ${describeFlavours(flavours)
      .join(", ")
      .replaceAll(/LuaSTG[ -]?/g, "")}._`
  );
}

function callbackRow(name: string, entry: CallbackEntry): string[] {
  return [signature(name, entry), entry.en];
}

function signature(name: string, { parameters, rest, results = [] }: Signature): string {
  const shown = parameters.slice(name.includes(":") && parameters[0]?.name === "self" ? 1 : 0).map(parameter);
  const returns = results.length > 0 ? ` → ${results.map(parameter).join(", ")}` : "";
  return code(`${name}(${[...shown, ...(rest ? ["..."] : [])].join(", ")})${returns}`);
}

function parameter({ name, presence, default: fallback }: Parameter): string {
  if (presence === "defaulted") return `${name} = ${JSON.stringify(fallback)}`;
  return presence === "optional" ? `${name}?` : name;
}

function propertyTable(properties: Readonly<Record<string, PropertyEntry>>): string {
  const rows = Object.entries(properties).map(([name, entry]) => {
    const unit = entry.meaning?.is === "unit" ? entry.meaning.unit : entry.type;
    const notes = [
      entry.en,
      entry.readOnly && "Read-only.",
      entry.classFlag && `Needs ${code(entry.classFlag)} in the class.`,
      availability(entry),
    ];
    return [
      code(name),
      unit,
      "default" in entry ? code(JSON.stringify(entry.default)) : "",
      notes.filter(Boolean).join(" "),
    ];
  });
  return table(["Name", "Type", "Default", "Meaning"], rows);
}
