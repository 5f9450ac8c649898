-- The game of the stored recordings. Neither it nor they may change: they stand for what users have saved.
local random = lstg.Rand()
local nothing = function() end
local spark = { nothing, nothing, nothing, nothing, nothing, nothing, is_class = true }
count = 0

function GameInit()
    lstg.SetBound(-30, 30, -30, 30)
end

function FrameFunc()
    local object = lstg.New(spark)
    count = count + 1
    object.number = count
    lstg.SetV(object, lstg.GetKeyState(lstg.Input.Keyboard.Z) and 4 or 2, random:Float(0, 360), true)
    lstg.ObjFrame()
    lstg.BoundCheck()
    lstg.UpdateXY()
    lstg.AfterFrame()
end
