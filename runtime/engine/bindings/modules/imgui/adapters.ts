// The functions that differ between Sub's binding and the library's, or that the library's lacks. Each is made of
// calls to the library, as Dear ImGui itself makes them.

import { toText } from "../../../../files/bytes";
import { ArgumentError } from "../../../../lua/errors";
import type { ScriptEngine } from "../../../../lua/scriptEngine";
import { toNumber, toPiece } from "../../../../lua/values/numbers";
import { LuaFunction, LuaTable, type LuaValue, typeName } from "../../../../lua/values/values";
import type { ImGuiContext } from "../../../imgui/context";
import { callWithLuaValues, numberIn } from "./calls";

/** It takes what one of its forms in the catalog does, and gives a list of results. */
export type Adapter = (...args: never[]) => unknown[];

/** `string.format`, except that text without values stays as it is. */
export type Format = (pattern: string, values: readonly LuaValue[]) => string;

/** The range of each `ImGuiDataType` that is an integer, as far as an `int` has it. */
const INTEGER_RANGES = [7, 15, 31, 31].flatMap((bits) => [
  [-(2 ** bits), 2 ** bits - 1],
  [0, Math.min(2 ** (bits + 1) - 1, 2 ** 31 - 1)],
]);
const DOUBLE = 9;
const [NO_TAB_STOP, BUTTON_REPEAT, FRAME_STYLE] = [1, 8, 128];
/** The floats that fit below the library's data, in memory that it never uses. */
const MAX_PLOTTED = 256;
const MAX_ITEMS = 1e6;
const LEAST_FLOAT = 1.1754943508222875e-38;

