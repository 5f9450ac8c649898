-- What `jit.util` can tell of a function without its bytecode.

local host, util, getinfo, getupvalue = ...

function util.funcinfo(...)
    local info = getinfo(host.checkInfo(...), "Su")
    if info.what == "C" then
        return { upvalues = info.nups }
    end
    return {
        source = info.source,
        loc = info.short_src:match("[^/\\]*$") .. ":" .. info.linedefined,
        linedefined = info.linedefined,
        lastlinedefined = info.lastlinedefined,
        currentline = info.linedefined,
        params = info.nparams,
        isvararg = info.isvararg,
        upvalues = info.nups,
    }
end

function util.funcuvname(...)
    local name = getupvalue((...), host.checkUpvalue(...) + 1)
    if name then
        return name
    end
end
