// THlib's common functions. Each game edits its own copy, so the signatures come from there, and a parameter
// is described only if that copy has one of its name.

import type { ConstantFamily, Description, Meaning } from "./types";

type ParameterEntry = Description & { meaning?: Meaning };

export interface ThlibEntry extends Description {
  parameters: Readonly<Record<string, ParameterEntry>>;
}

const says = (en: string, zh: string, meaning?: Meaning): ParameterEntry => ({ en, zh, meaning });
const entry = (en: string, zh: string, parameters = {}): ThlibEntry => ({ en, zh, parameters });
const constant = (family: ConstantFamily): Meaning => ({ is: "constant", family });

const STYLE = says("A bullet style, such as `grain_a`.", "弹型，如 `grain_a`。", { is: "bulletStyle" });
const COLOUR = says("A `COLOR_` constant, from 1 to 16.", "`COLOR_` 常量，1 到 16。", constant("colour"));
const MODE = says(
  "`MOVE_NORMAL`, `MOVE_ACCEL`, `MOVE_DECEL` or `MOVE_ACC_DEC`.",
  "`MOVE_NORMAL`、`MOVE_ACCEL`、`MOVE_DECEL` 或 `MOVE_ACC_DEC`。",
  constant("moveMode"),
);
const DIRECTION = says(
  "The axes on which it goes towards the player, such as `MOVE_X_TOWARDS_PLAYER`.",
  "在哪些轴上朝自机移动，如 `MOVE_X_TOWARDS_PLAYER`。",
  constant("moveDirection"),
);
const KEY = says('An action, such as `"shoot"` or `"slow"`.', '按键动作，如 `"shoot"` 或 `"slow"`。', {
  is: "key",
});
const FRAMES = says("How long it takes, in frames.", "持续的帧数。");
const STAY = says("Whether it stands still while it fades in.", "雾化期间是否停在原地。");
const DESTROYABLE = says("Whether a bomb clears it.", "是否可被消弹。");
const SPEED = says("The speed, in units a frame.", "速度，单位每帧。");
const ANGLE = says("The direction, in degrees anticlockwise from the right.", "方向，自右方起逆时针的角度。");
const AIM = says(
  "Whether the angle counts from the direction of the player.",
  "角度是否以朝向自机的方向为基准。",
);
const SPIN = says("How far the sprite turns in a frame, in degrees.", "图像每帧旋转的角度。");
const DELAY = says("The frames before it starts to move.", "开始移动前等待的帧数。");
const BOUNCES = says("Whether it bounces once off the top and the sides.", "是否在上、左、右版边反弹一次。");
const DROP = says("The items to drop: `{ power, faith, point }`.", "掉落的道具：`{ P点, 信仰点, 蓝点 }`。");
const HARMLESS = says("Whether the player may touch it unharmed.", "是否取消体术判定。");
const CALLS_BACK = says("Whether its callback runs.", "是否触发回调。");
const WAITS = says("Whether the laser's own task waits for it.", "激光自身的任务是否等待其完成。");
const MOVE = { t: FRAMES, mode: MODE };
const STRAIGHT = { imgclass: STYLE, index: COLOUR, stay: STAY, v: SPEED, angle: ANGLE, omiga: SPIN };
const SMOOTH = {
  valname: says("The member's name, or a function that reads the value.", "成员名，或读取该值的函数。"),
  ...MOVE,
  setter: says("A function that writes the value, or nil.", "写入该值的函数，可为 nil。"),
  starttime: says("The frames to wait first.", "开始前等待的帧数。"),
  vmode: says(
    "`MODE_SET`, `MODE_ADD` or `MODE_MUL`.",
    "`MODE_SET`、`MODE_ADD` 或 `MODE_MUL`。",
    constant("valueMode"),
  ),
};

/** A move along a curve, and the form of it that takes offsets. */
function curve(name: string, suffix: string, en: string, zh: string): Record<string, ThlibEntry> {
  return {
    [name]: entry(
      `Moves the task's owner along ${en}, and waits. The further arguments are the x and y of each point.`,
      `沿${zh}移动任务的所有者并等待。其余参数为各点的 x 和 y。`,
      MOVE,
    ),
    [name + suffix]: entry(
      `As \`${name}\`, but the points are offsets from the start.`,
      `同 \`${name}\`，但各点是相对起点的偏移。`,
      MOVE,
    ),
  };
}

