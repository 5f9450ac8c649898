// Players and their bullets, which only Sharp X can define.

import {
  block,
  dependency,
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
  text,
  topLevel,
} from "../nodeType";
import { CLASS, createInstance, defineClass, initOf, POSITION, TARGET } from "./classes";
import { WHITE } from "./objects";

const [PLAYER, BULLET] = ["Object.PlayerDefine", "Bullet.PlayerBulletDefine"];
const [POWER, OPTION] = ["Object.PlayerOptionPower", "Object.PlayerOptionPosition"];
const IMAGE = 'Image @objimage = "leaf"';
const MAX_OPTIONS = 4;

const playerPart = (summary: [string, string], method: string, ...first: string[]): NodeType =>
  part(PLAYER, summary, [], block(`$(^name).${method} = function(self)`, first));

const bulletPart = (summary: [string, string], method: string, ...first: string[]): NodeType =>
  part(BULLET, summary, [], block(`${CLASS}.${method} = function(self)`, first));

const timer = (summary: [string, string], field: string, initial: number): NodeType =>
  statement(summary, [`Frames = ${initial}`], `player.${field} = $frames`);

const forEachOption = (...body: Lines[]): Lines => [
  `for i = 1, ${MAX_OPTIONS} do`,
  "  if self.sp[i] and self.sp[i][3] > 0.5 then",
  { indented: { indented: body } },
  "  end",
  "end",
];
const [OPTION_X, OPTION_Y] = ["self.supportx + self.sp[i][1]", "self.supporty + self.sp[i][2]"];

/** THlib reads one row beyond the highest power, so the last is given twice. */
function optionListLines(list: NodeView): Lines {
  const rows = ["{nil, nil, nil, nil},", "$children", list.children().slice(-1)];
  return ["$target.slist = {", { indented: rows }, "}"];
}

function powerLines(power: NodeView): Lines {
  const options = power.children();
  const missing = Array<string>(Math.max(0, MAX_OPTIONS - options.length)).fill("nil,");
  return ["{", { indented: [options, missing] }, "},"];
}

function walkImageLines(node: NodeView): Lines {
  const loading =
    node.value("isDefaultRect") === "false"
      ? "_LoadImageGroupFromFile('$resourceName', '$imagePath', false, 8, 3, 0.5, 0.5, false)"
      : [
          "LoadTexture('$resourceName', '$imagePath')",
          "LoadImageGroup('$resourceName', '$resourceName', 0, 0, 32, 48, 8, 3, $hitboxSize)",
        ];
  return [
    loading,
    "self.imgs = {}",
    "self.A, self.B = $hitboxSize",
    "for i = 1, 24 do self.imgs[i] = '$resourceName' .. i end",
  ];
}

