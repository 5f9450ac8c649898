// Stages, tasks and the state of the game.

import {
  attributes,
  callback,
  type Lines,
  node,
  type NodeType,
  type NodeTypes,
  type NodeView,
  onlyIn,
  raw,
  statement,
  TASK,
  text,
  topLevel,
} from "../nodeType";

const IN_STAGE = { within: [["Stage.Stage"]] };
const IN_TASK = { within: [TASK] };
const HOLDS_CODE = { children: [] };

const FADE_OUT = [
  "New(mask_fader, 'close')",
  "task.New(self, function()",
  "  local _, bgm = EnumRes('bgm')",
  "  for i = 1, 30 do",
  "    for _, v in pairs(bgm) do",
  "      if GetMusicState(v) == 'playing' then SetBGMVolume(v, 1 - i / 30) end",
  "    end",
  "    task.Wait()",
  "  end",
  "end)",
  "task.Wait(30)",
];

/** A stage ends when its first task does. */
const STAGE_END = [
  "task.New(self, function()",
  "  while coroutine.status(self.task[1]) ~= 'dead' do task.Wait() end",
  { indented: ["stage.group.FinishReplay()", FADE_OUT, "stage.group.FinishStage()"] },
  "end)",
];

const STAGE = [
  "stage.group.AddStage('$(^name)', '$name@$(^name)', {lifeleft = $startLifePractice, power = $startPowerPractice, faith = $startFaithPractice, bomb = $startBombPractice}, $allowPractice)",
  "stage.group.DefStageFunc('$name@$(^name)', 'init', function(self)",
  "  _init_item(self)",
  "  difficulty = self.group.difficulty",
  "  New(mask_fader, 'open')",
  "  if jstg then jstg.CreatePlayers() else New(_G[lstg.var.player_name]) end",
  { indented: ["$children", STAGE_END] },
  "end)",
];

function smoothLines(node: NodeView): Lines {
  const hasTarget = node.value("target") !== "";
  const used = node.repeats().filter((n) => node.value(`targetValue${n}`));
  return used.map((n) => {
    const name = `$valueName${n}`;
    const [getter, setter] = hasTarget
      ? [`"${name}"`, "nil"]
      : [`function() return ${name} end`, `function(___) ${name} = ___ end`];
    const change = `$targetValue${n}, $(duration|1), $interpolationMode${n}`;
    const call = `ex.SmoothSetValueTo(${getter}, ${change}, ${setter}, $(waitingTime|0), $modificationMode${n})`;
    return `lasttask = task.New($(target|self), function() ${call} end)`;
  });
}

const move = (summary: [string, string], name: string): NodeType =>
  node(
    summary,
    ["Destination @position = 0, 0", "Frame = 60", "Mode @interpolation = MOVE_NORMAL"],
    `task.${name}($destination, $(frame|1), $(mode|MOVE_NORMAL))`,
    IN_TASK,
  );

const moveOnCurve = (summary: [string, string], name: string): NodeType =>
  node(
    summary,
    ["Time = 60", raw("Type @curve = Bezier"), "Mode @interpolation = MOVE_NORMAL", "Point set @pointSet"],
    `task.$(type)${name}($(time|1), $(mode|MOVE_NORMAL), $pointSet)`,
    IN_TASK,
  );

const clearTasks = statement(
  ["Clear the object's tasks; keep this one: $keepThis", "清除对象的任务；保留当前任务：$keepThis"],
  ["Keep this @bool = true"],
  (node) =>
    ["", "false"].includes(node.value("keepThis")) ? "task.Clear(self)" : "task.Clear(self, $keepThis)",
);

const gameValue = (en: string, zh: string, field: string, initial: string): NodeType =>
  statement(
    [`Set ${en} to $value`, `把${zh}设为 $value`],
    [`Value = ${initial}`],
    `lstg.var.${field} = $value`,
  );

const SIGNAL = [text("Signal Name = Name"), "Signal Value = Value"];