/** By the path from the globals. */
export const THLIB_FUNCTIONS: Readonly<Record<string, ThlibEntry>> = {
  Class: entry(
    "Makes a class of game objects, with the callbacks that its base has now.",
    "创建游戏对象类，并继承基类此刻的回调。",
  ),
  Include: entry(
    "Runs a script, unless it has run already. A leading `~` is the calling script's folder.",
    "执行一个尚未执行过的脚本。开头的 `~` 表示当前脚本所在的目录。",
  ),
  KeyIsDown: entry("Whether a key is held. Replays record it.", "按键是否按住。会被录像记录。", { key: KEY }),
  KeyIsPressed: entry("Whether a key went down in this frame.", "按键是否在本帧按下。", { key: KEY }),

  "task.New": entry(
    "Gives an object a task: a function that can wait. It advances at each `task.Do` of that object, and ends with the object.",
    "为对象创建任务，即可以等待的函数。任务在该对象每次 `task.Do` 时推进，并随对象一同结束。",
  ),
  "task.Do": entry(
    "Runs each of an object's tasks up to its next wait. Call it once in `frame`.",
    "将对象的每个任务执行到下一次等待。应在 `frame` 中调用一次。",
  ),
  "task.Clear": entry(
    "Ends an object's tasks. A true second argument keeps the one that is running.",
    "结束对象的所有任务。第二个参数为真时保留正在执行的任务。",
  ),
  "task.Wait": entry(
    "Pauses the task for some frames, and for at least one.",
    "使任务等待若干帧，至少一帧。",
  ),
  "task._Wait": entry("As `task.Wait`, but 0 does not wait.", "同 `task.Wait`，但为 0 时不等待。"),
  "task.Until": entry(
    "Waits until the owner's `timer` reaches a value.",
    "等待到所有者的 `timer` 达到给定值。",
  ),
  "task.GetSelf": entry("The owner of the task that is running.", "正在执行的任务的所有者。"),
  "task.MoveTo": entry(
    "Moves the task's owner to a point in a straight line, and waits until it is there.",
    "将任务的所有者沿直线移动到一点，并等待其到达。",
    MOVE,
  ),
  "task.MoveToEx": entry(
    "Moves the task's owner by an offset, on top of its other movement, and waits.",
    "在原有运动之上，将任务的所有者移动一段偏移并等待。",
    MOVE,
  ),
  "task.MoveToPlayer": entry(
    "Moves the task's owner by a random step, turning back at the edges of a rectangle, and waits.",
    "使任务的所有者随机移动一段距离并等待，遇到矩形边界则反向。",
    {
      t: FRAMES,
      x1: says("The left edge.", "左边界。"),
      x2: says("The right edge.", "右边界。"),
      y1: says("The bottom edge.", "下边界。"),
      y2: says("The top edge.", "上边界。"),
      mmode: MODE,
      dmode: DIRECTION,
      // As the core scripts name them.
      mode: MODE,
      direction: DIRECTION,
    },
  ),
  ...curve("task.BezierMoveTo", "Ex", "a Bézier curve", "贝塞尔曲线"),
  ...curve("task.CRMoveTo", "Ex", "a Catmull-Rom spline", " Catmull-Rom 样条"),
  ...curve("task.Basis2MoveTo", "EX", "a quadratic B-spline", "二次 B 样条"),
  "ex.SmoothSetValueTo": entry(
    "Changes a member of the task's owner to `y` over some frames, and waits.",
    "在若干帧内将任务所有者的某个成员平滑变为 `y`，并等待。",
    SMOOTH,
  ),
  "ex.SmoothSetValueToEx": entry(
    "As `ex.SmoothSetValueTo`, but it adds to the value in each frame, so that other changes stay.",
    "同 `ex.SmoothSetValueTo`，但逐帧累加增量，因此不会覆盖其他改动。",
    SMOOTH,
  ),
  "tasker.init": entry(
    "An invisible object that runs one function as a task, and is then deleted.",
    "不可见的对象，将一个函数作为任务执行，结束后自行删除。",
  ),

  "bullet.init": entry(
    "Makes an object an enemy bullet, which fades in.",
    "将对象初始化为带雾化效果的敌弹。",
    {
      imgclass: STYLE,
      index: COLOUR,
      stay: STAY,
      destroyable: DESTROYABLE,
    },
  ),
  "straight.init": entry("A bullet that flies in a straight line.", "直线飞行的子弹。", STRAIGHT),
  "straight_indes.init": entry(
    "A straight bullet that a bomb does not clear.",
    "不可消除的直线子弹。",
    STRAIGHT,
  ),
  "straight_495.init": entry(
    "A straight bullet that bounces once off the top and the sides.",
    "在上、左、右版边反弹一次的直线子弹。",
    STRAIGHT,
  ),
  "_straight.init": entry("The editor's simple bullet.", "编辑器的简单子弹。", {
    ...STRAIGHT,
    aim: AIM,
    destroyable: DESTROYABLE,
    time: DELAY,
    _495: BOUNCES,
    accel: says("The acceleration.", "加速度。"),
    accangle: says(
      'Its direction, or `"original"` for that of the bullet.',
      '加速度的方向，`"original"` 表示与子弹同向。',
    ),
    maxv: says("The highest speed, or 0 for no limit.", "最大速度，0 表示不限。"),
    through: says("Whether it wraps round the field once.", "是否穿版一次。"),
  }),
  _create_bullet_group: entry(
    "Fires a fan of straight bullets, and returns the list of them.",
    "发射一组扇形分布的直线子弹，并返回子弹列表。",
    {
      style: STYLE,
      color: COLOUR,
      n: says("The number of bullets.", "子弹数量。"),
      t: says(
        "The frames between two bullets, or 0 for all at once.",
        "相邻子弹的间隔帧数，0 表示同时发射。",
      ),
      v1: says("The speed at the start of the fan.", "起始速度。"),
      v2: says("The speed at its end.", "终止速度。"),
      angle: says("The direction of its middle, in degrees.", "扇形中心的角度。"),
      da: says("Its width in degrees. 360 makes a ring.", "扇形张开的角度，360 为一整圈。"),
      aim: AIM,
      omiga: SPIN,
      stay: STAY,
      des: DESTROYABLE,
      time: DELAY,
      _495: BOUNCES,
      enemy: says("The shooter. The firing stops when it is gone.", "发射者，其消失后停止发射。"),
    },
  ),
  ChangeBulletImage: entry("Changes a bullet's style and colour.", "更改子弹的弹型和颜色。", {
    imgclass: STYLE,
    index: COLOUR,
  }),
  _clear_bullet: entry(
    "Clears the bullets, in a circle that grows from the player.",
    "以自机为中心向外消弹。",
    {
      convert: says("Whether they turn into items.", "是否转化为道具。"),
      clear_indes: says("Whether indestructible ones go too.", "是否同时消除不可消除的子弹。"),
    },
  ),
  "laser.init": entry("A straight laser. It is off until it is turned on.", "直线激光，开启前不显示。", {
    index: COLOUR,
    rot: ANGLE,
    l1: says("The length of the part at its source.", "靠近发射点一段的长度。"),
    l2: says("The length of its body.", "中段的长度。"),
    l3: says("The length of its far end.", "末段的长度。"),
    w: says("Its width when it is on.", "开启后的宽度。"),
    node: says("The size of the glow at its source.", "发射点光效的大小。"),
    head: says("The size of the glow at its far end.", "末端光效的大小。"),
  }),
  "laser._TurnOn": entry("Widens a laser to its full width.", "将激光展开到全宽。", {
    t: FRAMES,
    wait: WAITS,
  }),
  "laser._TurnHalfOn": entry(
    "Shows a laser at half its width, as a warning.",
    "以一半宽度显示激光，作为预警线。",
    {
      t: FRAMES,
      wait: WAITS,
    },
  ),
  "laser._TurnOff": entry("Narrows a laser until it is gone.", "收起激光。", { t: FRAMES, wait: WAITS }),
  "laser_bent.init": entry("A laser that bends along the path of its head.", "沿头部轨迹弯曲的激光。", {
    index: COLOUR,
    l: says("Its length, in frames of that path.", "长度，即保留的轨迹帧数。"),
    w: says("Its width.", "宽度。"),
  }),

  "enemybase.init": entry(
    "Gives an object hit points, and lets the player's shots hit it.",
    "赋予对象生命值，使其可被自机子弹击中。",
    {
      hp: says("The hit points.", "生命值。"),
      nontaijutsu: HARMLESS,
    },
  ),
  "enemy.init": entry(
    "Makes an object an enemy with one of THlib's looks.",
    "将对象初始化为使用内置行走图的敌机。",
    {
      style: says("The number of its look.", "行走图的编号。"),
      hp: says("The hit points.", "生命值。"),
      auto_delete: says("Whether it is deleted when it leaves the field.", "离开版面后是否自动删除。"),
      nontaijutsu: HARMLESS,
    },
  ),
  "boss.init": entry(
    "Makes an object a boss, which plays its cards in order.",
    "将对象初始化为 Boss，依次执行各张符卡。",
  ),
  "boss.card.New": entry(
    "Makes a card. Its callbacks, such as `init` and `frame`, get the boss as `self`.",
    "创建符卡。其 `init`、`frame` 等回调中的 `self` 是 Boss。",
    {
      name: says('The spell\'s name, or `""` for a non-spell.', '符卡名，非符为 `""`。'),
      t1: says("The second until which the boss takes no damage.", "Boss 不受伤害的时间，单位为秒。"),
      t2: says("The second until which it takes less. At least `t1`.", "减伤结束的时间，不小于 `t1`。"),
      t3: says("The time limit in seconds. At least `t2`.", "总时限，单位为秒，不小于 `t2`。"),
      hp: says("The hit points.", "生命值。"),
      drop: DROP,
      is_extra: says("Whether bombs do no damage.", "是否免疫自机的 Bomb。"),
    },
  ),
  "boss.move.New": entry(
    "Makes a step among a boss's cards that moves it to a point.",
    "创建将 Boss 移动到一点的阶段。",
    {
      t: FRAMES,
      m: MODE,
    },
  ),
  "boss.dialog.New": entry(
    "Makes a dialogue, to go among a boss's cards. Its argument is whether the player may skip it.",
    "创建对话阶段，可放入 Boss 的符卡列表。参数表示能否跳过。",
  ),
  "boss.dialog.sentence": entry("Shows one line of a dialogue, and waits.", "显示一句对话并等待。", {
    img: says("The portrait's sprite.", "立绘的图像。"),
    pos: says('`"left"` or `"right"`.', '`"left"` 或 `"right"`。', {
      is: "oneOf",
      values: ["left", "right"],
    }),
    t: says("How long it stays, in frames.", "停留的帧数。"),
  }),
  "boss.cast": entry("Plays the boss's casting animation for some frames.", "播放若干帧 Boss 的施法动画。"),
  "item.DropItem": entry("Drops items around a point.", "在一点附近掉落道具。", { drop: DROP }),
  _drop_item: entry("Drops a number of items of one class at a point.", "在一点掉落若干个同类道具。"),

  SetV2: entry("Sets an object's speed and direction.", "设置对象的速度和方向。", {
    v: SPEED,
    angle: ANGLE,
    rot: says("Whether the sprite turns to that direction.", "图像是否转向该方向。"),
    aim: AIM,
  }),
  _set_a: entry("Sets an object's acceleration.", "设置对象的加速度。", {
    rot: says(
      'The direction, or `"original"` for that of its movement.',
      '方向，`"original"` 表示当前的运动方向。',
    ),
    aim: AIM,
  }),
  _del: entry(
    "Deletes an object, or a list of them, with its servants.",
    "删除对象或对象列表，连同其使魔。",
    {
      trigger: CALLS_BACK,
    },
  ),
  _kill: entry("Kills an object, or a list of them, with its servants.", "击破对象或对象列表，连同其使魔。", {
    trigger: CALLS_BACK,
  }),
  RawDel: entry("Deletes an object without calling its `del`.", "删除对象，不调用其 `del` 回调。"),
  RawKill: entry("Kills an object without calling its `kill`.", "击破对象，不调用其 `kill` 回调。"),
  PreserveObject: entry(
    "In `del` or `kill`, keeps the object alive.",
    "在 `del` 或 `kill` 中使对象继续存活。",
  ),
  _connect: entry("Makes one object the servant of another.", "使一个对象成为另一个对象的使魔。", {
    dmg_transfer: says("The part of its damage that the master takes too.", "传给主人的伤害比例。"),
    con_death: says("Whether it goes when the master does.", "是否随主人一同消失。"),
  }),
  _set_rel_pos: entry("Places a servant at an offset from its master.", "将使魔放在相对主人的位置。", {
    follow_rot: says("Whether the offset and `rot` turn with the master.", "偏移和 `rot` 是否随主人旋转。"),
  }),
  "_object.set_color": entry(
    "Sets the blend mode and the colour that an object is drawn with. The channels run from 0 to 255.",
    "设置对象绘制时的混合模式和颜色，各分量为 0 到 255。",
  ),

  PlaySound: entry("Plays a sound effect.", "播放音效。", {
    vol: says(
      "The volume, from 0 to 1. THlib has its own for its sounds.",
      "音量，0 到 1。内置音效使用预设音量。",
    ),
    sndflag: says("Whether `vol` applies even to those.", "是否对内置音效也使用 `vol`。"),
  }),
  MusicRecord: entry(
    "Notes a piece of music for `LoadMusicRecord`, with the end and the length of its loop in seconds.",
    "登记一首音乐及其循环终点和循环长度（秒），供 `LoadMusicRecord` 加载。",
  ),
  LoadMusicRecord: entry("Loads music that `MusicRecord` has noted.", "加载已由 `MusicRecord` 登记的音乐。"),
  _play_music: entry("Stops all music, and plays one piece.", "停止所有音乐，然后播放指定的一首。"),
  LoadImageFromFile: entry(
    "Loads a whole picture as a texture and a sprite of the same name.",
    "将整张图片加载为同名的纹理和图像。",
  ),
  LoadImageGroup: entry(
    "Cuts a grid of sprites from a texture. Their names are the prefix and a number from 1, row by row.",
    "从纹理中按网格切出一组图像，名称为前缀加上从 1 起逐行排列的序号。",
  ),
  LoadImageGroupFromFile: entry(
    "Loads a picture and cuts it into columns and rows of sprites, whose names end in a number from 1.",
    "加载图片并按列数和行数切成一组图像，名称以从 1 起的序号结尾。",
  ),
  LoadAniFromFile: entry(
    "Loads a picture and cuts it into the columns and rows of an animation.",
    "加载图片并按列数和行数切成动画。",
  ),
  SetViewMode: entry("Chooses the coordinates of what is drawn next.", "选择此后绘制所用的坐标系。", {
    mode: says(
      '`"world"` for the field, `"ui"` for the window, or `"3d"` for a background.',
      '`"world"` 为版面，`"ui"` 为窗口，`"3d"` 为背景。',
    ),
  }),
  "misc.ShakeScreen": entry("Shakes the field for some frames, by some units.", "以给定的幅度震屏若干帧。"),

  "stage.group.New": entry(
    "Makes a group of stages that are played in order, usually one for each difficulty.",
    "创建依次进行的关卡组，通常每个难度一组。",
  ),
  "stage.group.AddStage": entry(
    'Adds a stage to a group. Its name is written as in `"Stage 1@Normal"`.',
    '向关卡组添加关卡，名称形如 `"Stage 1@Normal"`。',
  ),
  "stage.group.DefStageFunc": entry(
    'Sets a callback of a stage, such as `"init"`. It gets the stage as `self`.',
    '设置关卡的回调，如 `"init"`。其中的 `self` 是关卡。',
  ),
  "stage.group.FinishStage": entry(
    "Ends the stage, and goes on to the next one or to the end of the game.",
    "结束当前关卡，进入下一关或结束游戏。",
  ),
  _init_item: entry(
    "Sets the lives, bombs and power at the start of a game or of a practice.",
    "在游戏或练习开始时设置残机、Bomb 和灵力。",
  ),
};
