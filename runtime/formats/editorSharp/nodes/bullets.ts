// Bullets, lasers and enemies.

import {
  attributes,
  callback,
  type Lines,
  node,
  type NodeTypes,
  type NodeView,
  onlyIn,
  statement,
  TASK,
} from "../nodeType";
import {
  CHILDREN_IN_SHARP,
  COLOR,
  createInstance,
  creating,
  defineClass,
  initOf,
  POSITION,
  TARGET,
} from "./classes";

const STYLE = "Style @bulletStyle = arrow_big";
const STAYS = ["Stay on create @bool = true", "Destroyable @bool = true"];

const LASER_SIZE = [
  ...["Head Length @length = 64", "Body Length @length = 32", "Tail Length @length = 64"],
  ...["Width @length = 8", "Node size = 0", "Head size = 0"],
];
const LASER_ARGUMENTS = "$headLength, $bodyLength, $tailLength, $width, $nodeSize, $headSize";
const LASER_TIME = [TARGET, "Time @time = 30"];
const [WITH_SOUND, WAITS] = ["Play Sound Effect @bool = true", "Wait in this Task @bool = true"];
const IN_TASK = { within: [TASK] };

const bentLaserSpecs = (sampling: string): string[] => [
  COLOR,
  "Length (in frames) @time = 32",
  "Width @length = 8",
  sampling,
  "Node @length = 0",
];
const THUNDER = "Thunder @bool = false";

/** Sharp X has a switch where THlib takes a number. */
function bentLaserArguments(node: NodeView): string {
  const thunder = node.value("thunder");
  const sampling = thunder === "true" ? "0" : thunder === "false" ? "4" : "$thunder";
  return `$lengthInFrames, $width, ${sampling}, $node`;
}

const bentLaserInit = initOf(
  "Laser.BentLaserDefine",
  bentLaserSpecs(THUNDER),
  (node) => `laser_bent.init(self, $color, _x, _y, ${bentLaserArguments(node)})`,
);
const sharpBentLaserInit = initOf(
  "Laser.BentLaserDefine",
  bentLaserSpecs("Sampling = 4"),
  "laser_bent.init(self, $color, _x, _y, $lengthInFrames, $width, $sampling, $node)",
);

const taskOfLast = (node: NodeView): Lines =>
  node.children().length > 0
    ? callback("lasttask = task.New(last, function()", "local self = task.GetSelf()")
    : [];

const ENEMY_STYLE = ["Style @enemyStyle = 1", "Hit point = 10"];
const DROPS = ["Drop power = 0", "Drop faith = 0", "Drop point = 0"];
const ENEMY_FLAGS = ["Clear bullets @bool = false", "Offscreen removal @bool = true"];

/** THlib supplies what is left empty at the end. */
function chargeLine(node: NodeView): string {
  const given = node.description.attributes.filter(({ key }) => node.value(key));
  return `New(boss_cast_ef, ${given.map(({ key }) => `$${key}`).join(", ")})`;
}

