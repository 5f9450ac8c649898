// Bosses, with their cards, dialogues and backgrounds.

import {
  block,
  file,
  type Lines,
  node,
  type NodeType,
  type NodeTypes,
  type NodeView,
  onlyIn,
  part,
  raw,
  statement,
  TASK,
  text,
  topLevel,
} from "../nodeType";
import { CHILDREN_IN_SHARP, CLASS, creating, NAME_AND_DIFFICULTY, POSITION } from "./classes";

const [BOSS, CARD, LAYER] = ["Boss.BossDefine", "Boss.BossSpellCard", "Boss.BossBGLayer"];
const IN_BOSS = { within: [[BOSS, "Data.Function", "Task.TaskDefine"]] };
const IN_DIALOGUE = { within: [["Boss.Dialog"], TASK] };
const ADD_CARD = `table.insert(${CLASS}.cards, _tmp_sc)`;

const cardLines = (card: NodeView): Lines => [
  '_tmp_sc = boss.card.New("$name", $protectTimeSec, $dmgReduTimeSec, $totalTimeSec, $hitPoint, {$dropPower, $dropFaith, $dropPoint}, $immuneToBomb)',
  "$children",
  "_tmp_sc.perform = $performingAction",
  card.value("optionalId") ? "_editor_cards.$optionalId = _tmp_sc" : [],
  ADD_CARD,
  card.value("name")
    ? `table.insert(_sc_table, {"$className", "$name", _tmp_sc, #${CLASS}.cards, $performingAction})`
    : [],
];

const cardPart = (summary: [string, string], method: string): NodeType =>
  part(CARD, summary, [], block(`function _tmp_sc:${method}()`));

const layerPart = (summary: [string, string], first: Lines, end: string): NodeType =>
  part(LAYER, summary, [], ["function(self)", { indented: [first, "$children"] }, end]);

function initLines(init: NodeView): Lines {
  const isDefault = ["", '""'].includes(init.value("spellCardBackground"));
  const background = isDefault ? "spellcard_background" : "_editor_class[$spellCardBackground]";
  return block(
    `${CLASS}.init = function(self, cards)`,
    `boss.init(self, $position, ${CLASS}.name, cards, New(${background}), ${CLASS}.difficulty)`,
  );
}

const CREATE_BOSS = [
  "local _boss_wait = $wait",
  "local _ref = New(_editor_class[$name], _editor_class[$name].cards)",
  "last = _ref",
];

const SPEAKER = ['Image @image = "img_void"', 'Image position @lrstr = "left"', raw("Text @multilineText")];

function sentenceLine(sentence: NodeView, more = ""): string {
  // Brackets that the text cannot close.
  let level = "===";
  while (`${sentence.value("text")}]`.includes(`]${level}]`)) level += "=";
  const speech = `$image, $imagePosition, [${level}[$text]${level}]`;
  return `boss.dialog.sentence(self, ${speech}, $(time|nil), $(scale|nil, nil)${more})`;
}

/** The attribute has the columns first, and THlib takes the rows first. */
const rowsAndColumns = (node: NodeView): string =>
  node.value("colsAndRows").split(",").reverse().join(",").replaceAll("$", "$$$$");

