-- Calls every function of imgui.ImGui, in one frame. `gives` and `fails` are those of prelude.lua.
local ImGui, V2, V4, T = imgui.ImGui, imgui.ImVec2, imgui.ImVec4, imgui.ImGuiDataType
local red, size = V4(1, 0, 0, 1), V2(40, 20)

--- Calls each function with the same arguments. The first result must have the type given.
local function each(names, resultType, ...)
    for name in names:gmatch("%S+") do
        local ok, result = pcall(ImGui[name], ...)
        same(name .. " " .. (ok and type(result) or result), name .. " " .. resultType)
    end
end

local tenth = V2()
tenth.x, tenth.y = 0.1, "2"
gives("true false imgui.ImVec2 imgui.ImVec4", tenth == V2(0.1, 2), V2() == V4(), tostring(tenth), tostring(red))
fails("field 'z' does not exist", function() return tenth.z end)

each("SetNextWindowFocus", "nil")
each("SetNextWindowContentSize SetNextWindowScroll", "nil", V2())
each("SetNextWindowCollapsed SetNextFrameWantCaptureKeyboard SetNextFrameWantCaptureMouse", "nil", false)
ImGui.SetNextWindowBgAlpha(1)
ImGui.SetNextWindowPos(V2(10, 20))
ImGui.SetNextWindowSize(V2(900, 400))
ImGui.SetNextWindowSizeConstraints(V2(), V2(300, 400))
gives("true true", ImGui.Begin("All", true, imgui.ImGuiWindowFlags.MenuBar))
gives("10 20 300 400", ImGui.GetWindowPos().x, ImGui.GetWindowPos().y, ImGui.GetWindowWidth(), ImGui.GetWindowHeight())
gives("16 22 20 26", ImGui.GetFontSize(), ImGui.GetFrameHeight(), ImGui.GetTextLineHeightWithSpacing(), ImGui.GetFrameHeightWithSpacing())
-- An ideograph is one em wide, and the em is 16 / 1.32 pixels.
gives("24 32", ImGui.CalcTextSize("符卡\n符##id", true).x, ImGui.CalcTextSize("符卡\n符").y)
same(ImGui.GetVersion(), imgui.IMGUI_VERSION)

each("SetWindowPos SetWindowSize", "nil", V2(5, 5), imgui.ImGuiCond.Once)
each("SetWindowPos SetWindowSize", "nil", "Other", size)
each("SetWindowCollapsed", "nil", "Other", true)
each("SetWindowFocus SetTabItemClosed", "nil", "Other")
each("SetScrollX SetScrollY SetScrollHereX SetScrollHereY SetScrollFromPosX SetScrollFromPosY", "nil", 0)
each([[GetWindowSize GetCursorScreenPos GetContentRegionAvail GetCursorPos GetCursorStartPos GetFontTexUvWhitePixel
    GetItemRectMin GetItemRectMax GetItemRectSize GetMousePos GetMousePosOnOpeningCurrentPopup GetMouseDragDelta]], "userdata")
each([[GetScrollX GetScrollY GetScrollMaxX GetScrollMaxY GetCursorPosX GetCursorPosY GetTextLineHeight CalcItemWidth
    GetTreeNodeToLabelSpacing GetItemID GetItemFlags GetTime GetFrameCount GetMouseCursor]], "number")
each([[IsWindowAppearing IsWindowCollapsed IsWindowFocused IsWindowHovered IsItemActive IsItemFocused IsItemVisible
    IsItemEdited IsItemActivated IsItemDeactivated IsItemDeactivatedAfterEdit IsItemToggledOpen IsAnyItemHovered
    IsAnyItemActive IsAnyItemFocused IsItemHovered IsItemClicked IsMousePosValid IsAnyMouseDown BeginItemTooltip
    BeginPopupContextWindow BeginPopupContextVoid]], "boolean")
