-- Adds replays and stage groups to the loop of core.lua.

ext = {}

Include("THlib/ext/ext_replay.lua")
Include("THlib/ext/ext_stage_group.lua")

local readKeyboard = GetInput

function GetInput()
    readKeyboard()
    if replayReader then
        replayReader:Next(KeyState)
    elseif replayWriter then
        replayWriter:Record(KeyState)
    end
end

--- The field stands still at the end of a replay. Escape leaves that, or gives up a game.
function FrameFunc()
    if not ext.rep_over then
        DoFrame()
    end
    if GetKeyState(setting.keysys.menu) and not stage.current_stage.is_menu then
        stage.group.ReturnToTitle(true, 0)
    end
    return lstg.quit_flag
end
