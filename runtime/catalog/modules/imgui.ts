import { defaulted, number, table } from "../parameters";
import type { FlavourRange, FunctionEntries, Parameter } from "../types";
import { inertEnumerations, inertFunctions, NUMBER, inertObject, TEXT } from "./inert";

/** These return nothing, so no window ever opens and no widget is ever used. */
const COMMANDS = `
  AcceptDragDropPayload AlignTextToFramePadding ArrowButton Begin BeginChild BeginCombo BeginDisabled
  BeginDragDropSource BeginDragDropTarget BeginGroup BeginItemTooltip BeginListBox BeginMainMenuBar
  BeginMenu BeginMenuBar BeginMultiSelect BeginPopup BeginPopupContextItem BeginPopupContextVoid
  BeginPopupContextWindow BeginPopupModal BeginTabBar BeginTabItem BeginTable BeginTooltip Bullet BulletText
  BulletTextV Button Checkbox CheckboxFlags CloseCurrentPopup CollapsingHeader ColorButton
  ColorConvertHSVtoRGB ColorConvertRGBtoHSV ColorEdit3 ColorEdit4 ColorPicker3 ColorPicker4 Columns Combo
  CreateContext DebugCheckVersionAndDataLayout DebugFlashStyleColor DebugLog DebugLogV DebugStartItemPicker
  DebugTextEncoding DestroyContext DragFloat DragFloat2 DragFloat3 DragFloat4 DragFloatRange2 DragInt
  DragInt2 DragInt3 DragInt4 DragIntRange2 DragScalar DragScalarN Dummy End EndChild EndCombo EndDisabled
  EndDragDropSource EndDragDropTarget EndFrame EndGroup EndListBox EndMainMenuBar EndMenu EndMenuBar
  EndMultiSelect EndPopup EndTabBar EndTabItem EndTable EndTooltip GetAllocatorFunctions
  GetBackgroundDrawList GetCurrentContext GetDragDropPayload GetDrawData GetDrawListSharedData GetFont
  GetFontBaked GetForegroundDrawList GetStateStorage GetWindowDrawList Image ImageButton ImageWithBg Indent
  InputDouble InputFloat InputFloat2 InputFloat3 InputFloat4 InputInt InputInt2 InputInt3 InputInt4
  InputScalar InputScalarN InputText InputTextMultiline InputTextWithHint InvisibleButton IsAnyItemActive
  IsAnyItemFocused IsAnyItemHovered IsAnyMouseDown IsItemActivated IsItemActive IsItemClicked
  IsItemDeactivated IsItemDeactivatedAfterEdit IsItemEdited IsItemFocused IsItemHovered IsItemToggledOpen
  IsItemToggledSelection IsItemVisible IsKeyChordPressed IsKeyDown IsKeyPressed IsKeyReleased IsMouseClicked
  IsMouseDoubleClicked IsMouseDown IsMouseDragging IsMouseHoveringRect IsMousePosValid IsMouseReleased
  IsMouseReleasedWithDelay IsPopupOpen IsRectVisible IsWindowAppearing IsWindowCollapsed IsWindowFocused
  IsWindowHovered LabelText LabelTextV ListBox LoadIniSettingsFromDisk LoadIniSettingsFromMemory LogButtons
  LogFinish LogText LogTextV LogToClipboard LogToFile LogToTTY MemAlloc MemFree MenuItem NewFrame NewLine
  NextColumn OpenPopup OpenPopupOnItemClick PlotHistogram PlotLines PopClipRect PopFont PopID PopItemFlag
  PopItemWidth PopStyleColor PopStyleVar PopTextWrapPos ProgressBar PushClipRect PushFont PushID
  PushItemFlag PushItemWidth PushStyleColor PushStyleVar PushStyleVarX PushStyleVarY PushTextWrapPos
  RadioButton Render ResetMouseDragDelta SameLine SaveIniSettingsToDisk Selectable Separator SeparatorText
  SetAllocatorFunctions SetClipboardText SetColorEditOptions SetColumnOffset SetColumnWidth
  SetCurrentContext SetCursorPos SetCursorPosX SetCursorPosY SetCursorScreenPos SetDragDropPayload
  SetItemDefaultFocus SetItemKeyOwner SetItemTooltip SetItemTooltipV SetKeyboardFocusHere SetMouseCursor
  SetNavCursorVisible SetNextFrameWantCaptureKeyboard SetNextFrameWantCaptureMouse SetNextItemAllowOverlap
  SetNextItemOpen SetNextItemSelectionUserData SetNextItemShortcut SetNextItemStorageID SetNextItemWidth
  SetNextWindowBgAlpha SetNextWindowCollapsed SetNextWindowContentSize SetNextWindowFocus SetNextWindowPos
  SetNextWindowScroll SetNextWindowSize SetNextWindowSizeConstraints SetScrollFromPosX SetScrollFromPosY
  SetScrollHereX SetScrollHereY SetScrollX SetScrollY SetStateStorage SetTabItemClosed SetTooltip
  SetTooltipV SetWindowCollapsed SetWindowFocus SetWindowPos SetWindowSize Shortcut ShowAboutWindow
  ShowDebugLogWindow ShowDemoWindow ShowFontSelector ShowIDStackToolWindow ShowMetricsWindow ShowStyleEditor
  ShowStyleSelector ShowUserGuide SliderAngle SliderFloat SliderFloat2 SliderFloat3 SliderFloat4 SliderInt
  SliderInt2 SliderInt3 SliderInt4 SliderScalar SliderScalarN SmallButton Spacing StyleColorsClassic
  StyleColorsDark StyleColorsLight TabItemButton TableAngledHeadersRow TableGetSortSpecs TableHeader
  TableHeadersRow TableNextColumn TableNextRow TableSetBgColor TableSetColumnEnabled TableSetColumnIndex
  TableSetupColumn TableSetupScrollFreeze Text TextColored TextColoredV TextDisabled TextDisabledV TextLink
  TextLinkOpenURL TextUnformatted TextV TextWrapped TextWrappedV TreeNode TreeNodeEx TreeNodeExV TreeNodeV
  TreePop TreePush Unindent VSliderFloat VSliderInt VSliderScalar Value ValueB ValueF ValueI _BulletText
  _DebugLog _LabelText _LogText _SetItemTooltip _SetTooltip _Text _TextColored _TextDisabled _TextWrapped
  _TreeNode _TreeNodeEx __index __newindex __tostring`;

