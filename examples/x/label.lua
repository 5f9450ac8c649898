-- An object whose picture is a font: it moves, turns and takes a colour like any other.

LoadTTF("sign", "C:/Windows/Fonts/msyh.ttc", 0, 96)

local counter = xclass()

function counter:init()
    self.img = "sign"
    self.color, self.hscale, self.vscale = 0xFFFFD040, 0.5, 0.5
    self.rc:setAlignment(1)
end

function counter:frame()
    self.rc:setString("Frame\n" .. self.timer)
    self.rot = 15 * sin(3 * self.timer)
end

function main()
    counter()
end