each("IsKeyDown IsKeyReleased IsKeyChordPressed IsKeyPressed Shortcut", "boolean", imgui.ImGuiKey.A)
each("IsMouseDown IsMouseReleased IsMouseDoubleClicked IsMouseClicked IsMouseDragging IsMouseReleasedWithDelay", "boolean", 0, 1)
gives("0 0", ImGui.GetKeyPressedAmount(imgui.ImGuiKey.A, 1, 1), ImGui.GetMouseClickedCount(0))
each("ResetMouseDragDelta SetMouseCursor SetCursorPosX SetCursorPosY DebugFlashStyleColor SetKeyboardFocusHere", "nil", 0)
each("SetCursorScreenPos SetCursorPos Dummy", "nil", size)
gives("true false false", ImGui.IsRectVisible(size), ImGui.IsRectVisible(V2(-9, -9), V2()), ImGui.IsMouseHoveringRect(size, size))
each("Separator NewLine Spacing BeginGroup AlignTextToFramePadding Bullet SameLine Indent Unindent EndGroup", "nil")
each("SetItemDefaultFocus SetNextItemAllowOverlap SetNavCursorVisible ShowUserGuide", "nil")
each("SetNextItemShortcut SetItemKeyOwner", "nil", imgui.ImGuiKey.B)

ImGui.PushStyleColor(imgui.ImGuiCol.Text, 0xff0000ff)
ImGui.PushStyleColor(imgui.ImGuiCol.Border, red)
gives("1 0", ImGui.GetStyleColorVec4(imgui.ImGuiCol.Text).x, ImGui.GetStyle().Colors[imgui.ImGuiCol.Border].z)
gives("4278190335 4278190335 2130706687", ImGui.GetStyleColorU32(imgui.ImGuiCol.Border), ImGui.GetColorU32(red), ImGui.GetColorU32(0xff0000ff, 0.5))
ImGui.PopStyleColor(2)
gives("true 0.5 1 1", ImGui.ColorConvertU32ToFloat4(ImGui.ColorConvertFloat4ToU32(red)) == red, ImGui.ColorConvertRGBtoHSV(0, 1, 1))
gives("0 1 1", ImGui.ColorConvertHSVtoRGB(0.5, 1, 1))
gives("ScrollbarGrabHovered Tab", ImGui.GetStyleColorName(imgui.ImGuiCol.ScrollbarGrabHovered), ImGui.GetKeyName(imgui.ImGuiKey.Tab))
ImGui.PushStyleVar(imgui.ImGuiStyleVar.Alpha, 0.5)
ImGui.PushStyleVar(imgui.ImGuiStyleVar.ItemSpacing, size)
each("PushStyleVarX PushStyleVarY", "nil", imgui.ImGuiStyleVar.FramePadding, 7)
gives("0.5 40 7", ImGui.GetStyle().Alpha, ImGui.GetStyle().ItemSpacing.x, ImGui.GetStyle().FramePadding.y)
ImGui.PopStyleVar(4)
each("PushItemWidth PushTextWrapPos PushID SetNextItemWidth SetNextItemStorageID", "nil", 100)
ImGui.PushItemFlag(imgui.ImGuiItemFlags.NoTabStop, true)
ImGui.PushClipRect(V2(), size, true)
each("PushID TreePush", "nil", red)
each("BeginDisabled EndDisabled TreePop PopID PopClipRect PopItemFlag PopID PopTextWrapPos PopItemWidth", "nil")
same(ImGui.GetID("a") ~= ImGui.GetID(1), true)

local style = imgui.ImGuiStyle()
each("StyleColorsDark StyleColorsClassic StyleColorsLight", "nil", style)
style:ScaleAllSizes(2)
style.Colors[0], style.FramePadding, style.AntiAliasedFill = red, size, false
gives("16 8 true 20 false", style.WindowPadding.x, ImGui.GetStyle().WindowPadding.x, style.Colors[0] == red, style.FramePadding.y, style.AntiAliasedFill)
style.ColorsBorder = red
gives("true true", style.ColorsText == red, style.Colors[imgui.ImGuiCol.Border] == red)
fails("field 'Colour' does not exist", function() return style.Colour end)

