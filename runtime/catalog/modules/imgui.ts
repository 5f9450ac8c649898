// Dear ImGui as LuaSTG Sub offers it to Lua. The engine binds these rows to the library's functions of the same names.

import {
  any,
  boolean,
  callable,
  defaulted,
  integer,
  number,
  ofType,
  optional,
  string,
  table,
  words,
} from "../parameters";
import { does, gives, onlyInSub } from "../shorthands";
import type {
  Description,
  FlavourRange,
  FunctionEntries,
  FunctionEntry,
  Parameter,
  Signature,
} from "../types";
import { inertEnumerations, inertFunctions, inertObject, NUMBER, TEXT } from "./inert";

/** One form of a function. */
export interface ImGuiForm extends Signature {
  /** The library's name for it, which tells its overloads apart. */
  symbol: string;
  /** Whether it may be called outside `NewFrame` and `EndFrame`. */
  isAnytime: boolean;
}

export type ImGuiEntry = FunctionEntry & { forms: ImGuiForm[] };

/**
 * A name that is in several rows has several forms. `Name:Suffix` stands for the library's `NameSuffix`, and
 * `Name#` for `Name2` to `Name4`. A last parameter `FORMAT` takes the arguments of `string.format` after it.
 */
type Row = readonly [names: string, parameters?: readonly Parameter[], ...results: Parameter[]];

const [vec2, vec4] = [ofType("imgui.ImVec2"), ofType("imgui.ImVec4")];
const int = (name: string, fallback = 0): Parameter => defaulted(integer(name), fallback);
const float = (name: string, fallback = 0): Parameter => defaulted(number(name), fallback);
const flag = (name: string, fallback: boolean): Parameter => defaulted(boolean(name), fallback);
const style = ofType("imgui.ImGuiStyle");
const buffer = ofType("imgui.ImGuiTextBuffer");

const [LABEL, ID, NAME, FORMAT] = words("label id name format").map((name) => string(name));
const [YES, CHANGED, SHOWN, OPEN, VALUE] = words("yes changed shown open value").map((name) => boolean(name));
const [POSITION, SIZE, MIN, MAX] = words("position size min max").map((name) => vec2(name));
const [FLAGS, COND, ANY_SIZE] = [int("flags"), int("cond"), optional(SIZE)];
const [INTEGER, INDEX, KEY, BUTTON] = words("value index key button").map((name) => integer(name));
const [VALUES, COLOR, PACKED] = [table("values"), vec4("color"), integer("color")];
const [COLUMN, TYPE, COUNT] = [int("column", -1), integer("dataType"), integer("count")];
const SHOWN_AS = [optional(FORMAT), FLAGS];
const DRAG = [float("speed", 1), float("min"), float("max")];
const LIMITS = [number("min"), number("max")];
const LARGEST_FLOAT = 3.4028234663852886e38;
const PLOT = [
  int("offset"),
  optional(string("overlay")),
  float("min", LARGEST_FLOAT),
  float("max", LARGEST_FLOAT),
  ANY_SIZE,
];
const GETTER = [callable("getter"), any("data"), COUNT];
const ITEMS = [table("items"), optional(COUNT), int("height", -1)];
const EDITED_TEXT = [buffer("buffer"), optional(integer("capacity"))];

