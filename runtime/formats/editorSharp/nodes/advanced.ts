// Advanced Repeat and its variables, numerical curves, macros and user-defined nodes.

import {
  dependency,
  type Lines,
  node,
  type NodeType,
  type NodeTypes,
  type NodeView,
  onlyIn,
  raw,
  statement,
  type Template,
  topLevel,
} from "../nodeType";

const PREFIX = "Advanced.AdvancedRepeat.";
const COLLECTION = `${PREFIX}VariableCollection`;

function advancedRepeatLines(loop: NodeView): Lines {
  const collection = loop.children().find(({ type }) => type === COLLECTION);
  const variables = collection?.children().filter(({ description }) => description.step) ?? [];
  const linesOf = (which: "lua" | "step"): Lines =>
    variables.map((of) => {
      const template = of.description[which] ?? [];
      return { of, lines: typeof template === "function" ? template(of) : template };
    });
  const body = ["for _ = 1, $times do", { indented: ["$children", linesOf("step")] }, "end"];
  return ["do", { indented: [linesOf("lua"), body] }, "end"];
}

// The names of the locals that start with `_` are the editors' own, since authors use them in Code nodes.
function variable(summary: [string, string], specs: string[], first: Template, step: Template): NodeType {
  const all = specs.map((spec) => (/^(Precisely|Mode|Interpolation) @/.test(spec) ? raw(spec) : spec));
  return node(summary, [raw("Name"), ...all], first, { step, parents: [COLLECTION] });
}

const RANGE = ["From = 0", "To = 0", "Precisely @bool = false"];
const RANGE_SIZE = "(_end_$name - _beg_$name)";
const ADVANCE = "_w_$name = _w_$name + _d_w_$name";

/** The number of steps in which a variable covers its range. It arrives in the last turn, or one turn after. */
const stepCount = (node: NodeView): string =>
  `($(^times)${node.value("precisely") === "true" ? " - 1" : ""})`;

const EASINGS: Partial<Record<string, Lines>> = {
  MOVE_ACCEL: `$name = ${RANGE_SIZE} * _w_$name ^ 2 + _beg_$name`,
  MOVE_DECEL: "$name = (_beg_$name - _end_$name) * (_w_$name - 1) ^ 2 + _end_$name",
  MOVE_ACC_DEC: [
    "if _w_$name < 0.5 then",
    `  $name = 2 * ${RANGE_SIZE} * _w_$name ^ 2 + _beg_$name`,
    "else",
    `  $name = ${RANGE_SIZE} * (-2 * _w_$name ^ 2 + 4 * _w_$name - 1) + _beg_$name`,
    "end",
  ],
};

const easingOf = (node: NodeView): Lines | undefined =>
  Object.hasOwn(EASINGS, node.value("mode")) ? EASINGS[node.value("mode")] : undefined;

/** The part of a sine wave that an interpolation follows. */
function arcOf(node: NodeView): { phase: number; degrees: number; value: string } {
  const mode = node.value("interpolation");
  const whole = `${RANGE_SIZE} * sin(_w_$name)`;
  if (mode === "SINE_ACCEL") return { phase: -90, degrees: 90, value: `${whole} + (_end_$name)` };
  if (mode === "SINE_DECEL") return { phase: 0, degrees: 90, value: `${whole} + (_beg_$name)` };
  return {
    phase: -90,
    degrees: 180,
    value: `${RANGE_SIZE} / 2 * sin(_w_$name) + ((_end_$name + _beg_$name) / 2)`,
  };
}

const waveLines = (speed: string): Lines => [
  "local _h_$name = ($max - ($min)) / 2",
  "local _t_$name = ($max + ($min)) / 2",
  "local $name = _h_$name * sin($initialPhase) + _t_$name",
  "local _w_$name = $initialPhase",
  `local _d_w_$name = ${speed}`,
];
const WAVE_STEP = [ADVANCE, "$name = _h_$name * sin(_w_$name) + _t_$name"];

const customValue = (at: string): string => `${RANGE_SIZE} * _func_$name(${at}) + _beg_$name`;

const [TRACK, CURVE, POINT] = ["Curve.NumericalTrack", "Curve.NumericalCurve", "Curve.NumericalPoint"];

const curvesOf = (track: NodeView | undefined): NodeView[] =>
  track?.children().filter(({ type }) => type === CURVE) ?? [];

/** The local that holds a curve's value. */
const curveVariable = (curve: NodeView | undefined): string =>
  `_${curve ? curvesOf(curve.parent).indexOf(curve) : 0}`;

/** A line that ends with the curve's value at time 0, or with nil if it has none. */
function withFirstValue(curve: NodeView, start: string): Lines {
  const point = curve.children().find(({ type }) => type === POINT);
  return point && Number(point.value("time")) === 0 ? { of: point, lines: `${start} = $value` } : start;
}

