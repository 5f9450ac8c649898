local function nothing() end

--- Makes a class of game objects from its callbacks, which the engine looks for at [1] to [6].
return function(callbacks)
    return {
        callbacks.init or nothing,
        callbacks.del or nothing,
        callbacks.frame or nothing,
        callbacks.render or lstg.DefaultRenderFunc,
        callbacks.colli or nothing,
        callbacks.kill or nothing,
        is_class = true,
    }
end