const IN_FRAME: readonly (readonly [en: string, zh: string, ...Row[]])[] = [
  [
    "windows",
    "窗口",
    ["Begin BeginPopupModal BeginTabItem", [NAME, optional(OPEN), FLAGS], SHOWN, OPEN],
    ["BeginChild", [ID, ANY_SIZE, int("childFlags"), FLAGS], SHOWN],
    ["BeginChild", [ID, ANY_SIZE, boolean("border"), FLAGS], SHOWN],
    ["End EndChild SetWindowFocus"],
    ["IsWindowAppearing IsWindowCollapsed", [], YES],
    ["IsWindowFocused IsWindowHovered", [FLAGS], YES],
    ["GetWindowPos GetWindowSize", [], vec2("vector")],
    ["GetWindowWidth GetWindowHeight GetScrollX GetScrollY GetScrollMaxX GetScrollMaxY", [], NUMBER],
    ["SetWindowPos SetWindowSize", [vec2("vector"), COND]],
    ["SetWindowPos:Str SetWindowSize:Str", [NAME, vec2("vector"), COND]],
    ["SetWindowCollapsed", [VALUE, COND]],
    ["SetWindowCollapsed:Str", [NAME, VALUE, COND]],
    ["SetWindowFocus:Str", [NAME]],
    ["SetScrollX SetScrollY", [NUMBER]],
    ["SetScrollHereX SetScrollHereY", [float("ratio", 0.5)]],
    ["SetScrollFromPosX SetScrollFromPosY", [NUMBER, float("ratio", 0.5)]],
  ],
  [
    "own windows and tools",
    "自带的窗口与工具",
    [
      "ShowDemoWindow ShowMetricsWindow ShowDebugLogWindow ShowIDStackToolWindow ShowAboutWindow",
      [optional(OPEN)],
      OPEN,
    ],
    ["ShowStyleEditor", [optional(style("reference"))]],
    ["ShowStyleSelector", [LABEL], CHANGED],
    ["ShowFontSelector DebugTextEncoding", [LABEL]],
    ["ShowUserGuide DebugStartItemPicker LogFinish LogButtons"],
    ["DebugFlashStyleColor", [INDEX]],
    ["LogToTTY LogToClipboard", [int("depth", -1)]],
    ["LogText DebugLog", [FORMAT]],
  ],
  [
    "stacks of styles and ids",
    "样式栈与 ID 栈",
    ["PushStyleColor", [INDEX, PACKED]],
    ["PushStyleColor:ImVec4", [INDEX, COLOR]],
    ["PushStyleVar PushStyleVarX PushStyleVarY", [INDEX, NUMBER]],
    ["PushStyleVar:ImVec2", [INDEX, vec2("value")]],
    ["PopStyleColor PopStyleVar", [int("count", 1)]],
    ["PushItemFlag", [integer("flag"), VALUE]],
    ["PushItemWidth SetNextItemWidth", [number("width")]],
    ["PushTextWrapPos", [float("x")]],
    ["PushID:Int", [integer("id")]],
    ["PushID TreePush", [any("id")]],
    ["GetID:Int", [integer("id")], INTEGER],
    ["GetID", [any("id")], INTEGER],
    ["BeginDisabled", [flag("disabled", true)]],
    ["PushClipRect", [MIN, MAX, boolean("intersect")]],
    ["PopItemFlag PopItemWidth PopTextWrapPos PopID EndDisabled PopClipRect"],
  ],
  [
    "layout",
    "布局",
    [
      `GetCursorScreenPos GetContentRegionAvail GetCursorPos GetCursorStartPos GetFontTexUvWhitePixel`,
      [],
      vec2("vector"),
    ],
    [
      `GetCursorPosX GetCursorPosY GetTextLineHeight GetTextLineHeightWithSpacing GetFrameHeight
      GetFrameHeightWithSpacing GetFontSize CalcItemWidth GetTreeNodeToLabelSpacing`,
      [],
      NUMBER,
    ],
    ["SetCursorScreenPos SetCursorPos Dummy", [vec2("vector")]],
    ["SetCursorPosX SetCursorPosY", [NUMBER]],
    ["Separator NewLine Spacing BeginGroup EndGroup AlignTextToFramePadding Bullet"],
    ["SameLine", [float("x"), float("spacing", -1)]],
    ["Indent Unindent", [float("width")]],
    ["CalcTextSize", [TEXT, flag("hidesId", false), float("wrapWidth", -1)], SIZE],
    ["IsRectVisible:BySize", [SIZE], YES],
    ["IsRectVisible", [MIN, MAX], YES],
  ],
  [
    "text",
    "文本",
    ["Text TextDisabled TextWrapped BulletText SetTooltip SetItemTooltip", [FORMAT]],
    ["TextColored", [COLOR, FORMAT]],
    ["LabelText", [LABEL, FORMAT]],
    ["TextUnformatted SeparatorText", [TEXT]],
    ["Value ValueF ValueI", [string("prefix"), NUMBER, optional(FORMAT)]],
    ["Value ValueB", [string("prefix"), VALUE]],
  ],
  [
    "buttons and lists",
    "按钮与列表",
    ["Button BeginListBox", [LABEL, ANY_SIZE], YES],
    ["SmallButton TextLink", [LABEL], YES],
    ["TextLinkOpenURL", [LABEL, optional(string("url"))], YES],
    ["InvisibleButton", [ID, SIZE, FLAGS], YES],
    ["ArrowButton", [ID, integer("direction")], YES],
    ["Checkbox", [LABEL, VALUE], CHANGED, VALUE],
    ["CheckboxFlags:UintPtr", [LABEL, INTEGER, integer("flags")], CHANGED, INTEGER],
    ["RadioButton", [LABEL, boolean("active")], YES],
    ["RadioButton:IntPtr", [LABEL, INTEGER, integer("own")], YES, INTEGER],
    ["ProgressBar", [number("fraction"), ANY_SIZE, optional(string("overlay"))]],
    ["Selectable:BoolPtr", [LABEL, flag("selected", false), FLAGS, ANY_SIZE], YES, boolean("selected")],
    ["BeginCombo", [LABEL, optional(string("preview")), FLAGS], SHOWN],
    ["Combo", [LABEL, INDEX, string("items"), int("height", -1)], CHANGED, INDEX],
    ["Combo ListBox", [LABEL, INDEX, ...ITEMS], CHANGED, INDEX],
    ["Combo ListBox", [LABEL, INDEX, ...GETTER, int("height", -1)], CHANGED, INDEX],
    ["PlotLines PlotHistogram", [LABEL, VALUES, optional(COUNT), ...PLOT]],
    ["PlotLines PlotHistogram", [LABEL, ...GETTER, ...PLOT]],
    ["EndCombo EndListBox"],
  ],
  [
    "editors of numbers, text and colours",
    "数值、文本与颜色编辑控件",
    ["DragFloat DragInt", [LABEL, NUMBER, ...DRAG, ...SHOWN_AS], CHANGED, NUMBER],
    ["DragFloat# DragInt#", [LABEL, VALUES, ...DRAG, ...SHOWN_AS], CHANGED, VALUES],
    [
      "DragFloatRange2 DragIntRange2",
      [
        LABEL,
        number("low"),
        number("high"),
        ...DRAG,
        optional(FORMAT),
        optional(string("highFormat")),
        FLAGS,
      ],
      CHANGED,
      number("low"),
      number("high"),
    ],
    ["SliderFloat SliderInt", [LABEL, NUMBER, ...LIMITS, ...SHOWN_AS], CHANGED, NUMBER],
    ["SliderFloat# SliderInt#", [LABEL, VALUES, ...LIMITS, ...SHOWN_AS], CHANGED, VALUES],
    ["VSliderFloat VSliderInt", [LABEL, SIZE, NUMBER, ...LIMITS, ...SHOWN_AS], CHANGED, NUMBER],
    [
      "SliderAngle",
      [LABEL, number("radians"), float("min", -360), float("max", 360), ...SHOWN_AS],
      CHANGED,
      NUMBER,
    ],
    [
      "InputFloat InputDouble",
      [LABEL, NUMBER, float("step"), float("fastStep"), ...SHOWN_AS],
      CHANGED,
      NUMBER,
    ],
    ["InputFloat#", [LABEL, VALUES, ...SHOWN_AS], CHANGED, VALUES],
    ["InputInt", [LABEL, INTEGER, int("step", 1), int("fastStep", 100), FLAGS], CHANGED, INTEGER],
    ["InputInt# ColorEdit3 ColorEdit4 ColorPicker3 ColorPicker4", [LABEL, VALUES, FLAGS], CHANGED, VALUES],
    ["ColorEdit3 ColorEdit4 ColorPicker3 ColorPicker4", [LABEL, COLOR, FLAGS], CHANGED, COLOR],
    ["DragScalar", [LABEL, TYPE, NUMBER, ...DRAG, ...SHOWN_AS], CHANGED, NUMBER],
    ["DragScalarN", [LABEL, TYPE, VALUES, COUNT, ...DRAG, ...SHOWN_AS], CHANGED, VALUES],
    ["SliderScalar", [LABEL, TYPE, NUMBER, ...LIMITS, ...SHOWN_AS], CHANGED, NUMBER],
    ["SliderScalarN", [LABEL, TYPE, VALUES, COUNT, ...LIMITS, ...SHOWN_AS], CHANGED, VALUES],
    ["VSliderScalar", [LABEL, SIZE, TYPE, NUMBER, ...LIMITS, ...SHOWN_AS], CHANGED, NUMBER],
    ["InputScalar", [LABEL, TYPE, NUMBER, float("step"), float("fastStep"), ...SHOWN_AS], CHANGED, NUMBER],
    [
      "InputScalarN",
      [LABEL, TYPE, VALUES, COUNT, float("step"), float("fastStep"), ...SHOWN_AS],
      CHANGED,
      VALUES,
    ],
    ["InputText", [LABEL, ...EDITED_TEXT, FLAGS], CHANGED],
    ["InputTextMultiline", [LABEL, ...EDITED_TEXT, ANY_SIZE, FLAGS], CHANGED],
    ["InputTextWithHint", [LABEL, string("hint"), ...EDITED_TEXT, FLAGS], CHANGED],
    ["ColorButton", [ID, COLOR, FLAGS, ANY_SIZE], YES],
  ],
  [
    "trees, menus, tabs and popups",
    "树、菜单、标签页与弹窗",
    ["TreeNode", [LABEL], SHOWN],
    ["TreeNode", [any("id"), FORMAT], SHOWN],
    ["TreeNodeEx CollapsingHeader TabItemButton BeginTabBar BeginPopup IsPopupOpen", [LABEL, FLAGS], YES],
    ["TreeNodeEx", [any("id"), integer("flags"), FORMAT], SHOWN],
    ["CollapsingHeader:BoolPtr", [LABEL, OPEN, FLAGS], SHOWN, OPEN],
    ["SetNextItemOpen", [OPEN, COND]],
    ["SetNextItemStorageID", [integer("id")]],
    ["BeginMenuBar BeginMainMenuBar BeginTooltip BeginItemTooltip", [], SHOWN],
    ["BeginMenu", [LABEL, flag("enabled", true)], SHOWN],
    [
      "MenuItem:BoolPtr",
      [LABEL, optional(string("shortcut")), flag("selected", false), flag("enabled", true)],
      YES,
      boolean("selected"),
    ],
    ["OpenPopup:ID", [integer("id"), FLAGS]],
    ["OpenPopup", [ID, FLAGS]],
    ["OpenPopupOnItemClick", [optional(ID), FLAGS]],
    ["BeginPopupContextItem BeginPopupContextWindow BeginPopupContextVoid", [optional(ID), FLAGS], SHOWN],
    ["SetTabItemClosed", [LABEL]],
    ["TreePop EndMenuBar EndMainMenuBar EndMenu EndTooltip EndPopup CloseCurrentPopup EndTabBar EndTabItem"],
  ],
  [
    "tables and columns",
    "表格与分栏",
    ["BeginTable", [ID, integer("columns"), FLAGS, ANY_SIZE, float("innerWidth")], SHOWN],
    ["TableNextRow", [FLAGS, float("height")]],
    ["TableNextColumn", [], SHOWN],
    ["TableSetColumnIndex", [INDEX], SHOWN],
    ["TableSetupColumn", [LABEL, FLAGS, float("width"), int("id")]],
    ["TableSetupScrollFreeze", [integer("columns"), integer("rows")]],
    ["TableHeader", [LABEL]],
    [
      "TableGetColumnCount TableGetColumnIndex TableGetRowIndex TableGetHoveredColumn GetColumnIndex GetColumnsCount",
      [],
      INTEGER,
    ],
    ["TableGetColumnName", [COLUMN], NAME],
    ["TableGetColumnFlags GetColumnWidth GetColumnOffset", [COLUMN], NUMBER],
    ["TableSetColumnEnabled", [INDEX, VALUE]],
    ["TableSetBgColor", [integer("target"), PACKED, COLUMN]],
    ["Columns", [int("count", 1), optional(ID), flag("borders", true)]],
    ["SetColumnWidth SetColumnOffset", [INDEX, NUMBER]],
    ["EndTable TableHeadersRow TableAngledHeadersRow NextColumn"],
  ],
  [
    "queries of items, and the focus",
    "控件查询与焦点",
    [
      `IsItemActive IsItemFocused IsItemVisible IsItemEdited IsItemActivated IsItemDeactivated
      IsItemDeactivatedAfterEdit IsItemToggledOpen IsAnyItemHovered IsAnyItemActive IsAnyItemFocused`,
      [],
      YES,
    ],
    ["IsItemHovered", [FLAGS], YES],
    ["IsItemClicked", [int("button")], YES],
    ["GetItemID GetItemFlags", [], INTEGER],
    ["GetItemRectMin GetItemRectMax GetItemRectSize", [], vec2("vector")],
    ["SetItemDefaultFocus SetNextItemAllowOverlap"],
    ["SetKeyboardFocusHere", [int("offset")]],
    ["SetNavCursorVisible", [VALUE]],
    ["Shortcut", [KEY, FLAGS], YES],
    ["SetNextItemShortcut", [KEY, FLAGS]],
    ["SetItemKeyOwner", [KEY]],
    ["IsMouseHoveringRect", [MIN, MAX, flag("clips", true)], YES],
  ],
];