function trackLines(track: NodeView): Lines {
  const curves = curvesOf(track);
  const mapping = track.value("mapping").replace(/\{\{|\}\}|\{(\d+)\}|\$/g, (token, index?: string) => {
    if (index !== undefined) return `_${index}`;
    return token === "$" ? "$$" : token[0];
  });
  const isOver = track.value("autoTerminate") === "true" ? ` or __terminateCount >= ${curves.length}` : "";
  const body = [
    "local __terminated = false",
    "local __terminateCount = 0",
    curves.map((curve) => withFirstValue(curve, `local ${curveVariable(curve)}`)),
    "$children",
    "task.New($target, function()",
    "  local self = task.GetSelf()",
    "  for _ = 1, _infinite do",
    `    ${mapping}`,
    `    if __terminated${isOver} then break end`,
    "    task.Wait()",
    "  end",
    "end)",
  ];
  return ["do", { indented: body }, "end"];
}

function curveLines(curve: NodeView): Lines {
  const once = [
    "local curr, ibeg, ky, kx",
    withFirstValue(curve, "local prev"),
    "local target = offset",
    "$children",
    "offset = target",
  ];
  const body = [
    "local self = task.GetSelf()",
    "task.Wait($offset)",
    "local i = 0",
    "local offset = 0",
    curve.value("repeatType") === "Round Robin"
      ? ["for _ = 1, _infinite do", { indented: once }, "end"]
      : once,
    "__terminateCount = __terminateCount + 1",
  ];
  return ["task.New($(^target), function()", { indented: body }, "end)"];
}

function pointLines(point: NodeView): Lines {
  const name = curveVariable(point.parent);
  const share = point.value("interpolation").trim() ? "$interpolation((i - ibeg) / kx)" : "(i - ibeg) / kx";
  return [
    "curr = $value",
    "ibeg = i",
    point.value("isRelative") === "false" ? "target = $time + offset" : "target = target + $time",
    "kx = target - ibeg",
    "ky = curr - prev",
    "while i < target do",
    `  ${name} = prev + ky * ${share}`,
    "  i = i + 1",
    "  task.Wait()",
    "end",
    `${name} = curr`,
    "prev = curr",
  ];
}

