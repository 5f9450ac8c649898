// Objects in general, their properties, and items.

import {
  block,
  callback,
  dependency,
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
} from "../nodeType";
import {
  CHILDREN_IN_SHARP,
  CLASS,
  createInstance,
  creating,
  defineClass,
  initOf,
  POSITION,
  TARGET,
} from "./classes";

export const OBJECT_CLASSES = [
  ...["Object.ObjectDefine", "Bullet.BulletDefine", "Laser.LaserDefine", "Laser.BentLaserDefine"],
  ...["Enemy.EnemyDefine", "Bullet.PlayerBulletDefine", "Object.DefineItem"],
];
export const WHITE = "self._blend, self._a, self._r, self._g, self._b = '', 255, 255, 255, 255";
export const BLEND = ['Blend Mode @blend = ""', "ARGB @ARGB = 255, 255, 255, 255"];

const ITEM = "Object.DefineItem";
const UNIT = "Unit @target = self";

const FIXED_CALLBACKS = new Map([
  ["Render.OnRender", "render"],
  ["Render.BGOnRender", "render"],
  ["Render.ItemOnRender", "render"],
  ["Object.BGOnFrame", "frame"],
  ["Object.ItemOnFrame", "frame"],
  ["Object.ItemOnColli", "colli"],
]);

const callbackArguments = (event: string): string => (event === "colli" ? "self, other" : "self");

function defaultActionLine(action: NodeView): Lines {
  if (action.value("eventType")) return "self.class.base.$eventType(self)";
  for (let owner = action.parent; owner; owner = owner.parent) {
    const fixed = FIXED_CALLBACKS.get(owner.type);
    if (fixed) return `self.class.base.${fixed}(${callbackArguments(fixed)})`;
    if (owner.type === "Object.CallBackFunc")
      return `self.class.base.$(^eventType)(${callbackArguments(owner.value("eventType"))})`;
  }
  return [];
}

const removal = (summary: [string, string], name: string): NodeType =>
  statement(summary, [TARGET, "Trigger event @bool = true"], `${name}($*)`);

/** Sets some fields of an object from the node's other attributes. */
function setter([en, zh]: [string, string], fields: string, ...specs: string[]): NodeType {
  const type = statement(["", ""], [UNIT, ...specs], []);
  const targets = fields.replace(/\w+/g, "$$unit.$&");
  const values = type.attributes.slice(1).map(({ key }) => `$${key}`);
  const value = values.join(", ");
  return {
    ...type,
    en: `Set ${en} of $unit to ${value}`,
    zh: `把 $unit 的${zh}设为 ${value}`,
    lua: `${targets} = ${value}`,
  };
}

/** A task that does something at the field's edge, up to a number of times that it counts in a field. */
function edgeTask(field: string, times: string, cases: [condition: string, action: string][]): Lines {
  const checks = cases.map(([condition, action]) => [
    `if ${condition} then`,
    `  ${action}`,
    `  self.${field} = self.${field} + 1`,
    "end",
  ]);
  const turn = [checks, `if self.${field} >= self.${field}max then break end`, "task._Wait(1)"];
  return callback(
    "lasttask = task.New(self, function()",
    "local w = lstg.world",
    `self.${field}, self.${field}max = 0, ${times}`,
    ["for _ = 1, _infinite do", { indented: turn }, "end"],
  );
}

const ITEM_FRAME = [
  "local player = self.target",
  "if self.timer < 24 then",
  "  self.rot = self.rot + 45",
  "  self.hscale = (self.timer + 25) / 48",
  "  self.vscale = self.hscale",
  "  if self.timer == 22 then self.vy = min(self.v, 2) self.vx = 0 end",
  "elseif self.attract > 0 then",
  "  local a = Angle(self, player)",
  "  self.vx = self.attract * cos(a) + player.dx * 0.5",
  "  self.vy = self.attract * sin(a) + player.dy * 0.5",
  "else",
  "  self.vy = max(self.dy - 0.03, -1.7)",
  "end",
  "if self.y < lstg.world.boundb then _del(self, false) end",
  "if self.attract >= 8 then self.collected = true end",
];

/** Sharp X scatters an animated item by a radius of 0. That still draws two random numbers, and hides any other `a`. */
const createItemLines = (node: NodeView): Lines => [
  node.value("animate") === "false" ? [] : ["ran:Float(1, 4)", "local a = ran:Float(0, 360)"],
  "last = New(_editor_class[$name], $position, $(parameters|_))",
];

