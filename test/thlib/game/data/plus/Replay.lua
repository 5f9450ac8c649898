-- Version 1 of THlib's replay files. Numbers are little-endian, and a string follows its length.

plus = { ReplayManager = {} }

--- The bits of a frame's byte, from the lowest.
local ACTIONS = { "special", "spell", "shoot", "slow", "right", "left", "down", "up" }

local function contentsOf(path)
    local file = assert(io.open(path, "rb"))
    local contents = file:read("*a")
    file:close()
    return contents
end

function plus.ReplayFrameWriter()
    local writer = {}
    function writer:Record(keys)
        local byte = 0
        for index, action in ipairs(ACTIONS) do
            byte = byte + (keys[action] and 2 ^ (index - 1) or 0)
        end
        self[#self + 1] = string.char(byte)
    end
    return writer
end

function plus.ReplayFrameReader(path, offset, count)
    local reader = { bytes = contentsOf(path):sub(offset + 1, offset + count), position = 0 }
    --- Gives false, and leaves the keys alone, once there are no more.
    function reader:Next(keys)
        local byte = self.bytes:byte(self.position + 1)
        if not byte then
            return false
        end
        self.position = self.position + 1
        for index, action in ipairs(ACTIONS) do
            keys[action] = bit.band(byte, 2 ^ (index - 1)) ~= 0
        end
        return true
    end
    return reader
end

local function unsigned(value, size)
    return size == 0 and "" or string.char(value % 256) .. unsigned(math.floor(value / 256), size - 1)
end

local function counted(text, size)
    return unsigned(#text, size) .. text
end

--- For a number that is not negative.
local function float(value)
    local fraction, exponent = math.frexp(value)
    return unsigned(value == 0 and 0 or (exponent + 125) * 2 ^ 23 + math.floor(fraction * 2 ^ 24), 4)
end

function plus.ReplayManager.SaveReplayInfo(path, replay)
    local file = assert(io.open(path, "wb"))
    file:write("STGR", unsigned(1, 2), counted(replay.gameName, 2), unsigned(replay.gameVersion, 2))
    file:write(unsigned(replay.group_finish, 2), counted("", 4), counted(replay.userName, 2), counted("", 4))
    file:write(unsigned(#replay.stages, 2))
    for _, record in ipairs(replay.stages) do
        file:write(counted(record.stageName, 2), counted(record.stageExtendInfo, 4))
        file:write(unsigned(math.floor(record.score / 2 ^ 32), 4), unsigned(record.score, 4))
        file:write(unsigned(record.randomSeed, 4), float(record.stageTime), unsigned(record.stageDate, 4))
        file:write(counted(record.stagePlayer, 2), counted(table.concat(record.frameData), 4))
    end
    file:close()
end

--- Reads as much as playing needs.
function plus.ReplayManager.ReadReplayInfo(path)
    local contents, position = contentsOf(path), 0
    local function take(size)
        position = position + size
        return contents:sub(position - size + 1, position)
    end
    local function number(size)
        return size == 0 and 0 or take(1):byte() + 256 * number(size - 1)
    end
    local function text(size)
        return take(number(size))
    end

    assert(take(4) == "STGR" and number(2) == 1, "not a replay of this version")
    local replay = { path = path, stages = {} }
    replay.gameName, replay.gameVersion, replay.group_finish = text(2), number(2), number(2)
    replay.gameExtendInfo, replay.userName, replay.userExtendInfo = text(4), text(2), text(4)
    for index = 1, number(2) do
        local record = { stageName = text(2), stageExtendInfo = text(4), score = number(4) * 2 ^ 32 + number(4) }
        take(12) -- The seed, the duration and the date.
        record.stagePlayer, record.frameCount = text(2), number(4)
        record.frameDataPosition = position
        take(record.frameCount)
        replay.stages[index] = record
    end
    return replay
end
