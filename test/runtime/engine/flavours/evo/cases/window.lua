-- The window, and what Evo lacks.

--- each video mode says whether it worked
gives("true true true", VideoModeFSBorderless(640, 480, true, 0), VideoModeFSExclusive(640, 480, true), VideoModeWindowed(640, 480, true, 0))
same(VideoModeWindowed(0, 480), false)
VideoModeWindowed(800, 600)
CreateRenderTarget("canvas")
gives("800 600", GetTextureSize("canvas"))

--- it has its own version, and none of the names that it removed
gives("LuaSTG Evo v0.3.2 0 3 2", GetVersionName(), GetVersionNumber())
gives("nil nil nil nil nil nil nil", utf8, string.pack, xinput, dinput, DirectWrite, lstg.EnumGPUs, lstg.GetLocalAppDataPath)
gives("nil nil nil", Input.Keyboard.Shift, Input.Keyboard.NumLock, Window.getMain)
gives("nil nil true", Window.setIMEEnable, Window.getDPIScaling, Audio.GetBGMTime == GetBGMTime)

--- the input text counts characters and bytes
Window.setTextInput("a中e\204\129")
gives("3 7 7", Window.getTextCursorPos(), Window.getTextCursorPosRaw(), Window.getTextInputLength())
Window.setTextCursorPos(1)
same(Window.removeInputTextAtCursor(1, true), 3)
Window.insertInputTextAtCursor("xy", true)
Window.insertInputText("!", 0)
gives("axy!e\204\129 3", Window.getTextInput(), Window.getTextCursorPos())
fails("text cursor position must be less than or equal", Window.setTextCursorPos, 99)
gives("true copied", Window.setClipboardText("copied"), Window.getClipboardText())
