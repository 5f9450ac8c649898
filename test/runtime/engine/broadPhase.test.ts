import fc from "fast-check";
import { expect, test } from "vitest";
import { bootGame } from "./harness";

/** Plays one scene twice: with `CollisionCheck`, and with loops that test every pair in the same order. */
const SCENE = `
local function play(check)
    lstg.ResetPool()
    math.randomseed(SEED)
    local random, log, groups, count = math.random, {}, { {}, {} }, 0
    local ODD = { 0 / 0, 1 / 0, -1 / 0, 1e9, -2e4 }
    local function nothing() end
    local class = { nothing, nothing, nothing, nothing, nothing, nothing, is_class = true }
    local function spawn(group)
        local o = lstg.New(class)
        count = count + 1
        o.id, o.group, o.rect, o.rot = count, group, random(4) == 1, random(360)
        o.x, o.y, o.a, o.b = random(-SPREAD, SPREAD), random(-90, 90), random(0, 5), random(-1, 5)
        if random(40) == 1 then o.a = 70 end
        if random(40) == 1 then o[({ "x", "y", "a" })[random(3)]] = ODD[random(#ODD)] end
        table.insert(groups[group], o)
    end
    local function anyTarget() return groups[TARGETS][random(#groups[TARGETS])] end
    local MEDDLING = {
        function(self) self.x = self.x + 9 end,
        function(self) self.colli = false end,
        function(_, other) other.colli = false end,
        function() anyTarget().y = random(-90, 90) end,
        function() anyTarget().b = 30 end,
        function() spawn(TARGETS) end,
        function() anyTarget().vx = 40 lstg.ObjFrame() end,
    }
    class[5] = function(self, other)
        log[#log + 1] = self.id .. ">" .. other.id
        if count < 400 and random(RARITY) == 1 then MEDDLING[random(#MEDDLING)](self, other) end
    end
    for i = 1, 300 do spawn(i % 3 == 0 and 1 or 2) end
    check(groups[1], groups[TARGETS], class[5])
    print(table.concat(log, " "))
end

function GameInit()
    play(function() lstg.CollisionCheck(1, TARGETS) end)
    play(function(shots, targets, colli)
        for i = 1, math.huge do
            local isLastShot = i == #shots
            for j = 1, math.huge do
                local isLast = j == #targets
                if lstg.ColliCheck(shots[i], targets[j]) then colli(shots[i], targets[j]) end
                if isLast then break end
            end
            if isLastShot then break end
        end
    end)
end`;

test("CollisionCheck calls what a test of every pair would, in its order, whatever the callbacks do", () => {
  const scenes = fc.record({
    SEED: fc.nat(),
    SPREAD: fc.constantFrom(0, 60, 200),
    TARGETS: fc.constantFrom(1, 2),
    RARITY: fc.constantFrom(3, 40, 1e6),
  });
  fc.assert(
    fc.property(scenes, (scene) => {
      const settings = Object.entries(scene).map(([name, value]) => `${name} = ${value}\n`);
      const [found, expected] = bootGame("compiled", { "main.lua": settings.join("") + SCENE }).printed;
      expect(expected).toContain(">");
      expect(found).toBe(expected);
    }),
    { seed: 1, numRuns: 40 },
  );
});