const NUMBERS = `
  CalcItemWidth ColorConvertFloat4ToU32 GetColorU32 GetColumnIndex GetColumnOffset GetColumnWidth
  GetColumnsCount GetCursorPosX GetCursorPosY GetFontSize GetFrameCount GetFrameHeight
  GetFrameHeightWithSpacing GetID GetItemFlags GetItemID GetKeyPressedAmount GetMouseClickedCount
  GetMouseCursor GetScrollMaxX GetScrollMaxY GetScrollX GetScrollY GetStyleColorU32 GetTextLineHeight
  GetTextLineHeightWithSpacing GetTime GetTreeNodeToLabelSpacing GetWindowHeight GetWindowWidth
  TableGetColumnCount TableGetColumnFlags TableGetColumnIndex TableGetHoveredColumn TableGetRowIndex`;

const VECTORS = `
  CalcTextSize GetContentRegionAvail GetCursorPos GetCursorScreenPos GetCursorStartPos
  GetFontTexUvWhitePixel GetItemRectMax GetItemRectMin GetItemRectSize GetMouseDragDelta GetMousePos
  GetMousePosOnOpeningCurrentPopup GetWindowPos GetWindowSize`;

const BACKEND = `
  CacheGlyphFromString NewFrame RenderDrawData ShowFrameStatistics ShowMemoryUsageWindow
  ShowParticleSystemEditor ShowResourceManagerDebugWindow ShowTestInputWindow`;

const PART = {
  en: "Part of Dear ImGui, the engine's debugging interface.",
  zh: "引擎调试界面 Dear ImGui 的一部分。",
};