export const STAGE_NODES: NodeTypes = {
  "Stage.StageGroup": topLevel(
    ["Stage group $name", "关卡组 $name"],
    [
      text("Name @stageGroup = Spell Card"),
      ...["Start life = 2", "Start power = 400", "Start faith = 50000", "Start bomb = 2"],
      ...["Allow practice @bool = true", "Difficulty value @difficulty = 1"],
    ],
    [
      `stage.group.New('menu', {}, "$name", {lifeleft = $startLife, power = $startPower, faith = $startFaith, bomb = $startBomb}, $allowPractice, $difficultyValue)`,
      "$children",
    ],
    { children: ["Stage.Stage"] },
  ),
  "Stage.Stage": node(
    ["Stage $name", "关卡 $name"],
    [
      text("Name = Spell Card"),
      ...["Start life (practice) = 8", "Start power (practice) = 400", "Start faith (practice) = 50000"],
      ...["Start bomb (practice) = 8", "Allow practice @bool = true"],
    ],
    STAGE,
    { parents: ["Stage.StageGroup"], children: ["Task.TaskNode"] },
  ),
  "Stage.StageBG": node(
    ["Show the background $background", "显示背景 $background"],
    ["Background @BG = temple_background"],
    'last = New(_editor_class["$background"] or $background)',
    { ...IN_STAGE, inSharp: { lua: "New($background)" } },
  ),
  "Stage.StageGoto": node(
    ["Go to stage $stageIndex", "跳到第 $stageIndex 关"],
    ["Stage Index = 1"],
    [FADE_OUT, "stage.group.GoToStage($stageIndex)"],
    IN_STAGE,
  ),
  "Stage.StageGroupFinish": node(
    ["Finish the stage group", "结束关卡组"],
    [],
    ["New(mask_fader, 'close')", "_stop_music()", "task.Wait(30)", "stage.group.FinishGroup()"],
    IN_STAGE,
  ),
  "Stage.ShakeScreen": statement(
    ["Shake the screen for $time frames, by $amplitude", "震屏 $time 帧，幅度 $amplitude"],
    ["Time = 240", "Amplitude = 3"],
    "misc.ShakeScreen($*)",
  ),

  "Task.TaskNode": statement(
    ["Task", "任务"],
    [],
    callback("lasttask = task.New(self, function()"),
    HOLDS_CODE,
  ),
  "Task.Tasker": statement(
    ["Task with no owner", "独立任务"],
    [],
    callback("New(tasker, function()"),
    HOLDS_CODE,
  ),
  "Task.TaskForObject": statement(
    ["Task of $target", "$target 的任务"],
    ["Target @target = last", raw("Redirect self @bool = true")],
    (node) =>
      callback(
        "lasttask = task.New($target, function()",
        node.value("redirectSelf") === "true" ? "local self = task.GetSelf()" : [],
      ),
    HOLDS_CODE,
  ),
  "Task.TaskDefine": topLevel(
    ["Define the task $name($parameter)", "定义任务 $name($parameter)"],
    [text("Name"), "Parameter"],
    [
      '_editor_tasks["$name"] = function($parameter)',
      "  return function()",
      "    local self = task.GetSelf()",
      "    $children",
      "  end",
      "end",
    ],
    HOLDS_CODE,
  ),
  "Task.TaskCreate": statement(
    ["Give $target the task $name($parameters)", "为 $target 创建任务 $name($parameters)"],
    ["Name @taskDef", "Parameters @taskParam", "Target @target = self"],
    "lasttask = task.New($target, _editor_tasks[$name]($parameters))",
  ),
  "Task.TaskWait": node(
    ["Wait $time frames", "等待 $time 帧"],
    ["Time @yield = 60"],
    "task._Wait($time)",
    IN_TASK,
  ),
  "Task.TaskFinish": node(["End this task", "结束当前任务"], [], "do return end", IN_TASK),
  "Task.TaskClear": { ...clearTasks, ...IN_TASK },
  // Neither editor is built with this one now, so neither could open a file that had it.
  "Task.ClearTasks": { ...clearTasks, parents: [] },
  "Task.TaskMoveTo": move(
    ["Move to ($destination) in $frame frames", "用 $frame 帧移动到 ($destination)"],
    "MoveTo",
  ),
  "Task.TaskMoveBy": move(
    ["Move by ($destination) in $frame frames", "用 $frame 帧相对移动 ($destination)"],
    "MoveToEx",
  ),
  "Task.TaskMoveToCurve": moveOnCurve(
    [
      "Move along a $type curve through ($pointSet) in $time frames",
      "用 $time 帧沿 $type 曲线移动，经过 ($pointSet)",
    ],
    "MoveTo",
  ),
  "Task.TaskMoveByCurve": moveOnCurve(
    [
      "Move along a $type curve by ($pointSet) in $time frames",
      "用 $time 帧沿 $type 曲线相对移动 ($pointSet)",
    ],
    "MoveToEx",
  ),
  "Task.SmoothSetValueTo": statement(
    [
      "Change values of $(target|variables) over $duration frames",
      "用 $duration 帧平滑改变 $(target|变量) 的值",
    ],
    ["Target @nullabletarget = self", "Waiting time = 0", "Duration = 60", raw("Number of Value = 1")],
    smoothLines,
    {
      repeated: attributes(
        "Value # name @prop = _speed",
        "Target value # = 1",
        "Interpolation mode # @interpolation = MOVE_NORMAL",
        "Modification mode # @modification = MODE_SET",
      ),
    },
  ),

  ...onlyIn("sharpX", {
    "Stage.StageFinishReplay": statement(["End the replay", "结束录像"], [], "stage.group.FinishReplay()"),
    "Stage.MaskFader": statement(
      ["Fade the screen: $mode", "屏幕渐变：$mode"],
      ['Mode = "open"'],
      "New(mask_fader, $mode)",
    ),
    "Stage.Hinter": statement(
      ["Show the hint $image at ($position)", "在 ($position) 显示提示 $image"],
      [
        ...['Image @image = "leaf"', "Size = 1", "Position @position = self.x, self.y"],
        ...["Fade in/out time = 60", "Keep Time = 60", "Opacity Fading @bool = false"],
      ],
      "New(hinter, $*)",
    ),
    "Task.SetSignal": node(
      ["Set the signal $signalName to $signalValue", "把信号 $signalName 设为 $signalValue"],
      SIGNAL,
      'ex.SetSignal("$signalName", $signalValue)',
    ),
    "Task.WaitForSignal": node(
      ["Wait until the signal $signalName is $signalValue", "等待信号 $signalName 变为 $signalValue"],
      SIGNAL,
      'ex.WaitForSignal("$signalName", $signalValue)',
      IN_TASK,
    ),
    "Task.SetFPS": node(
      ["Run at $frames frames a second", "把帧率设为 $frames"],
      ["Frames @fpsset = 60"],
      "SetFPS($frames)",
    ),
    "Task.Snapshot": statement(
      ["Save a screenshot as $fileName", "截图并保存为 $fileName"],
      ['File name = os.date("!%Y-%m-%d-%H-%M-%S", os.time() + setting.timezone * 3600)'],
      'Snapshot("snapshot\\\\" .. $fileName .. ".png")',
    ),
    "Object.SetSplash": node(
      ["Show the mouse pointer: $displayMouseOnScreen", "显示鼠标指针：$displayMouseOnScreen"],
      ["Display mouse on screen @bool = true"],
      "SetSplash($*)",
    ),
    "Tween.CreateTween": node(
      [
        "Tween $target to $properties in $durationFrames frames",
        "用 $durationFrames 帧把 $target 补间到 $properties",
      ],
      ["Target @unit = self", "Properties = {}", "Duration (frames) = 60"],
      ["last_tween = Tween.to($*)", "$children", "TweenManager:add(last_tween)"],
      // Only Sharp X's plug-in for the Berry library has tweens, and it lacks THlib's nodes.
      { children: [], parents: [] },
    ),
    "Tween.TweenEase": node(
      ["Ease by $easing", "缓动 $easing"],
      ["Easing @tween_easing = linear"],
      "last_tween:ease($easing)",
      { parents: ["Tween.CreateTween"] },
    ),

    "Object.SetGameLife": gameValue("the lives", "残机", "lifeleft", "2"),
    "Object.SetGameLifePiece": gameValue("the life pieces", "残机碎片", "chip", "0"),
    "Object.SetGameBomb": gameValue("the bombs", " Bomb 数", "bomb", "3"),
    "Object.SetGameBombPiece": gameValue("the bomb pieces", " Bomb 碎片", "bomb_chip", "0"),
    "Object.SetGamePower": gameValue("the power", "灵力", "power", "400"),
    "Object.SetGameFaith": gameValue("the faith", "信仰", "faith", "0"),
    "Object.SetGameGraze": gameValue("the graze count", "擦弹数", "graze", "0"),
    "Object.SetGamePoint": gameValue(
      "the value of a point item",
      "最大得点",
      "pointrate",
      "item.PointRateFunc(lstg.var)",
    ),
    "Object.SetGameScore": gameValue("the score", "分数", "score", "0"),
    "Object.SetGameKillPlayer": statement(["Kill the player", "击坠自机"], [], "player.death = 100"),
  }),
};
