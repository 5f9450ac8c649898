import { encodePng, type Rgb } from "./pixels";

export const SKY: Rgb = [0, 64, 128];
export const SHIP: Rgb = [255, 0, 0];

const MAIN = `local trouble = require("trouble")
local Keyboard = lstg.Input.Keyboard
local function class(frame)
  local nothing = function() end
  return { nothing, nothing, frame, lstg.DefaultRenderFunc, nothing, nothing, is_class = true }
end

local ship, random = nil, lstg.Rand()
local spark = class(function(self) self.rot = self.rot + math.sin(self.timer) ^ 2 + math.random() end)

function GameInit()
  lstg.LoadTexture("white", "art/white.png")
  lstg.LoadImage("ship", "white", 0, 0, 2, 2)
  lstg.SetImageState("ship", "", lstg.Color(255, 255, 0, 0))
  lstg.SetBound(0, 320, 0, 240)
  ship = lstg.New(class(function() end))
  ship.img, ship.x, ship.y, ship.hscale, ship.vscale = "ship", 160, 120, 10, 10
  print("ready, 你好")
end

local wasDown = {}
function FrameFunc()
  for _, name in ipairs { "Left", "Right", "LeftShift", "Z", "E", "L", "R" } do
    local down = Keyboard.GetKeyState(Keyboard[name])
    if down ~= (wasDown[name] or false) then print(name .. (down and " down" or " up")) end
    if down and not wasDown[name] and trouble[name] then trouble[name]() end
    wasDown[name] = down
  end
  if wasDown.Left then ship.x = math.max(ship.x - 4, 10) end
  if wasDown.Right then ship.x = math.min(ship.x + 4, 310) end

  local new = lstg.New(spark)
  new.x, new.y = ship.x, ship.y
  lstg.SetV(new, 3, random:Float(0, 360), true)
  lstg.ObjFrame()
  lstg.BoundCheck()
  lstg.UpdateXY()
  lstg.AfterFrame()
  return Keyboard.GetKeyState(Keyboard.Escape)
end

function RenderFunc()
  lstg.BeginScene()
  lstg.RenderClear(lstg.Color(255, 0, 64, 128))
  lstg.SetViewport(0, 320, 0, 240)
  lstg.SetScissorRect(0, 320, 0, 240)
  lstg.SetOrtho(0, 320, 0, 240)
  lstg.ObjRender()
  lstg.EndScene()
end

function GameExit() print("bye") end
`;

const TROUBLE = `return {
  E = function()
    local boss
    boss["<b>hp</b>"] = 1
  end,
  L = function()
    while true do end
  end,
  R = function() print("read " .. #lstg.LoadTextFile("large.dat")) end,
}
`;

const WHITE = [255, 255, 255, 255];

/**
 * A red square, 20 pixels wide, that the arrows move from the middle of a 320×240 sky to either edge.
 * It prints each change of its keys. E raises an error, L never returns, R reads a file that is too large
 * to be sent ahead, and Escape quits.
 */
export const TEST_GAME = {
  "main.lua": MAIN,
  "trouble.lua": TROUBLE,
  "config.json": JSON.stringify({ graphics_system: { width: 320, height: 240 } }),
  "art/white.png": encodePng([
    [WHITE, WHITE],
    [WHITE, WHITE],
  ]),
  "large.dat": "x".repeat(1_000_000),
};
