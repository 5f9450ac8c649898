-- Loads the sprites of sketches. Grey sprites are loaded once for each colour, which is added to them.

local atlas = require("lstg.core.atlas")

local art = {}

---@alias BulletColor "red"|"orange"|"yellow"|"lime"|"green"|"teal"|"cyan"|"blue"|"indigo"|"purple"|"magenta"|"pink"|"white"|integer
---@alias BulletStyle "dot"|"ball"|"big_ball"|"ring"|"orb"|"bubble"|"rice"|"kunai"|"arrow"|"shard"|"card"|"star"|"big_star"|"heart"|"butterfly"

local TEXTURE = "sketch_atlas"
local UNITS_PER_PIXEL = 0.5
local VANISH_FRAMES = 8

-- All but the last go round the colour wheel.
local COLORS = {
    { "red", 0xF01830 },
    { "orange", 0xFF6A08 },
    { "yellow", 0xE8B400 },
    { "lime", 0x78C808 },
    { "green", 0x10B838 },
    { "teal", 0x00B894 },
    { "cyan", 0x00A8E8 },
    { "blue", 0x1458FF },
    { "indigo", 0x4C30FF },
    { "purple", 0x9020F8 },
    { "magenta", 0xE018D0 },
    { "pink", 0xFF3080 },
    { "white", 0x7880A0 },
}
local HUES = #COLORS - 1

-- Each style, with the radius of its hitbox.
local STYLES = {
    { "dot", 2 },
    { "ball", 4 },
    { "big_ball", 9 },
    { "ring", 4 },
    { "orb", 7 },
    { "bubble", 16 },
    { "rice", 2.5 },
    { "kunai", 2.5 },
    { "arrow", 3 },
    { "shard", 2.5 },
    { "card", 3 },
    { "star", 3.5 },
    { "big_star", 7 },
    { "heart", 6 },
    { "butterfly", 4 },
}

-- The sprites that come in one colour, with the radius of their hitbox.
local PLAIN = {
    player = 2, shot = 8, hitbox = 0, focus = 0, gem = 16,
    wisp = 11, moth = 14, lantern = 14, luna = 28,
    glow = 0, spark = 0, wave = 0, sigil = 0, moon = 0,
}

local function load_sprite(name, picture, radius)
    local left, top, width, height = unpack(atlas[picture])
    lstg.LoadImage(name, TEXTURE, left, top, width, height, radius, radius)
    lstg.SetImageScale(name, UNITS_PER_PIXEL)
end

-- A palette holds one colour as `rgb`, and the names of everything that is loaded in it.
local function load_palette(color_name, rgb)
    local tint = lstg.Color(0xFF000000 + rgb)
    local palette = { rgb = rgb, bullets = {}, mist = "mist_" .. color_name, vanish = "vanish_" .. color_name }
    for _, entry in ipairs(STYLES) do
        local style, radius = unpack(entry)
        local name = style .. "_" .. color_name
        load_sprite(name, style, radius)
        lstg.SetImageState(name, "add+alpha", tint)
        palette.bullets[style] = name
    end

    load_sprite(palette.mist, "mist", 0)
    lstg.SetImageState(palette.mist, "add+add", tint)

    local left, top, width, height = unpack(atlas.vanish)
    lstg.LoadAnimation(palette.vanish, TEXTURE, left, top, width / VANISH_FRAMES, height, VANISH_FRAMES, 1, 2)
    lstg.SetAnimationScale(palette.vanish, UNITS_PER_PIXEL)
    lstg.SetAnimationState(palette.vanish, "add+add", tint)
    return palette
end

local palettes = {}

function art.load(atlas_path)
    lstg.LoadTexture(TEXTURE, atlas_path, true)
    for name, radius in pairs(PLAIN) do
        load_sprite(name, name, radius)
    end
    -- Only the middle of the square, whose edges would blur when stretched.
    lstg.LoadImage("white", TEXTURE, atlas.white[1] + 3, atlas.white[2] + 3, 2, 2)
    for _, entry in ipairs(COLORS) do
        palettes[entry[1]] = load_palette(unpack(entry))
    end
end

local function refuse(what, value, entries)
    local names = {}
    for i, entry in ipairs(entries) do
        names[i] = entry[1]
    end
    builtin.fail(("unknown %s '%s' (use one of %s)"):format(what, tostring(value), table.concat(names, ", ")))
end

--- The palette of a colour's name, or of a number that counts round the wheel from red at 1.
function art.palette(color)
    local hue = type(color) == "number" and COLORS[(math.floor(color) - 1) % HUES + 1]
    return palettes[hue and hue[1] or color] or refuse("colour", color, COLORS)
end

function art.bullet_sprite(style, palette)
    return palette.bullets[style] or refuse("bullet style", style, STYLES)
end

return art