/** @param isEarlier whether the game is for a Sub from before its binding was written anew */
export function createAdapters(
  imgui: ImGuiContext,
  script: ScriptEngine,
  format: Format,
  isEarlier: boolean,
): Record<string, Adapter | undefined> {
  const call = (symbol: string, ...args: unknown[]): unknown[] => callWithLuaValues(imgui, symbol, args);
  const as =
    (symbol: string, ...first: unknown[]) =>
    (...args: unknown[]) =>
      call(symbol, ...first, ...args);
  const vector = (symbol: string): number[] => imgui.call(symbol) as number[];
  const styleVector = (field: string): number[] =>
    imgui.library.call(`ImGuiStyle:get_${field}`, imgui.call("GetStyle") as number) as number[];
  const idOf = (id: LuaValue): string => {
    if (id === undefined || typeof id === "boolean")
      throw new ArgumentError(1, `string expected, got ${typeName(id)}`);
    return typeof id === "object" ? script.addressOf(id) : String(id);
  };

  /** Takes a table and a count, or a function, its data and a count, from the start of the arguments. */
  function takeItems(args: unknown[]): LuaValue[] {
    const source = args.shift() as LuaTable | LuaFunction;
    const data = source instanceof LuaFunction ? (args.shift() as LuaValue) : undefined;
    const length = (args.shift() as number | undefined) ?? (source as LuaTable).length();
    if (length < 0 || length > MAX_ITEMS)
      throw new ArgumentError(4, `a count from 0 to ${MAX_ITEMS} expected`);
    return Array.from({ length }, (_, i) =>
      source instanceof LuaTable ? source.get(i + 1) : script.call(source, data, i)[0],
    );
  }

  /** An empty item would end the list. */
  const labelsOf = (args: unknown[]): string[] => takeItems(args).map((item) => toPiece(item) || "##");

  /** The library's binding takes at most one value. Given none, it reads them from address 0, so they are put there. */
  const plot =
    (symbol: string) =>
    (label: string, ...args: unknown[]) => {
      const values = takeItems(args).map((value) => toNumber(value) ?? 0);
      const [offset, ...rest] = args as [number, ...unknown[]];
      const count = Math.min(values.length, MAX_PLOTTED);
      const { library } = imgui;
      for (let i = 0; i < count; i++)
        library.view.setFloat32(
          4 * i,
          values[(offset + Math.floor((i * values.length) / count)) % values.length],
          true,
        );
      try {
        return call(symbol, label, undefined, count, 0, ...rest, 4);
      } finally {
        library.bytes(0, 4 * count).fill(0);
      }
    };

  const scalar =
    (kind: string) =>
    (label: string, type: number, value: number, ...rest: unknown[]) => {
      if (type < 0 || type > DOUBLE) throw new ArgumentError(2, "unsupported data type");
      const isInput = kind === "Input";
      const isInteger = type in INTEGER_RANGES;
      const symbol = kind + (isInteger ? "Int" : isInput && type === DOUBLE ? "Double" : "Float");
      const [isChanged, next] = call(
        symbol,
        label,
        value,
        ...(isInput && isInteger ? [rest[0], rest[1], rest[3]] : rest),
      );
      const [least, most] = INTEGER_RANGES[type] ?? [-Infinity, Infinity];
      return [
        isChanged,
        next === (isInteger ? value | 0 : Math.fround(value))
          ? value
          : Math.min(Math.max(next as number, least), most),
      ];
    };

  const scalars =
    (kind: string) =>
    (label: string, type: number, values: LuaTable, count: number, ...rest: unknown[]) => {
      const numbers = Array.from({ length: Math.min(count, MAX_ITEMS) }, (_, i) =>
        numberIn(values, i + 1, 3),
      );
      const [gap] = styleVector("ItemInnerSpacing");
      const width = ((imgui.call("CalcItemWidth") as number) + gap) / count - gap;
      call("BeginGroup");
      call("PushID", label);
      const changes = numbers.map((value, i) => {
        call("SetNextItemWidth", width);
        const [isChanged, next] = scalar(kind)(`##${i}`, type, value, ...rest);
        values.set(i + 1, next as number);
        call("SameLine", 0, gap);
        return isChanged;
      });
      call("Text", label.split("##")[0]);
      call("PopID");
      call("EndGroup");
      return [changes.includes(true), values];
    };

  const horizontal =
    (slider: (...args: never[]) => unknown[]) =>
    (label: string, _size: number[], ...rest: unknown[]) =>
      slider(...([label, ...rest] as never[]));
  const convertColor =
    (symbol: string) =>
    (...from: number[]) =>
      call(symbol, ...from, 0, 0, 0);
  const contentEnd = (): unknown[] => [
    vector("GetCursorPos").map((at, i) => at + vector("GetContentRegionAvail")[i]),
  ];
  const showValue = (label: string, value: number | boolean, pattern = "%.3f"): unknown[] =>
    call("Text", `${label}: ${typeof value === "boolean" ? value : format(pattern, [value])}`);
  const pushTabStop = (isStop: boolean): unknown[] => call("PushItemFlag", NO_TAB_STOP, !isStop);

  return {
    LoadIniSettingsFromDisk: (path: string) => [imgui.loadSettings(toText(path))],
    SaveIniSettingsToDisk: (path: string) => [imgui.saveSettings(toText(path))],
    PushID: (id: LuaValue) => call("PushID", idOf(id)),
    GetID: (id: LuaValue) => call("GetID", idOf(id)),
    TreePush: (id: LuaValue) => call("TreePush", idOf(id)),
    TreeNode: (id: LuaValue, text?: string) =>
      call("TreeNode", text === undefined ? id : `${text}###${idOf(id)}`),
    TreeNodeEx: (id: LuaValue, flags: number, text?: string) =>
      call("TreeNodeEx", text === undefined ? id : `${text}###${idOf(id)}`, flags),
    TextUnformatted: as("Text"),
    Value: showValue,
    ValueB: showValue,
    ValueF: showValue,
    ValueI: (label: string, value: number) => showValue(label, value, "%d"),
    CalcTextSize: (text: string, ...rest: unknown[]) => call("CalcTextSize", text, undefined, ...rest),
    ProgressBar: (fraction: number, size = [-LEAST_FLOAT, 0], overlay?: string) =>
      call("ProgressBar", fraction, size, overlay),
    GetStyleColorU32: as("GetColorU32"),
    // A number used to be the index of a colour in the style, and is now a colour.
    GetColorU32ImU32: isEarlier ? as("GetColorU32") : undefined,
    GetStyleColorVec4: (index: number) => [
      imgui.library.floats(imgui.call("GetStyleColorVec4", index) as number, 4),
    ],
    IsMousePosValid: (position?: number[]) =>
      position ? [Math.min(...position) >= -256000] : call("IsMousePosValid"),
    ColorConvertRGBtoHSV: convertColor("ColorConvertRGBtoHSV"),
    ColorConvertHSVtoRGB: convertColor("ColorConvertHSVtoRGB"),

    Combo(label: string, index: number, ...args: unknown[]) {
      const items = typeof args[0] === "string" ? args.shift() : `${labelsOf(args).join("\0")}\0`;
      const first = isEarlier ? 1 : 0;
      const [isChanged, next] = call("Combo", label, index - first, items, ...args);
      return [isChanged, (next as number) + first];
    },
    ListBox(label: string, index: number, ...args: unknown[]) {
      const labels = labelsOf(args);
      const rows = (args[0] as number) < 0 ? Math.min(labels.length, 7) : (args[0] as number);
      const height =
        (rows + 0.25) * (imgui.call("GetTextLineHeightWithSpacing") as number) +
        2 * styleVector("FramePadding")[1];
      if (!imgui.call("BeginListBox", label, [0, Math.floor(height)])) return [false, index];
      const chosen = labels
        .map((item, i) => imgui.call("Selectable", `${item}##${i}`, i === index))
        .indexOf(true);
      call("EndListBox");
      return [chosen >= 0, chosen >= 0 ? chosen : index];
    },
    PlotLines: plot("PlotLines"),
    PlotHistogram: plot("PlotHistogram"),

    DragScalar: scalar("Drag"),
    SliderScalar: scalar("Slider"),
    InputScalar: scalar("Input"),
    DragScalarN: scalars("Drag"),
    SliderScalarN: scalars("Slider"),
    InputScalarN: scalars("Input"),
    VSliderFloat: horizontal(as("SliderFloat")),
    VSliderInt: horizontal(as("SliderInt")),
    VSliderScalar: horizontal(scalar("Slider")),

    CaptureKeyboardFromApp: as("SetNextFrameWantCaptureKeyboard"),
    CaptureMouseFromApp: as("SetNextFrameWantCaptureMouse"),
    PushAllowKeyboardFocus: pushTabStop,
    PushTabStop: pushTabStop,
    PushButtonRepeat: as("PushItemFlag", BUTTON_REPEAT),
    PopAllowKeyboardFocus: as("PopItemFlag"),
    PopTabStop: as("PopItemFlag"),
    PopButtonRepeat: as("PopItemFlag"),
    BeginChildFrame: (id: number, size: number[], flags: number) =>
      call("BeginChildID", id, size, FRAME_STYLE, flags),
    EndChildFrame: as("EndChild"),
    ShowStackToolWindow: as("ShowIDStackToolWindow"),
    GetContentRegionMax: contentEnd,
    GetWindowContentRegionMax: contentEnd,
    GetWindowContentRegionMin: as("GetCursorStartPos"),
  };
}