const CURRENT_FUNCTIONS = inertFunctions(PART, [
  ["imgui.ImGui.", COMMANDS],
  ["imgui.ImGui.", NUMBERS, NUMBER],
  ["imgui.ImGui.", VECTORS, inertObject("imgui.ImVec2")],
  ["imgui.ImGui.", "ColorConvertU32ToFloat4 GetStyleColorVec4", inertObject("imgui.ImVec4")],
  ["imgui.ImGui.", "GetClipboardText GetKeyName GetStyleColorName GetVersion", TEXT],
  ["imgui.ImGui.", "SaveIniSettingsToMemory TableGetColumnName", TEXT],
  ["imgui.ImGui.", "GetIO GetPlatformIO", inertObject("imgui.ImGuiIO")],
  ["imgui.ImGui.", "GetMainViewport", inertObject("imgui.ImGuiViewport")],
  ["imgui.ImGui.", "GetStyle", inertObject("imgui.ImGuiStyle")],
  ["imgui.backend.", BACKEND],
  ["imgui.", "ImGuiStyle", inertObject("imgui.ImGuiStyle")],
  ["imgui.ImGuiStyle:", "ScaleAllSizes"],
  ["imgui.", "ImGuiTextBuffer", inertObject("imgui.ImGuiTextBuffer")],
  ["imgui.ImGuiTextBuffer:", "append appendfv begin clear empty end reserve resize"],
  ["imgui.ImGuiTextBuffer:", "c_str", TEXT],
  ["imgui.ImGuiTextBuffer:", "size", NUMBER],
  ["imgui.", "ImTextureRef", inertObject("imgui.ImTextureRef")],
  ["imgui.ImTextureRef:", "GetTexID", NUMBER],
]);

export const IMGUI_FUNCTIONS = {
  ...CURRENT_FUNCTIONS,
  ...removed("sub<0.18.0", "CaptureKeyboardFromApp CaptureMouseFromApp"),
  ...removed("sub<0.20.5", "PopAllowKeyboardFocus PushAllowKeyboardFocus"),
  ...removed("sub<0.20.15", "SetItemAllowOverlap"),
  ...removed("sub>=0.20.5<0.21.21", "PopTabStop PushTabStop"),
  ...removed(
    "sub<0.21.21",
    "BeginChildFrame EndChildFrame PopButtonRepeat PushButtonRepeat ShowStackToolWindow",
  ),
  ...removed(
    "sub<0.21.21",
    "GetContentRegionMax GetWindowContentRegionMax GetWindowContentRegionMin",
    inertObject("imgui.ImVec2"),
  ),
  ...removed("sub<0.21.108", "SetWindowFontScale"),
};

export const IMGUI_VECTORS: FunctionEntries = Object.fromEntries(
  [2, 4].map((size) => [
    `imgui.ImVec${size}`,
    {
      parameters: [..."xyzw".slice(0, size)].map((axis) => defaulted(number(axis), 0)),
      results: [table("vector")],
      flavours: ["sub"],
      writtenIn: "lua",
      en: "Makes a vector for Dear ImGui.",
      zh: "创建供 Dear ImGui 使用的向量。",
    },
  ]),
);

const CURRENT_ENUMERATIONS = inertEnumerations(
  "imgui.",
  `
  ImDrawFlags ImDrawListFlags ImFontAtlasFlags ImFontFlags ImGuiBackendFlags ImGuiButtonFlags
  ImGuiChildFlags ImGuiCol ImGuiColorEditFlags ImGuiComboFlags ImGuiCond ImGuiConfigFlags ImGuiDataType
  ImGuiDir ImGuiDragDropFlags ImGuiFocusedFlags ImGuiHoveredFlags ImGuiInputFlags ImGuiInputTextFlags
  ImGuiItemFlags ImGuiKey ImGuiListClipperFlags ImGuiMod ImGuiMouseButton ImGuiMouseCursor ImGuiMouseSource
  ImGuiMultiSelectFlags ImGuiPopupFlags ImGuiSelectableFlags ImGuiSelectionRequestType ImGuiSliderFlags
  ImGuiSortDirection ImGuiStyleVar ImGuiTabBarFlags ImGuiTabItemFlags ImGuiTableBgTarget
  ImGuiTableColumnFlags ImGuiTableFlags ImGuiTableRowFlags ImGuiTreeNodeFlags ImGuiViewportFlags
  ImGuiWindowFlags ImTextureFormat ImTextureStatus`,
);

export const IMGUI_ENUMERATIONS = {
  ...CURRENT_ENUMERATIONS,
  ...inertEnumerations("imgui.", "ImGuiKeyModFlags", "sub<0.18.0"),
  ...inertEnumerations("imgui.", "ImGuiModFlags", "sub>=0.18.0<0.19.100"),
  ...inertEnumerations("imgui.", "ImGuiNavInput", "sub<0.19.100"),
};

function removed(range: FlavourRange, names: string, ...results: Parameter[]): FunctionEntries {
  return inertFunctions(PART, [["imgui.ImGui.", names, ...results]], range);
}
