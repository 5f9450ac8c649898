-- Shorthands for `render` callbacks.

local WHITE = lstg.Color(0xFFFFFFFF)

-- Large text has a font of its own, to stay sharp.
local SMALL_FONT, SMALL_PIXELS = "sketch_small", 32
local LARGE_FONT, LARGE_PIXELS = "sketch_large", 96
lstg.LoadTTF(SMALL_FONT, "C:/Windows/Fonts/msyh.ttc", 0, SMALL_PIXELS)
lstg.LoadTTF(LARGE_FONT, "C:/Windows/Fonts/msyh.ttc", 0, LARGE_PIXELS)

local MIDDLE = 4
local ALIGNMENTS = { left = 0, center = 1, right = 2 }

local function to_color(color)
    return type(color) == "number" and lstg.Color(color) or color or WHITE
end

--- Draws a line of text with a shadow, with its middle at the height `y`.
---@param text string|number
---@param x number
---@param y number
---@param size? number the height of the letters; 12 by default
---@param color? lstg.Color|integer a colour or `0xAARRGGBB`; white by default
---@param align? "left"|"center"|"right" which part of the text is at `x`; its centre by default
function RenderLabel(text, x, y, size, color, align)
    size, color = size or 12, to_color(color)
    local format = ALIGNMENTS[align or "center"] or builtin.badArgument(6, '"left", "center" or "right" expected')
    local font, pixels = SMALL_FONT, SMALL_PIXELS
    if size > SMALL_PIXELS / 2 then
        font, pixels = LARGE_FONT, LARGE_PIXELS
    end
    local scale, shadow = 2 * size / pixels, lstg.Color(color.a * 0.7, 4, 4, 20)
    lstg.RenderTTF(font, text, x + 1, x + 1, y - 1, y - 1, format + MIDDLE, shadow, scale)
    lstg.RenderTTF(font, text, x, x, y, y, format + MIDDLE, color, scale)
end

--- Fills a rectangle with a colour, or with a gradient from its top to its bottom.
---@param left number
---@param right number
---@param bottom number
---@param top number
---@param color lstg.Color|integer a colour or `0xAARRGGBB`
---@param bottom_color? lstg.Color|integer
function RenderFill(left, right, bottom, top, color, bottom_color)
    local upper, lower = to_color(color), to_color(bottom_color or color)
    lstg.SetImageState("white", "", upper, upper, lower, lower)
    lstg.RenderRect("white", left, right, bottom, top)
    lstg.SetImageState("white", "", WHITE)
end

--- Draws a sprite as coloured light, which brightens what is under it. Leaves the sprite white and opaque.
---@param sprite string such as `"glow"`, `"spark"`, `"wave"` or `"sigil"`
---@param x number
---@param y number
---@param rot number
---@param scale number
---@param color lstg.Color|integer a colour or `0xAARRGGBB`
function RenderGlow(sprite, x, y, rot, scale, color)
    lstg.SetImageState(sprite, "mul+add", to_color(color))
    lstg.Render(sprite, x, y, rot, scale)
    lstg.SetImageState(sprite, "", WHITE)
end