ImGui.LogToClipboard()
each("Text TextDisabled TextWrapped BulletText LogText", "nil", "%d%%", 5)
each("_Text _TextDisabled _TextWrapped _BulletText _LogText TextUnformatted", "nil", "%s")
each("Value ValueI ValueF ValueB", "nil", "v", 2)
ImGui.LogFinish()
gives("4 6", select(2, ImGui.GetClipboardText():gsub("5%%", "")) - 1, select(2, ImGui.GetClipboardText():gsub("%%s", "")))
same(ImGui.GetClipboardText():match("v: 2.000%s+v: 2%s+v: 2.000%s+v: true") ~= nil, true)
ImGui.SetClipboardText("符卡")
same(ImGui.GetClipboardText(), "符卡")
each("LogToTTY LogFinish LogButtons", "nil")
each("SeparatorText SetTooltip _SetTooltip SetItemTooltip _SetItemTooltip _DebugLog DebugLog DebugTextEncoding ShowFontSelector", "nil", "")
each("TextColored _TextColored", "nil", red, "text")
each("LabelText _LabelText", "nil", "label", "text")
each("Button SmallButton TextLink TextLinkOpenURL ShowStyleSelector RadioButton BeginCombo BeginPopup IsPopupOpen", "boolean", "a")
each("TreeNode _TreeNode TreeNodeEx _TreeNodeEx CollapsingHeader BeginPopupContextItem", "boolean", "b")
gives("false false false", ImGui.InvisibleButton("c", size), ImGui.ArrowButton("c", 0), ImGui.ColorButton("c", red))
gives("false true", ImGui.Checkbox("d", true))
gives("false 4294967295", ImGui.CheckboxFlags("d", 0xffffffff, 1))
gives("false 2", ImGui.RadioButton("d", 2, 3))
gives("false false", ImGui.Selectable("d"))
gives("false true", ImGui.CollapsingHeader("d", true))
ImGui.ProgressBar(0.5)
for _, items in ipairs({ { { "one", "" } }, { function(list, i) return list[i + 1] end, { "one", "two" }, 2 } }) do
    gives("false 1", ImGui.Combo("e", 1, unpack(items)))
    gives("false 1", ImGui.ListBox("f", 1, unpack(items)))
    each("PlotLines PlotHistogram", "nil", "g", unpack(items))
end
gives("false 1", ImGui.Combo("e", 1, "one\0two\0"))
if ImGui.BeginListBox("h") then ImGui.EndListBox() end

for name in ("DragFloat DragInt SliderFloat SliderInt SliderAngle InputFloat InputDouble InputInt"):gmatch("%S+") do
    gives("false -2", ImGui[name](name, -2, -5, 5))
end
for name in ([[DragFloat2 DragFloat3 DragFloat4 DragInt2 DragInt3 DragInt4 SliderFloat2 SliderFloat3 SliderFloat4
    SliderInt2 SliderInt3 SliderInt4]]):gmatch("%S+") do
    gives("1 2 3 4", unpack(select(2, ImGui[name](name, { 1, 2, 3, 4 }, 0, 9))))
end
ImGui.SetColorEditOptions(0)
each([[InputFloat2 InputFloat3 InputFloat4 InputInt2 InputInt3 InputInt4 ColorEdit3 ColorEdit4 ColorPicker3
    ColorPicker4]], "boolean", "i", { 1, 0, 1, 1 })
same(select(2, ImGui.ColorEdit4("j", red)), V4(1, 0, 0, 1))
fails("number expected for '3', got nil", ImGui.DragFloat3, "j", { 1, 2 })
gives("false 1 2", ImGui.DragFloatRange2("k", 1, 2))
gives("false 1 2", ImGui.DragIntRange2("l", 1, 2))
each("VSliderFloat VSliderInt", "boolean", "m", size, 1, 0, 2)
gives("false 0.1", ImGui.VSliderScalar("n", size, T.Double, 0.1, 0, 2))
each("DragScalar SliderScalar InputScalar", "boolean", "o", T.U8, 1, 0, 9)
each("DragScalarN SliderScalarN InputScalarN", "boolean", "p", T.Float, { 1, 2, 3, 4, 5 }, 5, 0, 9)
local buffer = imgui.ImGuiTextBuffer()
buffer:reserve(9)
buffer:appendf("%d cards", 12)
buffer:resize(7)
each("InputText InputTextMultiline", "boolean", "q", buffer)
gives("false 12 card 7 false", ImGui.InputTextWithHint("r", "hint", buffer), buffer:c_str(), buffer:size(), buffer:empty())

