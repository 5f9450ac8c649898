-- Starts a THlib game without its launcher, by the means that THlib gives its editor. It fills `host.thlib` with what
-- practice.lua needs to pass over the menus as well.
local host = ...
local thlib = host.thlib
local ipairs, rawget, type = ipairs, rawget, type

if host.mod then
    local settings = "start_game=true is_debug=%s setting.nosplash=true setting.windowed=true setting.mod=%q"
    table.insert(lstg.args, 2, settings:format(tostring(host.isDebug), host.mod))
    local doFile = lstg.DoFile
    function lstg.DoFile(path, ...)
        if path == "root.lua" then
            host.offerFolder()
        end
        return doFile(path, ...)
    end
end

--- A game may make it an error to read a global that does not exist.
function thlib.global(name)
    return rawget(_G, name)
end

--- The table at a path from the globals, such as `thlib.find("boss", "card")`.
function thlib.find(...)
    local found = _G
    for _, key in ipairs({ ... }) do
        found = rawget(found, key)
        if type(found) ~= "table" then
            return nil
        end
    end
    return found
end

local originals, wrapped = {}, {}

--- Until the game has loaded, replaces a function with `make(function)`. Asking again does nothing, unless the game
--- has since put another function there.
function thlib.wrap(owner, key, make)
    local original = owner and rawget(owner, key)
    if type(original) == "function" and not originals[original] then
        local wrapper = make(original)
        originals[wrapper], wrapped[#wrapped + 1] = original, { owner, key }
        owner[key] = wrapper
    end
end

local function unwrapAll()
    for _, place in ipairs(wrapped) do
        local owner, key = place[1], place[2]
        owner[key] = originals[owner[key]] or owner[key]
    end
end

--- Calls `start` on the next frame, in place of the game's first menu. `scoredata` has been read by then.
function thlib.startWith(start)
    stage.New("lstg.entrance", true, true).init = start
end

--- Calls `watcher.loaded` once `watcher.isReady` says that the game has made its stages. It is asked when root.lua ends
--- and, for a game that has none or that shows a loading screen, after each frame. After `host.maxFrames`, `loaded` is
--- called all the same. Its argument is whether a frame has been played. `watcher.afterScript` hears of each script.
function thlib.watchLoading(watcher)
    local isReady, afterScript = watcher.isReady, watcher.afterScript
    local isLoaded, frames, isInFrame = false, 0, false

    local function check()
        if not isLoaded and (isReady() or frames >= host.maxFrames) then
            isLoaded = true
            watcher.loaded(frames > 0)
            unwrapAll()
        end
    end

    local function endFrame(...)
        frames, isInFrame = frames + 1, false
        check()
        return ...
    end

    local function watchFrames(frameFunc)
        return function(...)
            -- The game may have wrapped an earlier wrapper of ours.
            if isInFrame then
                return frameFunc(...)
            end
            isInFrame = true
            return endFrame(frameFunc(...))
        end
    end

    function thlib.afterScript(path, ...)
        if not isLoaded then
            afterScript(path)
            thlib.wrap(_G, "FrameFunc", watchFrames)
            if path == "root.lua" then
                check()
            end
        end
        return ...
    end

    local function watchScripts(load)
        return function(path, ...)
            return thlib.afterScript(path, load(path, ...))
        end
    end
    thlib.wrap(lstg, "DoFile", watchScripts)
    thlib.wrap(_G, "require", watchScripts)
end
