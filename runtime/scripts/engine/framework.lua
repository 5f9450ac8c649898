-- Printing, and the engine's changes to the standard library.
local host = ...
local concat, printLine, select = table.concat, host.printLine, select

function lstg.Print(...)
    local texts = { ... }
    for i = 1, select("#", ...) do
        texts[i] = tostring(texts[i])
    end
    printLine(concat(texts, "\t"))
end

print = lstg.Print

if host.startsPrograms then
    -- Nothing is started here, so a command fails and prints nothing.
    local execute, popen, tmpfile = os.execute, io.popen, io.tmpfile
    function os.execute(...)
        execute(...)
        return 1
    end
    function io.popen(...)
        popen(...)
        return tmpfile()
    end
else
    os.execute, io.popen = nil, nil
end

math.randomseed(host.seed)