ImGui.SetNextItemOpen(true)
same(ImGui.TreeNode("id", "%d items", 2), true)
ImGui.TreePop()
ImGui.BeginChild("child", size, imgui.ImGuiChildFlags.Borders)
ImGui.EndChild()
same(ImGui.BeginMenuBar(), true)
gives("false false true", ImGui.BeginMenu("menu"), ImGui.MenuItem("item", nil, true))
ImGui.EndMenuBar()
same(ImGui.BeginTooltip(), true)
ImGui.EndTooltip()
ImGui.OpenPopupOnItemClick("popup")
ImGui.OpenPopup("popup")
same(ImGui.BeginPopupModal("popup"), true)
each("CloseCurrentPopup EndPopup", "nil")
same(ImGui.BeginTabBar("tabs"), true)
if ImGui.BeginTabItem("tab") then ImGui.EndTabItem() end
same(ImGui.TabItemButton("+"), false)
ImGui.EndTabBar()
same(ImGui.BeginTable("table", 2, imgui.ImGuiTableFlags.Hideable), true)
each("TableSetupColumn TableSetupColumn", "nil", "column")
ImGui.TableSetupScrollFreeze(0, 0)
each("TableAngledHeadersRow TableHeadersRow TableNextRow", "nil")
each("TableNextColumn TableSetColumnIndex", "boolean", 1)
ImGui.TableHeader("header")
ImGui.TableSetColumnEnabled(0, true)
ImGui.TableSetBgColor(imgui.ImGuiTableBgTarget.CellBg, 1)
gives("2 1 column -1", ImGui.TableGetColumnCount(), ImGui.TableGetColumnIndex(), ImGui.TableGetColumnName(), ImGui.TableGetHoveredColumn())
each("TableGetRowIndex TableGetColumnFlags", "number")
ImGui.EndTable()
ImGui.Columns(3)
ImGui.NextColumn()
each("SetColumnWidth SetColumnOffset", "nil", 1, 50)
gives("1 3", ImGui.GetColumnIndex(), ImGui.GetColumnsCount())
each("GetColumnWidth GetColumnOffset", "number")
ImGui.Columns()
ImGui.ShowStyleEditor()
ImGui.End()

each("ShowDemoWindow ShowMetricsWindow ShowDebugLogWindow ShowIDStackToolWindow ShowAboutWindow", "boolean", true)
for _, name in ipairs({ "ShowFrameStatistics", "ShowMemoryUsageWindow", "ShowResourceManagerDebugWindow", "ShowTestInputWindow" }) do
    gives("true false", imgui.backend[name](), imgui.backend[name](false))
end
imgui.backend.CacheGlyphFromString("符卡")
ImGui.LoadIniSettingsFromMemory("[Window][Kept]\nPos=12,34\n")
ImGui.SaveIniSettingsToDisk("windows.ini")
ImGui.LoadIniSettingsFromDisk("windows.ini")
same(ImGui.SaveIniSettingsToMemory():match("Kept.%s+Pos=(%S+)"), "12,34")
ImGui.DebugStartItemPicker()

for name in ([[AcceptDragDropPayload BeginDragDropSource BeginDragDropTarget BeginMultiSelect BulletTextV CreateContext
    DebugCheckVersionAndDataLayout DebugLogV DestroyContext EndDragDropSource EndDragDropTarget EndMultiSelect
    GetAllocatorFunctions GetBackgroundDrawList GetCurrentContext GetDragDropPayload GetDrawData GetDrawListSharedData
    GetFont GetFontBaked GetForegroundDrawList GetIO GetMainViewport GetPlatformIO GetStateStorage GetWindowDrawList
    Image ImageButton ImageWithBg IsItemToggledSelection LabelTextV LogTextV MemAlloc MemFree PopFont PushFont
    SetAllocatorFunctions SetCurrentContext SetDragDropPayload SetItemTooltipV SetNextItemSelectionUserData
    SetStateStorage SetTooltipV TableGetSortSpecs TextColoredV TextDisabledV TextV TextWrappedV TreeNodeExV
    TreeNodeV]]):gmatch("%S+") do
    fails("not supported", ImGui[name])
end
fails("not supported", buffer.appendfv, buffer)
