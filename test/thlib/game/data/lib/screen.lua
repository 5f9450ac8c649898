-- One view serves the menus and the field, with the origin at its centre.

screen = { width = 640, height = 480 }
lstg.world = { l = -192, r = 192, b = -224, t = 224 }

local CENTRED = 5

LoadTTF("text", "C:/Windows/Fonts/msyh.ttc", 0, 40)
SetBound(-224, 224, -256, 256)

function screen.Clear()
    SetViewport(0, screen.width, 0, screen.height)
    SetScissorRect(0, screen.width, 0, screen.height)
    SetOrtho(-screen.width / 2, screen.width / 2, -screen.height / 2, screen.height / 2)
    RenderClear(Color(255, 14, 12, 36))
end

function screen.Write(text, x, y)
    RenderTTF("text", text, x, x, y, y, CENTRED, Color(255, 255, 255, 255))
end
