import { join } from "node:path";
import { ROOT } from "../../scripts/bundles";
import { filesIn } from "../support/files";

/** A small game in the shape of THlib, with the mod `garden`. It prints each menu, stage, card and line of dialogue. */
export const GAME_FOLDER = join(ROOT, "test/thlib/game");

export const GAME = filesIn(GAME_FOLDER);
export const GARDEN = filesIn(join(GAME_FOLDER, "mod/garden"));
export const GAME_WITHOUT_MODS = Object.fromEntries(
  Object.entries(GAME).filter(([path]) => !path.startsWith("mod/")),
);

/** Presses each of some keys in turn, as `--keys` writes it. Each takes two frames. */
export const presses = (keys: string, firstFrame = 2) =>
  keys
    .split(" ")
    .map((key, index) => `${key}@${firstFrame + 2 * index}`)
    .join();

export const CARDS = "mod/cards/cards.lua";

/** The game with one mod, whose script makes each card of one boss by `card(name, seconds, task)`. */
export const modOfCards = (script: string) => ({
  ...GAME_WITHOUT_MODS,
  "mod/cards/root.lua": `Include "THlib.lua"
    local class = Class(boss)
    class.cards, _editor_class.Tester = {}, class
    function class:init(cards) boss.init(self, 0, 100, "Tester", cards) end
    function card(name, seconds, body)
      local made = boss.card.New(name, 0, 0, seconds, 20)
      function made:init() task.New(self, function() body(self) end) end
      table.insert(class.cards, made)
      return made
    end
    Include "cards.lua"`,
  [CARDS]: script,
});