export const PLAYER_NODES: NodeTypes = onlyIn("sharpX", {
  [PLAYER]: topLevel(
    ["Define the player $name", "定义自机 $name"],
    [raw("Name"), raw("Auto-include @bool = true"), text("Display name"), text("Replay name")],
    (node) => [
      "$name = Class(player_class)",
      "$children",
      node.value("autoInclude") === "true"
        ? "table.insert(player_list, {'$displayName', '$name', '$replayName'})"
        : [],
    ],
    {
      children: ["Init", "Frame", "Render", "Shoot", "Spell", "Special"].map(
        (name) => `Object.Player${name}`,
      ),
    },
  ),
  "Object.PlayerInit": part(
    PLAYER,
    ["On creation", "创建时"],
    [raw(TARGET)],
    block("$(^name).init = function(self)", "player_class.init($target)", 'self.name = "$(^name)"'),
  ),
  "Object.PlayerFrame": playerPart(["On each frame", "每帧"], "frame", "task.Do(self)"),
  "Object.PlayerRender": playerPart(["On drawing", "渲染时"], "render"),
  "Object.PlayerShoot": playerPart(["On shooting", "射击时"], "shoot"),
  "Object.PlayerSpell": playerPart(["On a bomb", "使用 Bomb 时"], "spell"),
  "Object.PlayerSpecial": playerPart(["On the special key", "按特殊键时"], "special"),
  "Object.PlayerClassFrame": statement(
    ["Do the usual frame of $target", "执行 $target 的默认帧逻辑"],
    [TARGET],
    "player_class.frame($*)",
  ),
  "Object.PlayerClassRender": statement(
    ["Draw $target as usual", "按默认方式渲染 $target"],
    [TARGET],
    "player_class.render($*)",
  ),
  "Object.PlayerFindTarget": statement(
    ["Find a target for $target", "为 $target 寻找目标"],
    [TARGET],
    "player_class.findtarget($*)",
  ),
  "Object.PlayerNextShoot": timer(
    ["Shoot again after $frames frames", "$frames 帧后才能再次射击"],
    "nextshoot",
    4,
  ),
  "Object.PlayerNextSpell": timer(
    ["Bomb again after $frames frames", "$frames 帧后才能再次使用 Bomb"],
    "nextspell",
    120,
  ),
  "Object.PlayerNextSP": timer(
    ["Use the special key again after $frames frames", "$frames 帧后才能再次使用特殊键"],
    "nextsp",
    120,
  ),
  "Object.PlayerProtect": timer(
    ["Protect the player for $frames frames", "自机无敌 $frames 帧"],
    "protect",
    120,
  ),
  "Object.PlayerSpeed": statement(
    ["Set the player's speeds to $speed", "把自机速度设为 $speed"],
    ["Speed = 4, 2"],
    "player.hspeed, player.lspeed = $speed",
  ),
  "Object.PlayerSpellMask": statement(
    ["Tint the screen ($color) for a bomb", "Bomb 遮罩，颜色 ($color)"],
    [
      "Color @RGB = 255, 255, 255",
      "Start Time (frames) = 30",
      "Stay Time (frames) = 60",
      "Fade Time (frames) = 30",
    ],
    "New(player_spell_mask, $*)",
  ),
  "Object.SetPlayerWalkImageSystem": statement(
    ["Animate the player with $imagePath", "自机行走图使用 $imagePath"],
    [
      dependency(file("Image path @imageFile")),
      text("Resource name"),
      "Hitbox size @size = 0.5, 0.5",
      "Is Default Rect @bool = true",
    ],
    walkImageLines,
  ),

  "Object.PlayerOptionList": statement(
    ["The options of $target", "$target 的子机"],
    [TARGET],
    optionListLines,
    { children: [POWER] },
  ),
  [POWER]: node(["At the next level of power", "下一级灵力"], [], powerLines, {
    parents: ["Object.PlayerOptionList"],
    children: [OPTION],
  }),
  [OPTION]: node(
    [
      "An option at ($unfocusedPosition), or focused at ($focusedPosition)",
      "子机位于 ($unfocusedPosition)，低速时 ($focusedPosition)",
    ],
    [raw("Unfocused Position @position = 0, 0"), raw("Focused Position @position = 0, 0")],
    "{$*},",
    { parents: [POWER] },
  ),
  "Object.PlayerOptionForEach": statement(
    ["For each option", "对每个子机 option"],
    [],
    forEachOption(`local option = {x = ${OPTION_X}, y = ${OPTION_Y}}`, "$children"),
    { children: [] },
  ),
  "Object.PlayerOptionRender": statement(
    ["Draw the options as $image", "用 $image 渲染子机"],
    [IMAGE, "Angle = self.timer * 3", "Scale @size = 1, 1"],
    forEachOption(`Render($image, ${OPTION_X}, ${OPTION_Y}, $angle, $scale)`),
  ),

  [BULLET]: defineClass(
    ["player's bullet", "自机子弹"],
    "_object",
    ["Init", "Frame", "Render", "Colli", "Kill", "Del"].map((name) => `Bullet.PlayerBullet${name}`),
    [text("Name")],
  ),
  "Bullet.PlayerBulletInit": initOf(
    BULLET,
    [IMAGE, "Velocity = 9", "Angle = 90", "Damage = 2"],
    [
      "player_bullet_straight.init(self, $image, _x, _y, $velocity, $angle, $damage)",
      "self.hp = 10",
      WHITE,
      "self._servants = {}",
    ],
    "Parameters",
  ),
  "Bullet.PlayerBulletFrame": bulletPart(
    ["On each frame", "每帧"],
    "frame",
    "task.Do(self)",
    "player_bullet_straight.frame(self)",
  ),
  "Bullet.PlayerBulletRender": bulletPart(
    ["On drawing", "渲染时"],
    "render",
    "player_bullet_straight.render(self)",
  ),
  "Bullet.PlayerBulletColli": bulletPart(["On a collision", "碰撞时"], "colli"),
  "Bullet.PlayerBulletKill": bulletPart(["When killed", "被击毁时"], "kill"),
  "Bullet.PlayerBulletDel": bulletPart(["When deleted", "被删除时"], "del"),
  "Bullet.CreatePlayerBullet": createInstance(["player's bullet", "自机子弹"], "playerbullet"),
  "Object.PlayerSimpleBullet": statement(
    [
      "Shoot the player's $image from ($position), at angle $angle",
      "从 ($position) 发射自机子弹 $image，角度 $angle",
    ],
    [IMAGE, POSITION, "Speed = 9", "Angle = 90", "Damage = 2", "Homing Strength = 0"],
    "last = New(player_bullet_trail, $image, $position, $speed, $angle, player.target, $homingStrength, $damage)",
  ),
});
