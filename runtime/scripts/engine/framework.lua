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
os.execute, io.popen = nil, nil
math.randomseed(host.seed)
