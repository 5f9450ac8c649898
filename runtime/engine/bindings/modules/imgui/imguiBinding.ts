import { isIn } from "../../../../catalog/flavours";
import {
  IMGUI_BACKEND_FUNCTIONS,
  IMGUI_FUNCTIONS,
  IMGUI_OBJECT_FUNCTIONS,
  type ImGuiForm,
  REFUSED_IMGUI_FUNCTIONS,
} from "../../../../catalog/modules/imgui";
import {
  EARLIER_IMGUI,
  EARLIER_OPTION_NAMES,
  IMGUI_OPTION_TABLES,
  imguiOptions,
} from "../../../../catalog/modules/imguiOptions";
import type { FunctionEntry } from "../../../../catalog/types";
import { HostError } from "../../../../lua/errors";
import { libraryTable } from "../../../../lua/library/library";
import type { HostFunction } from "../../../../lua/scriptEngine";
import { type LuaTable, type LuaValue, Userdata } from "../../../../lua/values/values";
import { checkInFrame, ImGuiContext } from "../../../imgui/context";
import { Style, TextBuffer, Vector } from "../../../imgui/values";
import type { Argument } from "../../../imgui/wasmLibrary";
import { type BindingContext, checkFor, convertArgument, defineFunction } from "../../common/bindingContext";
import type { NullObjects } from "../../common/nullObjects";
import { toRecord } from "../../common/records";
import { type Adapter, createAdapters, type Format } from "./adapters";
import { bindBackend } from "./backendBinding";
import { callWithLuaValues, withStyle } from "./calls";

/** The library gives a vector as an array. */
type ToLua = (value: unknown) => LuaValue;

const AXES: LuaValue[] = ["x", "y", "z", "w"];

/** `style.Colors`. */
class StyleColors extends Userdata {
  constructor(
    metatable: LuaTable,
    readonly style: Style,
  ) {
    super(metatable);
  }
}

export function bindImGui(context: BindingContext, nullObjects: NullObjects): void {
  const { script, binder, world } = context;
  const imgui = script.keep(new ImGuiContext(world));
  const isEarlier = isIn(world.settings.flavour, EARLIER_IMGUI);
  const formatFunction = libraryTable(script, "string").get("format");
  const format: Format = (text, values) =>
    values.length > 0 ? (script.call(formatFunction, text, ...values)[0] as string) : text;
  const vectorMetatable = createVectorMetatable(context);
  const toLua: ToLua = (value) =>
    Array.isArray(value) ? new Vector(vectorMetatable, value) : (value as LuaValue);

  const currentStyle = bindObjects(context, imgui, toLua, format);
  const adapters: Record<string, Adapter | undefined> = {
    ...createAdapters(imgui, script, format, isEarlier),
    GetStyle: () => [currentStyle],
  };
  const implement =
    ({ symbol, parameters, rest, results = [], isAnytime }: ImGuiForm) =>
    (...args: unknown[]) => {
      if (!isAnytime) checkInFrame(imgui);
      // A release of the real engine lets an empty label pass, where this build of the library asserts.
      if (args[0] === "" && /^(label|id|name)$/.test(parameters[0].name)) args[0] = "##";
      if (rest) {
        const [text, ...values] = args.splice(parameters.length - 1) as [string, ...LuaValue[]];
        args.push(format(text, values));
      }
      const values = adapters[symbol]?.(...(args as never[])) ?? callWithLuaValues(imgui, symbol, args);
      return results.length > 1 ? values.map(toLua) : toLua(values[0]);
    };
  binder.bindLazily(IMGUI_FUNCTIONS, ({ forms }) => forms.map(implement));
  bindBackend(context, imgui, adapters.PlotLines);
  for (const name of Object.keys(REFUSED_IMGUI_FUNCTIONS))
    defineFunction(context, name, () => raise("not supported"));

  for (const name of IMGUI_OPTION_TABLES) {
    const options = imguiOptions(name);
    for (const [earlier, present] of Object.entries((isEarlier && EARLIER_OPTION_NAMES[name]) || {}))
      options[earlier] = options[present];
    // An option that Dear ImGui has since dropped reads 0.
    binder.define(
      `imgui.${name}`,
      toRecord(script, options, isEarlier ? nullObjects.enumeration() : undefined),
    );
  }
  if (world.settings.hasInertImGui) makeInert(context, nullObjects);
}

function createVectorMetatable(context: BindingContext): LuaTable {
  const axisOf = ({ numbers }: Vector, key: LuaValue): number =>
    AXES.indexOf(key) in numbers ? AXES.indexOf(key) : noField(key);
  return metatableWith(context, {
    __index: (self: Vector, key: LuaValue) => self.numbers[axisOf(self, key)],
    __newindex(self: Vector, key: LuaValue, value: LuaValue) {
      self.numbers[axisOf(self, key)] = Math.fround(convertArgument(checkFor("number"), value, 3));
    },
    __eq: (a: Vector, b: Vector) => String(a.numbers) === String(b.numbers),
    __tostring: ({ numbers }: Vector) => `imgui.ImVec${numbers.length}`,
  });
}