export const BULLET_NODES: NodeTypes = {
  "Bullet.BulletDefine": defineClass(["bullet", "子弹"], "bullet", ["Bullet.BulletInit"]),
  "Bullet.BulletInit": initOf(
    "Bullet.BulletDefine",
    [STYLE, COLOR, ...STAYS],
    ["bullet.init(self, $style, $color, $stayOnCreate, $destroyable)", "self.x, self.y = _x, _y"],
  ),
  "Bullet.CreateBullet": createInstance(["bullet", "子弹"], "bullet"),
  "Bullet.CreateSimpleBullet": statement(
    [
      "Shoot a $color $style from ($position), at speed $velocity and angle $angle",
      "从 ($position) 发射 $color $style，速度 $velocity，角度 $angle",
    ],
    [
      ...[
        STYLE,
        COLOR,
        POSITION,
        "Velocity @velocity = 3",
        "Angle @rotation = 0",
        "Aim to player @bool = false",
      ],
      ...["Rotation velocity = 0", ...STAYS, "Time = 0", "Rebound @bool = false", "Acceleration = 0"],
      ...["Accel Angle @rotation = 0", "Max Velocity @velocity = 0", "Shuttle @bool = false"],
    ],
    creating("last = New(_straight, $*)"),
    CHILDREN_IN_SHARP,
  ),
  "Bullet.CreateBulletGroup": statement(
    [
      "Shoot $number $color $style from ($position), over $angleSpread° around $angle",
      "从 ($position) 发射 $number 颗 $color $style，以 $angle 为中心散开 $angleSpread°",
    ],
    [
      ...[STYLE, COLOR, POSITION, "Number = 5", "Interval = 0", "Velocity begin @velocity = 3"],
      ...[
        "Velocity end @velocity = 4",
        "Angle @rotation = 0",
        "Angle spread = 360",
        "Aim to player @bool = false",
      ],
      ...["Rotation velocity @omega = 0", ...STAYS, "Time = 0", "Rebound @bool = false"],
    ],
    "last_list = _create_bullet_group($*, self)",
    { inSharp: { lua: "_create_bullet_group($*, self)" } },
  ),
  "Bullet.BulletChangeStyle": statement(
    ["Make $target a $color $style", "把 $target 变为 $color $style"],
    [TARGET, STYLE, COLOR],
    "ChangeBulletImage($*)",
  ),
  "Bullet.BulletClear": statement(
    ["Clear all bullets", "消除所有子弹"],
    ["Convert to faith @bool = true", "Clear indestructible @bool = false"],
    "_clear_bullet($*)",
  ),
  "Bullet.BulletClearRange": statement(
    [
      "Clear the bullets within $radiusOfRange of ($position)",
      "消除 ($position) 周围 $radiusOfRange 内的子弹",
    ],
    [
      ...[
        "Position @position = player.x, player.y",
        "Radius of range = 48",
        "Time of expanding = 15",
        "Duration = 45",
      ],
      ...["Convert to faith @bool = true", "Clear indestructible @bool = true", "Y-velocity = 0"],
    ],
    "New(bullet_cleaner, $*)",
  ),

  "Laser.LaserDefine": defineClass(["laser", "激光"], "laser", ["Laser.LaserInit"]),
  "Laser.LaserInit": initOf("Laser.LaserDefine", [COLOR, "Style @laserStyle = 1", ...LASER_SIZE], (node) => [
    `laser.init(self, $color, _x, _y, 0, ${LASER_ARGUMENTS})`,
    ["", "1"].includes(node.value("style")) ? [] : "laser.ChangeImage(self, $style)",
  ]),
  "Laser.CreateLaser": createInstance(["laser", "激光"], "laser"),
  "Laser.BentLaserDefine": defineClass(["bent laser", "曲线激光"], "laser_bent", ["Laser.BentLaserInit"]),
  "Laser.BentLaserInit": {
    ...bentLaserInit,
    inSharp: { attributes: sharpBentLaserInit.attributes, ...sharpBentLaserInit.inSharp },
  },
  "Laser.CreateBentLaser": createInstance(["bent laser", "曲线激光"], "bentLaser"),
  "Laser.LaserTurnOn": node(
    ["Turn the laser $target on, in $time frames", "用 $time 帧开启激光 $target"],
    [...LASER_TIME, WITH_SOUND, WAITS],
    "laser._TurnOn($*)",
    IN_TASK,
  ),
  "Laser.LaserTurnHalfOn": node(
    ["Turn the laser $target half on, in $time frames", "用 $time 帧半开激光 $target"],
    [...LASER_TIME, WAITS],
    "laser._TurnHalfOn($*)",
    IN_TASK,
  ),
  "Laser.LaserTurnOff": node(
    ["Turn the laser $target off, in $time frames", "用 $time 帧关闭激光 $target"],
    [...LASER_TIME, WAITS],
    "laser._TurnOff($*)",
    IN_TASK,
  ),
  "Laser.LaserGrow": node(
    ["Grow the laser $target, in $time frames", "用 $time 帧伸长激光 $target"],
    [...LASER_TIME, WITH_SOUND, WAITS],
    "laser.grow($*)",
    IN_TASK,
  ),
  "Laser.LaserChangeStyle": node(
    ["Give the laser $target style $style $color", "把激光 $target 改为样式 $style $color"],
    [TARGET, "Color @nullableColor", "Style @laserStyle = 1"],
    "laser.ChangeImage($target, $style$(,color))",
    IN_TASK,
  ),

  "Enemy.EnemyDefine": defineClass(["enemy", "敌机"], "enemy", ["Enemy.EnemyInit"]),
  "Enemy.EnemyInit": initOf(
    "Enemy.EnemyDefine",
    [...ENEMY_STYLE, ...DROPS, "Protect (frames) = 1", ...ENEMY_FLAGS, "Contact damage @bool = false"],
    [
      "enemy.init(self, $style, $hitPoint, $clearBullets, $offscreenRemoval, $contactDamage)",
      "self.x, self.y = _x, _y",
      "self.drop = {$dropPower, $dropFaith, $dropPoint}",
      "task.New(self, function() self.protect = true task.Wait($protectFrames) self.protect = false end)",
    ],
  ),
  "Enemy.CreateEnemy": createInstance(["enemy", "敌机"], "enemy"),
  "Enemy.CreateSimpleEnemy": statement(
    [
      "Create an enemy of style $style at ($position), with $hitPoint HP",
      "在 ($position) 创建样式 $style 的敌机，生命 $hitPoint",
    ],
    [
      ...ENEMY_STYLE,
      POSITION,
      ...DROPS,
      "Protect (n frames) = 1",
      ...ENEMY_FLAGS,
      "Contact damage @bool = true",
    ],
    [
      "last = New(EnemySimple, $style, $hitPoint, $position, {$dropPower, $dropFaith, $dropPoint}, $protectNFrames, $clearBullets, $offscreenRemoval, $contactDamage, function(self)",
      { indented: callback("task.New(self, function()") },
      "end)",
    ],
    { children: [] },
  ),
  "Enemy.EnemyWander": statement(
    ["Wander for $time frames within ($range)", "在 ($range) 内随机移动 $time 帧"],
    [
      ...["Time = 30", "Range @rect = -96, 96, 112, 144", "Amplitude @rectNonNegative = 16, 32, 8, 16"],
      ...["Move mode @interpolation = MOVE_NORMAL", "Direction mode @directionMode = MOVE_X_TOWARDS_PLAYER"],
    ],
    "task.MoveToPlayer($(time|1), $(range|-96, 96, 112, 144), $(amplitude|16, 32, 8, 16), $(moveMode|MOVE_NORMAL), $(directionMode|MOVE_X_TOWARDS_PLAYER))",
  ),
  "Enemy.EnemyCharge": statement(
    ["Charge at ($position)", "在 ($position) 蓄力"],
    [POSITION, "Radius = 360", "Color @RGB = 255, 0, 0", "Time = 60", "Mode = 2", "Mute @bool = false"],
    chargeLine,
    { inSharp: { attributes: attributes(POSITION) } },
  ),

  ...onlyIn("sharpX", {
    "Laser.CreateSimpleLaser": statement(
      [
        "Shoot a $color laser from ($position), at angle $rotation",
        "从 ($position) 发射 $color 激光，角度 $rotation",
      ],
      [POSITION, COLOR, "Rotation = 0", ...LASER_SIZE],
      (node) => [`last = New(laser, $color, $position, $rotation, ${LASER_ARGUMENTS})`, taskOfLast(node)],
      { children: [] },
    ),
    "Laser.CreateSimpleBentLaser": statement(
      ["Shoot a $color bent laser from ($position)", "从 ($position) 发射 $color 曲线激光"],
      [POSITION, ...bentLaserSpecs(THUNDER)],
      (node) => [
        `last = New(laser_bent, $color, $position, ${bentLaserArguments(node)})`,
        `laser_bent.init(last, $color, $position, ${bentLaserArguments(node)})`,
        taskOfLast(node),
      ],
      { children: [] },
    ),
    "Enemy.Chargeball": statement(
      ["Charge a dark ball at ($position)", "在 ($position) 蓄力暗球"],
      [
        ...[POSITION, "Keep Time = 60", "Contract Time = 80", "Radius = 360", "Ways = 1", "Angle = 300"],
        ...["Color @RGB = 255, 64, 64", "Rotation Velocity = 1.5"],
      ],
      "New(boss_cast_darkball, $*)",
    ),
  }),
};