export const BOSS_NODES: NodeTypes = {
  [BOSS]: topLevel(
    ["Define the boss $className", "定义 Boss $className"],
    [...NAME_AND_DIFFICULTY, text("Displayed name = Name"), "Background @BG", 'Background Music @BGM = ""'],
    [
      `${CLASS} = Class(boss)`,
      `${CLASS}.cards = {}`,
      `${CLASS}.name = "$displayedName"`,
      `${CLASS}.bgm = $backgroundMusic`,
      `${CLASS}._bg = $(background|nil)`,
      `${CLASS}.difficulty = "$difficulty"`,
      "$children",
    ],
    { role: "class", children: ["Boss.BossInit", CARD] },
  ),
  "Boss.BossInit": part(
    BOSS,
    ["On creation, at ($position)", "创建时，位于 ($position)"],
    ["Position @position = 240, 384", "Spell Card Background @bossBG"],
    initLines,
  ),
  "Boss.BossMoveTo": node(
    ["Move to ($position) in $time frames", "用 $time 帧移动到 ($position)"],
    [POSITION, "Time = 60", "Mode @interpolation = MOVE_NORMAL"],
    `table.insert(${CLASS}.cards, boss.move.New($position, $(time|1), $(mode|MOVE_NORMAL)))`,
    { parents: [BOSS] },
  ),
  [CARD]: node(
    [
      "Card $(name|with no name): $hitPoint HP, $totalTimeSec s",
      "符卡 $(name|非符)：生命 $hitPoint，$totalTimeSec 秒",
    ],
    [
      ...[
        text("Name @SCName"),
        "Protect time (sec) = 2",
        "DMG redu. time (sec) = 5",
        "Total time (sec) = 60",
      ],
      ...["Hit point = 1800", "Drop power = 0", "Drop faith = 0", "Drop point = 0"],
      ...["Immune to bomb @bool = false", "Performing action @bool = false", "Optional ID"],
    ],
    cardLines,
    {
      parents: [BOSS],
      children: ["BeforeStart", "Start", "BeforeFinish", "Finish", "After"].map(
        (name) => `Boss.BossSC${name}`,
      ),
    },
  ),
  "Boss.BossSCBeforeStart": cardPart(["Before the start", "开始前"], "before"),
  "Boss.BossSCStart": cardPart(["On the start", "开始时"], "init"),
  "Boss.BossSCBeforeFinish": cardPart(["Before the end", "结束前"], "beforedel"),
  "Boss.BossSCFinish": cardPart(["On the end", "结束时"], "del"),
  "Boss.BossSCAfter": cardPart(["After the end", "结束后"], "after"),
  "Boss.CreateBoss": node(
    ["Create the boss $name; wait for it: $wait", "创建 Boss $name；等待其结束：$wait"],
    ["Name @bossDef", "Wait @bool = true"],
    creating(CREATE_BOSS, "if _boss_wait then while IsValid(_ref) do task.Wait() end end"),
    { within: [["Stage.Stage", "Data.Function"]], ...CHILDREN_IN_SHARP },
  ),

  "Boss.Dialog": node(
    ["Dialogue", "对话"],
    ["Can skip @bool = true", "Suspend gameplay @bool = true"],
    [
      "_tmp_sc = boss.dialog.New($canSkip)",
      block(
        "function _tmp_sc:init()",
        "lstg.player.dialog = $suspendGameplay",
        "_dialog_can_skip = $canSkip",
        "self.dialog_displayer = New(dialog_displayer)",
      ),
      ADD_CARD,
    ],
    { parents: [BOSS], children: ["Task.TaskNode"] },
  ),
  "Boss.Sentence": node(
    ["$image says: $text", "$image 说：$text"],
    [...SPEAKER, "Time", "Scale @scale"],
    (node) => sentenceLine(node),
    IN_DIALOGUE,
  ),

  "Boss.BossAura": node(
    ["Show the boss's aura: $showHideAura", "显示 Boss 法阵：$showHideAura"],
    ["Show/Hide Aura @bool = false"],
    "boss.show_aura(self, $*)",
    IN_BOSS,
  ),
  "Boss.BossCast": node(
    ["Cast for $time frames", "施法 $time 帧"],
    ["Time = 60"],
    "boss.cast(self, $time)",
    IN_BOSS,
  ),
  "Boss.BossExplode": node(["Make the boss explode", "Boss 爆炸"], [], "boss.explode(self, true)", IN_BOSS),
  "Boss.BossUI": node(
    ["Choose the boss's indicators", "设置 Boss 界面"],
    ["HP Circle", "Boss Name", "Time Counter", "Spell Name", "Boss Pointer"].map(
      (name) => `Show ${name} @bool = true`,
    ),
    "boss.SetUIDisplay(self, $showHpCircle, $showBossName, $showTimeCounter, $showSpellName, true, $showBossPointer)",
    IN_BOSS,
  ),
  "Boss.SetBossWalkImageSystem": statement(
    ["Animate the boss with $imagePath", "Boss 行走图使用 $imagePath"],
    [
      ...[
        file("Image path @imageFile"),
        "Cols and rows @colrow = 4, 3",
        "Number of images @numofimg = 4, 4, 4",
      ],
      ...[
        "Number of repetend @numofani = 1, 1",
        "Animation interval @animinterval = 6",
        "Collision size @size = 16, 16",
      ],
    ],
    (node) => [
      "self._wisys = BossWalkImageSystem(self)",
      `self._wisys:SetImage("$imagePath", ${rowsAndColumns(node)}, {$numberOfImages}, {$numberOfRepetend}, $animationInterval, $collisionSize)`,
    ],
  ),

  "Boss.BossBGDefine": topLevel(
    ["Define the card background $className", "定义符卡背景 $className"],
    [text("Name")],
    [
      `${CLASS} = Class(_spellcard_background)`,
      block(`${CLASS}.init = function(self)`, "_spellcard_background.init(self)"),
    ],
    { role: "class", children: [LAYER] },
  ),
  [LAYER]: node(
    ["Layer $image", "图层 $image"],
    [
      ...["Image @image", "Is tile @bool = false", "Position @position = 0, 0", "Rotation @rotation = 0"],
      ...["Velocity(x,y) @velocityPos = 0, 0", "Omiga @omega = 0", 'Blend mode @blend = ""', "Scale = 1, 1"],
    ],
    ["_spellcard_background.AddLayer(self, $*,", "  $children", ")"],
    { parents: ["Boss.BossBGDefine"], children: [`${LAYER}Init`, `${LAYER}Frame`, `${LAYER}Render`] },
  ),
  [`${LAYER}Init`]: layerPart(["On creation", "创建时"], "self.task = {}", "end,"),
  [`${LAYER}Frame`]: layerPart(["On each frame", "每帧"], "task.Do(self)", "end,"),
  [`${LAYER}Render`]: layerPart(["On drawing", "渲染时"], [], "end"),

  ...onlyIn("sharpX", {
    "Boss.AdvancedSentence": node(
      ["$image says in a balloon: $text", "$image 用气泡说：$text"],
      [
        ...[...SPEAKER, "Time = 600", "Scale @scale = 1, 1", "Balloon type (tpic) @bubble_style = 1"],
        ...["Master Char (num) = 1", "Image X offset (Px) = nil", "Image Y offset (Py) = 128"],
        ...[
          "Balloon X offset (Tx) = nil",
          "Balloon Y offset (Ty) = 230",
          "Remain for (x) sentences (tn) = 1",
        ],
        "Stay @bool = false",
      ],
      (node) =>
        sentenceLine(
          node,
          ", $balloonTypeTpic, $masterCharNum, $(imageXOffsetPx|nil), $imageYOffsetPy, $(balloonXOffsetTx|nil), $balloonYOffsetTy, $remainForXSentencesTn, $stay",
        ),
      IN_DIALOGUE,
    ),
  }),
};