const ANYTIME: typeof IN_FRAME = [
  [
    "settings",
    "设置",
    ["SetNextWindowFocus"],
    ["SetNextWindowPos", [POSITION, COND, optional(vec2("pivot"))]],
    ["SetNextWindowSize", [SIZE, COND]],
    ["SetNextWindowSizeConstraints", [MIN, MAX]],
    ["SetNextWindowContentSize SetNextWindowScroll", [vec2("vector")]],
    ["SetNextWindowCollapsed", [VALUE, COND]],
    ["SetNextWindowBgAlpha", [number("alpha")]],
    ["GetTime GetFrameCount", [], NUMBER],
    ["GetVersion GetClipboardText SaveIniSettingsToMemory", [], TEXT],
    ["SetClipboardText LoadIniSettingsFromMemory", [TEXT]],
    ["LoadIniSettingsFromDisk SaveIniSettingsToDisk", [string("path")]],
    ["SetColorEditOptions", [integer("flags")]],
  ],
  [
    "styles and colours",
    "样式与颜色",
    ["GetStyle", [], style("style")],
    ["StyleColorsDark StyleColorsLight StyleColorsClassic", [optional(style("style"))]],
    ["GetColorU32:ImU32", [PACKED, float("alpha", 1)], PACKED],
    ["GetColorU32:ImVec4 ColorConvertFloat4ToU32", [COLOR], PACKED],
    ["GetStyleColorU32", [INDEX, float("alpha", 1)], PACKED],
    ["GetStyleColorVec4 ColorConvertU32ToFloat4", [INTEGER], COLOR],
    ["GetStyleColorName GetKeyName", [INDEX], NAME],
    [
      "ColorConvertRGBtoHSV ColorConvertHSVtoRGB",
      [number("a"), number("b"), number("c")],
      NUMBER,
      NUMBER,
      NUMBER,
    ],
  ],
  [
    "keyboard and mouse",
    "键盘与鼠标",
    ["IsKeyDown IsKeyReleased IsKeyChordPressed", [KEY], YES],
    ["IsKeyPressed", [KEY, flag("repeats", true)], YES],
    ["GetKeyPressedAmount", [KEY, number("delay"), number("rate")], COUNT],
    ["IsMouseDown IsMouseReleased IsMouseDoubleClicked", [BUTTON], YES],
    ["IsMouseClicked", [BUTTON, flag("repeats", false)], YES],
    ["IsMouseReleasedWithDelay", [BUTTON, number("delay")], YES],
    ["GetMouseClickedCount", [BUTTON], COUNT],
    ["IsMousePosValid", [optional(POSITION)], YES],
    ["IsAnyMouseDown", [], YES],
    ["GetMousePos GetMousePosOnOpeningCurrentPopup", [], POSITION],
    ["IsMouseDragging", [BUTTON, float("threshold", -1)], YES],
    ["GetMouseDragDelta", [int("button"), float("threshold", -1)], vec2("delta")],
    ["ResetMouseDragDelta", [int("button")]],
    ["GetMouseCursor", [], INTEGER],
    ["SetMouseCursor", [INTEGER]],
    ["SetNextFrameWantCaptureKeyboard SetNextFrameWantCaptureMouse", [VALUE]],
  ],
];

