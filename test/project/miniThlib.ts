/** The least that behaves like a THlib game: it reads the editor's argument, loads a mod, and runs stages. */
export const HOST_GAME = {
  launch: `setting = { mod = "launcher" } if lstg.args[2] then loadstring(lstg.args[2])() end
    lstg.FileManager.AddSearchPath("data/") lstg.FileManager.AddSearchPath("mod/" .. setting.mod)`,
  "data/core.lua": `local DoFile = lstg.DoFile
    function Include(path) DoFile(path) end
    function EventFunc() end
    function GameInit() if start_game then Include("root.lua") else print("launcher") end end
    function FrameFunc()
      local next = stage and stage.next
      if next then stage.next = nil next:init() end
    end`,
  "data/THlib.lua": `player_list = { { "Reimu", "reimu_player", "R" } }
    function AddPlayerToPlayerList(...) table.insert(player_list, { ... }) end
    AddPlayerToPlayerList("Marisa", "marisa_player", "M")
    lstg.var, _editor_class, stage, boss = {}, {}, { group = {} }, { card = {} }
    function Class() return {} end
    function boss.card.New(name, time) return { name = name, time = time } end
    function stage.New(name, isEntrance) local new = {} if isEntrance then stage.next = new end return new end
    function stage.group.AddStage() end
    function stage.group.PracticeStart(name)
      local class = _editor_class[_boss_class_name]
      local card = class and class.cards[_boss_class_sc_index]
      print(card and (class.name or "plain") .. " " .. card.time or name, lstg.var.player_name, cheat, lstg.var.rank)
    end
    stage.New("title", true).init = function() print("title of " .. setting.mod) end`,
  "data/THlib/UI/scdebugger.lua": `stage.New("init", true).init = function() print("player menu") end`,
};

export const MOD = {
  "root.lua": `Include "THlib.lua" Include "cards.lua"`,
  "cards.lua": `_editor_class["琪露诺"] = { name = "Cirno", cards = {} }
    card = boss.card.New("", 10)
    table.insert(_editor_class["琪露诺"].cards, card)
    card = boss.card.New(
      "冰符", 20)
    table.insert(_editor_class["琪露诺"].cards, card)
    boss.card.New("Loose", 30)
    if false then boss.card.New("Never", 40) end
    function later() boss.card.New("Later", 50) end
    stage.group.AddStage("Easy", "One@Easy")`,
};

export const under = (folder: string, files: Record<string, string>) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]));
