local vec = require("lstg.kit.vec")

--- Plays sounds by name, plainly or from a place.
local audio = {}

--- Where `play3d` is heard from. A sound within `range` is at full volume, and beyond it fades as 1 / distance.
audio.listener = { position = vec(0, 0, 0), right = vec(1, 0, 0), range = 100 }

local SOUND = 5
local FULL_VOLUME, FULL_PAN = 65535, 32767
-- The engine plays each sound once at a time, so a sample that overlaps itself is loaded again, up to this often.
local MAX_VOICES = 8

---@class SoundHandle
---@field volume number from 0 to 1
---@field pan number from -1 to 1

-- Each sample has its voices, least recently started first. A voice has the handle that last started it.
local samples, order = {}, {}

local function add_voice(sample)
    local voice = { resource = ("kit:%s:%d"):format(sample.name, #sample.voices + 1), pool = lstg.GetResourceStatus() }
    lstg.LoadSound(voice.resource, sample.path)
    table.insert(sample.voices, 1, voice)
end

local function is_busy(voice)
    return voice.handle and (voice.is_new or voice.loops ~= 0 or lstg.GetSoundState(voice.resource) == "playing")
end

local function take_voice(sample)
    for i, voice in ipairs(sample.voices) do
        if not is_busy(voice) then
            return table.remove(sample.voices, i)
        end
    end
    if #sample.voices < MAX_VOICES then
        add_voice(sample)
    end
    return table.remove(sample.voices, 1)
end

local function start(name, volume, pan, loops)
    local sample = samples[name]
    if not sample then
        error(("the sound '%s' is not loaded"):format(tostring(name)), 3)
    end
    local voice = take_voice(sample)
    table.insert(sample.voices, voice)
    voice.handle = { voice = voice, volume = math.max(0, math.min(volume, 1)), pan = math.max(-1, math.min(pan, 1)) }
    voice.loops, voice.is_new = loops or 0, true
    lstg.PlaySound(voice.resource, voice.handle.volume, voice.handle.pan)
    return voice.handle
end

--- Loads a sound file under a name, in place of any that has it.
---@param name string
---@param path string
function audio.load(name, path)
    audio.free(name)
    local sample = { name = name, path = path, voices = {} }
    add_voice(sample)
    samples[name], order[#order + 1] = sample, sample
end

--- Plays a sound, over any earlier playing of it.
---@param name string
---@param volume? number from 0 to 65535, the default
---@param pan? number from -32767 on the left to 32767 on the right
---@param loops? integer how often it repeats afterwards; -1 is until it is stopped
---@return SoundHandle
function audio.play(name, volume, pan, loops)
    return (start(name, (volume or FULL_VOLUME) / FULL_VOLUME, (pan or 0) / FULL_PAN, loops))
end

--- Plays a sound from a place, panned and faded for where `audio.listener` is now.
---@param name string
---@param position Vec
---@param volume? number from 0 to 65535, the default
---@param loops? integer how often it repeats afterwards; -1 is until it is stopped
---@return SoundHandle
function audio.play3d(name, position, volume, loops)
    local listener = audio.listener
    local offset = vec(position) - vec(listener.position)
    local distance = math.max(offset:len(), listener.range)
    local gain, pan = listener.range / distance, offset * vec(listener.right):norm() / distance
    return (start(name, gain * (volume or FULL_VOLUME) / FULL_VOLUME, pan, loops))
end

--- Stops one playing of a sound, unless it is over already.
---@param handle SoundHandle
function audio.stop(handle)
    if type(handle) ~= "table" or not handle.voice then
        error("bad argument #1 to 'stop' (the result of play or play3d expected)", 2)
    elseif handle.voice.handle == handle then
        handle.voice.handle = nil
        lstg.StopSound(handle.voice.resource)
    end
end

--- Stops a sound and unloads it, if it is loaded.
---@param name string
function audio.free(name)
    for i, sample in ipairs(order) do
        if sample.name == name then
            for _, voice in ipairs(sample.voices) do
                voice.handle = nil
                if lstg.CheckRes(SOUND, voice.resource) then
                    lstg.StopSound(voice.resource)
                    lstg.RemoveResource(voice.pool, SOUND, voice.resource)
                end
            end
            samples[name] = nil
            table.remove(order, i)
            return
        end
    end
end

function audio.update()
    for _, sample in ipairs(order) do
        for _, voice in ipairs(sample.voices) do
            local is_due = voice.handle and not voice.is_new and voice.loops ~= 0
            if is_due and lstg.GetSoundState(voice.resource) == "stopped" then
                voice.loops = voice.loops - 1
                lstg.PlaySound(voice.resource, voice.handle.volume, voice.handle.pan)
            end
            voice.is_new = false
        end
    end
end

return audio