const REMOVED: readonly (readonly [FlavourRange, ...Row[]])[] = [
  ["sub<0.18.0", ["CaptureKeyboardFromApp CaptureMouseFromApp", [flag("value", true)]]],
  ["sub<0.20.5", ["PushAllowKeyboardFocus", [VALUE]], ["PopAllowKeyboardFocus"]],
  ["sub>=0.20.5<0.21.21", ["PushTabStop", [VALUE]], ["PopTabStop"]],
  [
    "sub<0.21.21",
    ["PushButtonRepeat", [VALUE]],
    ["PopButtonRepeat EndChildFrame"],
    ["BeginChildFrame", [integer("id"), SIZE, FLAGS], SHOWN],
    ["ShowStackToolWindow", [optional(OPEN)], OPEN],
    ["GetContentRegionMax GetWindowContentRegionMax GetWindowContentRegionMin", [], vec2("vector")],
  ],
];

/** Sub has these names, but they raise "not supported". */
export const REFUSED_IMGUI_FUNCTIONS: FunctionEntries = Object.fromEntries(
  [
    ...words(`AcceptDragDropPayload BeginDragDropSource BeginDragDropTarget BeginMultiSelect BulletTextV
      CreateContext DebugCheckVersionAndDataLayout DebugLogV DestroyContext EndDragDropSource EndDragDropTarget
      EndMultiSelect GetAllocatorFunctions GetBackgroundDrawList GetCurrentContext GetDragDropPayload GetDrawData
      GetDrawListSharedData GetFont GetFontBaked GetForegroundDrawList GetIO GetMainViewport GetPlatformIO
      GetStateStorage GetWindowDrawList Image ImageButton ImageWithBg IsItemToggledSelection LabelTextV LogTextV
      MemAlloc MemFree PopFont PushFont SetAllocatorFunctions SetCurrentContext SetDragDropPayload SetItemTooltipV
      SetNextItemSelectionUserData SetStateStorage SetTooltipV TableGetSortSpecs TextColoredV TextDisabledV TextV
      TextWrappedV TreeNodeExV TreeNodeV`).map((name) => `imgui.ImGui.${name}`),
    ...words("appendfv begin end").map((name) => `imgui.ImGuiTextBuffer:${name}`),
  ].map((name) => [
    name,
    {
      ...does([], 'Raises "not supported", as in the real engine.', "与原引擎一样抛出“not supported”错误。"),
      flavours: ["sub"],
    },
  ]),
);

