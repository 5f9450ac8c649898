-- The walk over one of LuaSTG Evo's particle pools.
local host = ...
local oldest, newer, remove = host.oldest, host.newer, host.remove

host.methods.Apply = builtin.native(function(pool, callback)
    local particle = oldest(pool, callback)
    while particle do
        local upcoming = newer(particle)
        if callback(particle) then
            remove(pool, particle)
        end
        particle = upcoming
    end
end)
