--- a debug interface opens no window, and runs to its end
local ImGui = require("imgui").ImGui
imgui.backend.NewFrame(true)
gives("nil 0", ImGui.Begin("Debug", true, imgui.ImGuiWindowFlags.NoMove + imgui.ImGuiWindowFlags.NoResize), ImGui.GetWindowSize().x)

--- inert objects have their methods
same(require("http.Request").get("address"):addHeader("a", "b"):execute():body(), "")
same(require("lstg.Window").getMain():queryInterface("lstg.Window.TextInputExtension"):toString(), "")

--- the swap chain sizes the canvas
same(SwapChain.getMain():setSize(800, 600), true)
gives("800 600", Window.getMain():getClientAreaSize().width, Display.getAll()[1]:getRect().bottom)

--- Dear ImGui's vectors hold their values
local a, b = imgui.ImVec2(1, 2), imgui.ImVec2()
gives("1 2 0 false", a.x, a.y, b.x, a == b)
b.x, b.y = 1, 2
gives("true 4", a == b, imgui.ImVec4(1, 2, 3, 4).w)