/** Their names without `imgui.ImGui.`. Sub has each of these also with `_` before it, which does not format. */
const UNFORMATTED = words(`BulletText DebugLog LabelText LogText SetItemTooltip SetTooltip Text TextColored
  TextDisabled TextWrapped TreeNode TreeNodeEx`);

export const IMGUI_FUNCTIONS: Record<string, ImGuiEntry> = {};

for (const sections of [IN_FRAME, ANYTIME]) {
  for (const [en, zh, ...rows] of sections)
    addRows(
      rows,
      { en: `Part of Dear ImGui's ${en}.`, zh: `属于 Dear ImGui 的${zh}。` },
      "sub",
      sections === ANYTIME,
    );
}
for (const [range, ...rows] of REMOVED)
  addRows(
    rows,
    { en: "Part of earlier versions of Dear ImGui.", zh: "属于早期版本的 Dear ImGui。" },
    range,
    false,
  );
for (const name of UNFORMATTED) {
  const entry = IMGUI_FUNCTIONS[`imgui.ImGui.${name}`];
  IMGUI_FUNCTIONS[`imgui.ImGui._${name}`] = {
    ...entry,
    forms: entry.forms.map((form) => ({ ...form, rest: undefined })),
  };
}

function addRows(
  rows: readonly Row[],
  description: Description,
  range: FlavourRange,
  isAnytime: boolean,
): void {
  for (const [names, parameters = [], ...results] of rows) {
    const rest = parameters.at(-1) === FORMAT ? any("values") : undefined;
    // Formats and getters are Lua functions, which the binding calls.
    const reentrant = rest !== undefined || parameters.includes(GETTER[0]) || names.startsWith("Value");
    for (const word of words(names.replace(/(?<name>\w+)#/g, "$<name>2 $<name>3 $<name>4"))) {
      const entry = (IMGUI_FUNCTIONS[`imgui.ImGui.${word.split(":")[0]}`] ??= {
        ...description,
        flavours: [range],
        forms: [],
      });
      entry.forms.push({ parameters, rest, results, symbol: word.replace(":", ""), isAnytime });
      if (reentrant) entry.reentrant = true;
    }
  }
}

const BUFFER = buffer("self");
const AXES = [..."xyzw"].map((axis) => defaulted(number(axis), 0));

export const IMGUI_OBJECT_FUNCTIONS = onlyInSub({
  "imgui.ImVec2": gives(
    vec2("vector"),
    [AXES[0], AXES[1]],
    "Makes a vector for Dear ImGui.",
    "创建供 Dear ImGui 使用的向量。",
  ),
  "imgui.ImVec4": gives(
    vec4("vector"),
    [AXES[0], AXES[1], AXES[2], AXES[3]],
    "Makes a vector or a colour for Dear ImGui.",
    "创建供 Dear ImGui 使用的向量或颜色。",
  ),
  "imgui.ImGuiStyle": gives(
    style("style"),
    [],
    "Makes a style with the default sizes and colours.",
    "创建使用默认尺寸和颜色的样式。",
  ),
  "imgui.ImGuiStyle:ScaleAllSizes": does(
    [style("self"), number("factor")],
    "Multiplies all the sizes.",
    "按比例缩放全部尺寸。",
  ),
  "imgui.ImGuiTextBuffer": gives(
    buffer("buffer"),
    [],
    "Makes a buffer for `InputText` to edit.",
    "创建供 `InputText` 编辑的缓冲区。",
  ),
  "imgui.ImGuiTextBuffer:append": does([BUFFER, string("text")], "Adds text.", "追加文本。"),
  "imgui.ImGuiTextBuffer:appendf": {
    ...does([BUFFER, string("format")], "Adds formatted text.", "追加格式化的文本。"),
    rest: any("values"),
    reentrant: true,
  },
  "imgui.ImGuiTextBuffer:c_str": gives(TEXT, [BUFFER], "The text.", "返回文本。"),
  "imgui.ImGuiTextBuffer:size": gives(INTEGER, [BUFFER], "The size in bytes.", "返回大小（字节）。"),
  "imgui.ImGuiTextBuffer:empty": gives(YES, [BUFFER], "Whether the size is 0.", "判断大小是否为 0。"),
  "imgui.ImGuiTextBuffer:clear": does([BUFFER], "Sets the size to 0.", "把大小设为 0。"),
  "imgui.ImGuiTextBuffer:resize": does([BUFFER, integer("size")], "Sets the size.", "设置大小。"),
  "imgui.ImGuiTextBuffer:reserve": does(
    [BUFFER, integer("capacity")],
    "Makes room for text. Here there is always room.",
    "为文本预留空间。此处空间总是足够。",
  ),
});

const toolWindow = (
  en: string,
  zh: string,
): Description & {
  parameters: readonly [Parameter<"boolean", "defaulted">];
  results: readonly [Parameter];
} => gives(OPEN, [defaulted(boolean("open"), true)], en, zh);

/** Those that THlib calls in every frame, and the engine's own windows. */
export const IMGUI_BACKEND_FUNCTIONS = onlyInSub({
  "imgui.ImGui.NewFrame": does(
    [],
    "Begins a frame of Dear ImGui. Windows can be made until `EndFrame`.",
    "开始 Dear ImGui 的一帧。在 `EndFrame` 之前可以创建窗口。",
  ),
  "imgui.ImGui.EndFrame": does([], "Ends a frame of Dear ImGui.", "结束 Dear ImGui 的一帧。"),
  "imgui.ImGui.Render": does(
    [],
    "Prepares the last frame of Dear ImGui for drawing.",
    "为绘制准备 Dear ImGui 的上一帧。",
  ),
  "imgui.backend.NewFrame": does(
    [any("setsCursor")],
    "Keeps from the game the keys and buttons that Dear ImGui is using.",
    "使游戏收不到 Dear ImGui 正在使用的按键。",
  ),
  "imgui.backend.RenderDrawData": does(
    [],
    "Draws what `ImGui.Render` has made.",
    "绘制 `ImGui.Render` 生成的内容。",
  ),
  "imgui.backend.CacheGlyphFromString": does(
    [any("text")],
    "Kept for old scripts: glyphs are made when they are needed.",
    "为旧脚本保留：字形会在需要时生成。",
  ),
  "imgui.backend.ShowFrameStatistics": toolWindow(
    "Shows a window that plots the number of objects. Here it has no times.",
    "显示对象数量曲线的窗口。此处没有耗时数据。",
  ),
  "imgui.backend.ShowMemoryUsageWindow": toolWindow(
    "Shows a window of memory use. Here it has only that of textures.",
    "显示内存占用的窗口。此处只有纹理的占用。",
  ),
  "imgui.backend.ShowResourceManagerDebugWindow": toolWindow(
    "Shows a window that lists the resources.",
    "显示资源列表的窗口。",
  ),
  "imgui.backend.ShowTestInputWindow": toolWindow(
    "Shows a window with the state of the keyboard, the mouse and the gamepads.",
    "显示键盘、鼠标和手柄状态的窗口。",
  ),
});

const PART = {
  en: "Part of Dear ImGui, the engine's debugging interface.",
  zh: "引擎调试界面 Dear ImGui 的一部分。",
};

export const INERT_IMGUI_FUNCTIONS = {
  ...inertFunctions(PART, [
    ["imgui.ImGui.", "LogToFile"],
    ["imgui.backend.", "ShowParticleSystemEditor"],
    ["imgui.", "ImTextureRef", inertObject("imgui.ImTextureRef")],
    ["imgui.ImTextureRef:", "GetTexID", NUMBER],
  ]),
  ...inertFunctions(PART, [["imgui.ImGui.", "SetItemAllowOverlap"]], "sub<0.20.15"),
  ...inertFunctions(PART, [["imgui.ImGui.", "SetWindowFontScale"]], "sub<0.21.108"),
};

export const INERT_IMGUI_ENUMERATIONS = {
  ...inertEnumerations("imgui.", "ImGuiKeyModFlags", "sub<0.18.0"),
  ...inertEnumerations("imgui.", "ImGuiModFlags", "sub>=0.18.0<0.19.100"),
  ...inertEnumerations("imgui.", "ImGuiNavInput", "sub<0.19.100"),
};
