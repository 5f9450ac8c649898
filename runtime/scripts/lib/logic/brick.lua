-- Makes a brick from its options, and refuses any that it does not know.

local function describe(expected)
    local names = {}
    for name in pairs(expected) do
        names[#names + 1] = name
    end
    table.sort(names)
    return names[1] and "it takes " .. table.concat(names, ", ") or "it takes none"
end

local function find_problem(options, expected)
    if type(options) ~= "table" then
        return "the options must be a table, got " .. type(options)
    end
    for name in pairs(options) do
        if not expected[name] then
            return ("unknown option '%s' (%s)"):format(tostring(name), describe(expected))
        end
    end
    for name, types in pairs(expected) do
        local given = type(options[name])
        local is_allowed = given == "nil" and types:find("?", 1, true) or types:find(given) or types == "any?"
        if not is_allowed then
            return ("%s must be a %s, got %s"):format(name, types:gsub("?", ""):gsub("|", " or "), given)
        end
    end
end

--- `expected` gives each option's types, such as "number|string?". `level` is that of the user's call.
return function(role, kind, options, expected, level)
    options = options or {}
    local problem = find_problem(options, expected)
    if problem then
        error(("%s %s: %s"):format(kind, role, problem), level + 1)
    end
    local brick = { role = role, kind = kind, fired = false, inputs = {}, outputs = {} }
    local own_options = {}
    for name, value in pairs(options) do
        own_options[name] = value
    end
    brick.options = own_options
    return brick
end