/** Gives the style that is in use. */
function bindObjects(context: BindingContext, imgui: ImGuiContext, toLua: ToLua, format: Format): Style {
  const { script, binder } = context;
  const callStyle = (style: Style, method: string, ...args: Argument[]): unknown =>
    withStyle(imgui, style, (address) => imgui.library.call(`ImGuiStyle:${method}`, address, ...args));
  const typeOfField = (key: LuaValue): unknown =>
    imgui.library.parametersOf(`ImGuiStyle:set_${String(key)}`)?.[1] ?? noField(key);
  const colorsOf = (style: Style, index: number): number[][] => {
    const colors = callStyle(style, "get_Colors") as number[][];
    return typeof index === "number" && index in colors ? colors : raise(`index [${index}] out of bound`);
  };
  const getColor = (style: Style, index: number): LuaValue => toLua(colorsOf(style, index)[index]);
  const setColor = (style: Style, index: number, color: LuaValue): unknown =>
    callStyle(
      style,
      "set_Colors",
      colorsOf(style, index).with(index, convertArgument(checkFor("imgui.ImVec4"), color, 3)),
    );
  const colorsMetatable = metatableWith(context, {
    __index: ({ style }: StyleColors, index: number) => getColor(style, index),
    __newindex: ({ style }: StyleColors, index: number, color: LuaValue) =>
      void setColor(style, index, color),
  });
  const styleMetatable = metatableWith(context, {
    __index(self: Style, key: LuaValue) {
      const index = colorIndexOf(key);
      if (index !== undefined) return getColor(self, index);
      if (key === "Colors") return new StyleColors(colorsMetatable, self);
      const method = binder.methodsOf("imgui.ImGuiStyle").get(key);
      return method ?? (typeOfField(key) && toLua(callStyle(self, `get_${String(key)}`)));
    },
    __newindex(self: Style, key: LuaValue, value: LuaValue) {
      const index = colorIndexOf(key);
      if (index !== undefined) return void setColor(self, index, value);
      if (key === "Colors") raise("invalid operation");
      const type = typeOfField(key);
      const check = checkFor(type === 2 ? "imgui.ImVec2" : type === "bool" ? "boolean" : "number");
      callStyle(self, `set_${String(key)}`, convertArgument(check, value, 3));
    },
  });
  const bufferMetatable = toRecord(script, { __index: binder.methodsOf("imgui.ImGuiTextBuffer") });
  const vector = (...numbers: number[]): LuaValue => toLua(numbers.map(Math.fround));

  binder.bind(IMGUI_OBJECT_FUNCTIONS, {
    "imgui.ImVec2": vector,
    "imgui.ImVec4": vector,
    "imgui.ImGuiStyle": () => new Style(styleMetatable, imgui.newStyle()),
    "imgui.ImGuiStyle:ScaleAllSizes": (self, factor) => callStyle(self, "ImGuiStyle_ScaleAllSizes", factor),
    "imgui.ImGuiTextBuffer": () => new TextBuffer(bufferMetatable),
    "imgui.ImGuiTextBuffer:append": (self, text) => self.append(text),
    "imgui.ImGuiTextBuffer:appendf": (self, text, ...values) => self.append(format(text, values)),
    "imgui.ImGuiTextBuffer:c_str": (self) => self.text,
    "imgui.ImGuiTextBuffer:size": (self) => self.size,
    "imgui.ImGuiTextBuffer:empty": (self) => self.size === 0,
    "imgui.ImGuiTextBuffer:clear": (self) => self.resize(0),
    "imgui.ImGuiTextBuffer:resize": (self, size) => self.resize(size),
    "imgui.ImGuiTextBuffer:reserve": () => undefined,
  });
  return script.keep(new Style(styleMetatable, undefined));
}

/** A style also has each colour as a field, such as `ColorsText`. */
function colorIndexOf(key: LuaValue): number | undefined {
  const name = /^Colors([A-Z]\w+)$/.exec(String(key))?.[1];
  return name === undefined ? undefined : imguiOptions("ImGuiCol")[name];
}

/** For a recording from when Dear ImGui did nothing here. No function then said yes, so no window had contents. */
function makeInert({ binder }: BindingContext, nullObjects: NullObjects): void {
  const entries = Object.entries<FunctionEntry>({
    ...IMGUI_FUNCTIONS,
    ...IMGUI_BACKEND_FUNCTIONS,
    ...REFUSED_IMGUI_FUNCTIONS,
  });
  for (const [name, entry] of entries) {
    const { results = [] } = "forms" in entry ? entry.forms[0] : entry;
    const inert = { en: "", zh: "", parameters: [], results: results[0]?.type === "boolean" ? [] : results };
    nullObjects.defineFunctions({ [name]: inert });
  }
  for (const name of IMGUI_OPTION_TABLES) binder.define(`imgui.${name}`, nullObjects.enumeration());
}

function metatableWith({ script }: BindingContext, methods: Record<string, HostFunction["call"]>): LuaTable {
  const functions = Object.entries(methods).map(([name, call]) => [
    name,
    script.createFunction({ name, parameters: [], rest: { expected: "value" }, results: "one", call }),
  ]);
  return toRecord(script, Object.fromEntries(functions));
}

function noField(key: LuaValue): never {
  raise(`field '${String(key)}' does not exist`);
}

function raise(message: string): never {
  throw new HostError(message);
}