export const ADVANCED_NODES: NodeTypes = {
  [`${PREFIX}AdvancedRepeat`]: node(
    ["Repeat $times times, with variables", "高级重复 $times 次"],
    ["Times @yield = _infinite"],
    advancedRepeatLines,
    { children: [COLLECTION] },
  ),
  [COLLECTION]: node(
    ["Variables", "变量"],
    [],
    (collection) => collection.children().filter(({ description }) => !description.step),
    { parents: [`${PREFIX}AdvancedRepeat`], children: [], isFixed: true, isUnique: true },
  ),
  [`${PREFIX}IncrementVariable`]: variable(
    [
      "$name starts at $initialValue and grows by $increment",
      "$name 从 $initialValue 开始，每次增加 $increment",
    ],
    ["Initial value = 0", "Increment = 0"],
    ["local $name = $initialValue", "local _d_$name = ($increment)"],
    "$name = $name + _d_$name",
  ),
  [`${PREFIX}ReboundingVariable`]: variable(
    [
      "$name alternates between $initialValue and $anotherValue",
      "$name 在 $initialValue 与 $anotherValue 之间交替",
    ],
    ["Initial value = 1", "Another value = -1"],
    ["local $name = $initialValue", "local _n_$name = ($initialValue) + ($anotherValue)"],
    "$name = -($name) + _n_$name",
  ),
  [`${PREFIX}LinearVariable`]: variable(
    ["$name goes from $from to $to, $mode", "$name 从 $from 变到 $to，$mode"],
    [...RANGE, "Mode @interpolation = MOVE_NORMAL"],
    (node) => [
      ["local _beg_$name = $from", "local $name = _beg_$name", "local _end_$name = $to"],
      easingOf(node)
        ? ["local _w_$name = 0", `local _d_w_$name = 1 / ${stepCount(node)}`]
        : `local _d_$name = ${RANGE_SIZE} / ${stepCount(node)}`,
    ],
    (node) => (easingOf(node) ? [ADVANCE, easingOf(node) ?? []] : "$name = $name + _d_$name"),
  ),
  [`${PREFIX}SinusoidalInterpolationVariable`]: variable(
    [
      "$name goes from $from to $to along a sine, $interpolation",
      "$name 按正弦从 $from 变到 $to，$interpolation",
    ],
    [...RANGE, "Interpolation @sineinterpolation = SINE_ACC_DEC"],
    (node) => [
      ["local _beg_$name = $from", "local $name = _beg_$name", `local _w_$name = ${arcOf(node).phase}`],
      ["local _end_$name = $to", `local _d_w_$name = ${arcOf(node).degrees} / ${stepCount(node)}`],
    ],
    (node) => [ADVANCE, `$name = ${arcOf(node).value}`],
  ),
  [`${PREFIX}CustomInterpolationVariable`]: variable(
    ["$name goes from $from to $to by $interpolationFunc", "$name 按 $interpolationFunc 从 $from 变到 $to"],
    [...RANGE, "Interpolation Func @code = function(x) return x end"],
    (node) => [
      ["local _beg_$name = $from", "local _func_$name = $interpolationFunc", "local _w_$name = 0"],
      [
        "local _end_$name = $to",
        `local _d_w_$name = 1 / ${stepCount(node)}`,
        `local $name = ${customValue("0")}`,
      ],
    ],
    [ADVANCE, `$name = ${customValue("_w_$name")}`],
  ),
  [`${PREFIX}SinusoidalMovementVariable`]: variable(
    [
      "$name swings between $min and $max, $numOfPeriod times",
      "$name 在 $min 与 $max 之间摆动 $numOfPeriod 个周期",
    ],
    ["Initial phase = -90", "Min = 0", "Max = 1", "Num of period = 1", "Precisely @bool = false"],
    (node) => waveLines(`$numOfPeriod * 360 / ${stepCount(node)}`),
    WAVE_STEP,
  ),
  [`${PREFIX}SinusoidalOscillationVariable`]: variable(
    ["$name swings between $min and $max, by $omega° a turn", "$name 在 $min 与 $max 之间摆动，每次 $omega°"],
    ["Initial phase = 0", "Min = -1", "Max = 1", "Omega = 1.5"],
    waveLines("$omega"),
    WAVE_STEP,
  ),

  "Advanced.Region": node(["Region $name", "区域 $name"], [raw("Name")], [], { role: "label" }),
  "Advanced.ArchiveSpaceIndicator": node(
    ["Pack the following resources into $(name|the mod's root)", "以下资源打包到 $(name|根目录)"],
    [raw("Name")],
    [],
    { role: "archiveSpace" },
  ),
  "Advanced.DefineMacro": node(
    ["Macro: replace $replace by $by", "宏：把 $replace 替换为 $by"],
    [raw("Replace"), "By"],
    [],
    { role: "macro" },
  ),
  "Advanced.UserDefinedNode": topLevel(
    ["Define the node $name", "定义节点 $name"],
    [raw("Name"), "Head parse rule @code", "Tail parse rule @code", raw("Number of prop = 1")],
    [],
    {
      role: "nodeDefinition",
      repeated: [
        raw("Prop # name"),
        raw("Prop # is string @bool = false"),
        raw("Prop # edit window @editWindow"),
      ],
    },
  ),
  "Advanced.UnidentifiedNode": node(
    ["User-defined node $type", "自定义节点 $type"],
    [dependency(raw("Type @userDefinedNode"))],
    [],
    {
      role: "nodeUse",
      children: [],
      takesAnything: true,
      inSharp: { attributes: [dependency(raw("Type @userDefinedNodeDefinition"))] },
    },
  ),

  ...onlyIn("sharp", {
    "Advanced.UserDefinedDefaultValueNode": topLevel(
      ["Defaults $name for the node $sourceType", "节点 $sourceType 的默认值 $name"],
      [dependency(raw("Source type @userDefinedNode")), dependency(raw("Name @userDefinedNode"))],
      [],
    ),
    [TRACK]: statement(
      ["Animate $target by curves: $mapping", "用曲线驱动 $target：$mapping"],
      ["Target @target = self", "Mapping", raw("Auto terminate @bool = true")],
      trackLines,
      { children: [CURVE] },
    ),
    [CURVE]: node(
      ["Curve, after $offset frames", "曲线，延迟 $offset 帧"],
      ["Offset = 0", raw("Repeat type @curveRepeatType = None")],
      curveLines,
      { parents: [TRACK], children: [POINT] },
    ),
    [POINT]: node(
      ["$value at frame $time", "第 $time 帧为 $value"],
      ["Time = 0", "Value = 0", "Interpolation", raw("Is relative @bool = false")],
      pointLines,
      { parents: [CURVE] },
    ),
    "Curve.SkipTime": node(
      ["Skip to frame $time of the curve", "跳到曲线的第 $time 帧"],
      ["Time = 0", raw("Is relative @bool = false")],
      (node) => (node.value("isRelative") === "true" ? "i = i + $time" : "i = $time"),
      { within: [[CURVE]] },
    ),
    "Curve.TerminateTrack": node(["Stop the curves", "终止曲线"], [], "__terminated = true", {
      within: [[CURVE]],
    }),
  }),
};