export const OBJECT_NODES: NodeTypes = {
  "Object.ObjectDefine": defineClass(["object", "对象"], "_object", ["Object.ObjectInit"]),
  "Object.ObjectInit": initOf(
    "Object.ObjectDefine",
    [
      ...[
        'Image @objimage = "leaf"',
        "Layer @layer = LAYER_ENEMY_BULLET",
        "Group @group = GROUP_ENEMY_BULLET",
      ],
      ...[
        "Hide @bool = false",
        "Bound @bool = true",
        "Auto Rotation @bool = false",
        "HP = 10",
        "Collision @bool = true",
      ],
    ],
    [
      ["self.x, self.y = _x, _y", "self.img = $image", "self.layer = $layer", "self.group = $group"],
      [
        "self.hide = $hide",
        "self.bound = $bound",
        "self.navi = $autoRotation",
        "self.hp = $hp",
        "self.maxhp = $hp",
      ],
      ["self.colli = $collision", "self._servants = {}", WHITE],
    ],
  ),
  "Object.CreateObject": createInstance(["object", "对象"], "object"),
  "Object.CallBackFunc": node(
    ["On $eventType", "$eventType 事件"],
    [raw("Event type @event = frame")],
    (node) => block(`${CLASS}.$eventType = function(${callbackArguments(node.value("eventType"))})`),
    { parents: OBJECT_CLASSES, children: ["Object.DefaultAction"] },
  ),
  "Object.DefaultAction": node(
    ["Do the default action $eventType", "执行默认行为 $eventType"],
    ["Event type @event"],
    defaultActionLine,
    { inSharp: { en: "Do the default action", zh: "执行默认行为", attributes: [] } },
  ),
  "Object.Del": removal(["Delete $target", "删除 $target"], "_del"),
  "Object.Kill": removal(["Kill $target", "击毁 $target"], "_kill"),
  "Object.GroupForEach": statement(
    ["For each unit in $group", "对碰撞组 $group 中的每个 unit"],
    ["Group @group = GROUP_INDES"],
    block("for _, unit in ObjList($group) do"),
    { children: [] },
  ),
  "Object.DropItem": statement(
    ["Drop $number $item at ($position)", "在 ($position) 掉落 $number 个 $item"],
    ["Item @item = item_extend", "Number = 1", POSITION],
    "_drop_item($*)",
  ),
  "Object.MakeSmear": statement(
    ["Leave a trail behind $target", "为 $target 添加拖影"],
    [TARGET, "Interval = 1"],
    creating("last = New(smear, $*)"),
    CHILDREN_IN_SHARP,
  ),
  "Object.SetObjectImage": statement(
    ["Give $target the sprite $image", "把 $target 的图像设为 $image"],
    [TARGET, 'Image @image = "white"'],
    "$target.img = $image",
  ),
  "Object.SetVelocity": statement(
    ["Move $target at speed $velocity and angle $angle", "让 $target 以速度 $velocity、角度 $angle 运动"],
    [
      TARGET,
      "Velocity @velocity = 3",
      "Angle @rotation = 0",
      "Aim to Player @bool = false",
      "Set Rotation @bool = true",
    ],
    "SetV2($target, $velocity, $angle, $setRotation, $aimToPlayer)",
  ),
  "Object.SetAccel": statement(
    ["Accelerate $target by $acceleration at angle $angle", "让 $target 以 $acceleration 沿角度 $angle 加速"],
    [TARGET, "Acceleration = 0.05", "Angle = 0", "Aim to Player @bool = false"],
    "_set_a($*)",
  ),
  "Object.SetGravity": statement(
    ["Give $target a gravity of $gravity", "把 $target 的重力设为 $gravity"],
    [TARGET, "Gravity = 0.05"],
    "_set_g($*)",
  ),
  "Object.SetVelocityLimit": statement(
    ["Limit the speed of $target to $maxVelocity", "把 $target 的速度限制为 $maxVelocity"],
    [TARGET, "Max velocity", "Max X-velocity", "Max Y-velocity"],
    "_forbid_v($target, $(maxVelocity|'original'), $(maxXVelocity|'original'), $(maxYVelocity|'original'))",
  ),
  "Object.SetBinding": statement(
    ["Make $servant a servant of $master", "把 $servant 绑定到 $master"],
    [
      "Master @target = self",
      "Servant @target = last",
      "Damage transfer rate = 0",
      "Connect death @bool = true",
    ],
    "_connect($*)",
  ),
  "Object.SetRelativePosition": statement(
    ["Stand at ($position) from the master", "相对主体位于 ($position)"],
    [
      "Position @position = 0, 0",
      "Rotation @rotation = self.rot",
      dependency("Follow master's rotation @bool = false"),
    ],
    "_set_rel_pos(self, $*)",
  ),
  "Object.SetBlend": statement(
    ["Color $target ($argb), with blend $blendMode", "把 $target 的颜色设为 ($argb)，混合模式 $blendMode"],
    [TARGET, ...BLEND],
    "_object.set_color($*)",
  ),

  ...onlyIn("sharp", {
    "Object.SetXYVelocity": statement(
      ["Move $target at ($velocity)", "让 $target 以速度 ($velocity) 运动"],
      [TARGET, "Velocity @velocity = 3, 0", raw("Set Rotation @bool = true")],
      (node) => [
        "$target.vx, $target.vy = $velocity",
        node.value("setRotation") === "true" ? "$target.rot = atan2($target.vy, $target.vx)" : [],
      ],
    ),
  }),

  ...onlyIn("sharpX", {
    "Object.UnitForEach": statement(
      ["For each unit in the list $group", "对列表 $group 中的每个 unit"],
      ["Group @group = last_list", raw("Ipairs @bool = true")],
      (node) => block(`for _, unit in ${node.value("ipairs") === "true" ? "ipairs" : "pairs"}($group) do`),
      { children: [] },
    ),
    "Task.UnitPreserve": statement(["Keep $unit alive", "保留 $unit"], [UNIT], "PreserveObject($unit)"),
    "Task.Property": statement(
      ["$unit.$property = $value", "$unit.$property = $value"],
      [UNIT, "Property", "Value"],
      "$unit.$property = $value",
    ),
    "Task.SetXYVel": setter(["the velocity", "速度"], "vx, vy", "Speed = 1, 1"),
    "Task.SetAVel": setter(["the acceleration", "加速度"], "ax, ay", "Speed = 1, 1"),
    "Task.SetRotation": setter(["the rotation", "朝向"], "rot", "Value = 0"),
    "Task.SetOmiga": setter(["the spin", "角速度"], "omiga", "Value = 1"),
    "Task.SetAutoRotation": setter(["automatic rotation", "自动转向"], "navi", "Value @bool = true"),
    "Task.SetBound": setter(["deletion outside the bounds", "出界删除"], "bound", "Value @bool = true"),
    "Task.SetCollision": setter(["collision", "碰撞"], "colli", "Value @bool = true"),
    "Task.SetKillflag": setter(["piercing", "穿透"], "killflag", "Value @bool = true"),
    "Task.SetGroup": setter(["the group", "碰撞组"], "group", "Value @group = GROUP_ENEMY_BULLET"),
    "Task.SetLayer": setter(["the layer", "图层"], "layer", "Value @layer = LAYER_ENEMY_BULLET"),
    "Task.SetHitbox": setter(
      ["the hitbox", "判定"],
      "a, b, rect",
      "Size @size = 1, 1",
      "Is Rectangle @bool = false",
    ),
    "Task.SetSize": setter(["the scale", "缩放"], "hscale, vscale", "Scale @size = 1, 1"),
    "Task.SetVisibility": setter(["hiding", "隐藏"], "hide", "Hide @bool = false"),
    "Task.SetRebounce": statement(
      ["Bounce off the edges $rebounceTimes times", "在版边反弹 $rebounceTimes 次"],
      ["Rebounce times = _infinite"],
      edgeTask("tbounce", "$rebounceTimes", [
        ["self.y > w.t or self.y < w.b", "self.vy = self.vy * -1"],
        ["self.x > w.r or self.x < w.l", "self.vx = self.vx * -1"],
      ]),
    ),
    "Task.SetShuttle": statement(
      ["Wrap around the edges $shuttleTimes times", "穿版 $shuttleTimes 次"],
      ["Shuttle times = _infinite"],
      edgeTask("tshuttle", "$shuttleTimes", [
        ["self.y >= w.t + 16 or self.y <= w.b - 16", "self.y = self.y * -1"],
        ["self.x >= w.r + 16 or self.x <= w.l - 16", "self.x = self.x * -1"],
      ]),
    ),

    [ITEM]: defineClass(
      ["item", "道具"],
      "_object",
      ["Object.ItemInit", "Object.ItemOnFrame", "Render.ItemOnRender", "Object.ItemOnColli"],
      // Files store a difficulty, which is no part of an item's name.
      [text("Name"), { ...raw("Difficulty @objDifficulty = All"), key: "unusedDifficulty" }],
    ),
    "Object.ItemInit": initOf(
      ITEM,
      ['Image @objimage = "leaf"', 'Image Up @objimage = "leaf"'],
      [
        ["x = min(max(_x, lstg.world.l + 8), lstg.world.r - 8)", "self.x, self.y = x, _y"],
        ["angle = angle or 90", "v = v or 1.5", "SetV(self, v, angle)", "self.v = v"],
        ["self.group = GROUP_ITEM", "self.layer = LAYER_ITEM", "self.bound = false"],
        ["self.img = $image", "self.imgup = $imageUp", "self.servants = {}", "self.attract = 0", WHITE],
      ],
    ),
    "Object.ItemOnFrame": part(
      ITEM,
      ["On each frame", "每帧"],
      [],
      block(`${CLASS}.frame = function(self)`, ITEM_FRAME),
    ),
    "Render.ItemOnRender": part(
      ITEM,
      ["On drawing", "渲染时"],
      [],
      [
        `${CLASS}.render = function(self)`,
        "  if self.y > lstg.world.t then",
        "    Render(self.imgup, self.x, lstg.world.t - 8)",
        { indented: block("else") },
        "end",
      ],
    ),
    "Object.ItemOnColli": part(
      ITEM,
      ["When the player collects it", "被自机拾取时"],
      [],
      [`${CLASS}.colli = function(self, other)`, { indented: block("if other == player then") }, "end"],
    ),
    "Object.CreateItem": statement(
      [
        "Create the item $name at ($position) with ($parameters)",
        "在 ($position) 创建道具 $name，参数 ($parameters)",
      ],
      ["Name @itemDef", POSITION, "Animate @bool = false", "Parameters @itemParam"],
      createItemLines,
    ),
  }),
};
