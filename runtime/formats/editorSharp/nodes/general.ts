// The tree's own nodes, control flow and variables.

import {
  attributes,
  block,
  callback,
  CODE,
  file,
  type Lines,
  node,
  type NodeTypes,
  type NodeView,
  onlyIn,
  part,
  raw,
  statement,
  text,
  topLevel,
} from "../nodeType";

const folder = node(["$name", "$name"], [raw("Name")], "$children", { role: "folder", children: [] });
const root = node(["$name", "$name"], [raw("Name = File")], "$children", { children: [], isFixed: true });

const SETTINGS = [
  raw("Output Name"),
  text("Author"),
  "Allow practice @bool = true",
  "Allow sc practice @bool = true",
];

const settingLines = (version: string): Lines => [
  '_author = "$author"',
  `_mod_version = ${version}`,
  "_allow_practice = $allowPractice",
  "_allow_sc_practice = $allowScPractice",
];

const BRANCH = { parents: ["General.IfNode"], children: [] };
const BRANCH_ORDER: Partial<Record<string, number>> = { "General.IfThen": -1, "General.IfElse": 1 };

function ifLines(node: NodeView): Lines {
  const rank = ({ type }: NodeView): number => BRANCH_ORDER[type] ?? 0;
  return ["if $condition then", node.children().sort((a, b) => rank(a) - rank(b)), "end"];
}

/** The numbers of the repeated attributes whose first is filled in. */
const named = (node: NodeView, key = "varName"): number[] =>
  node.repeats().filter((n) => node.value(key + n));

const list = (numbers: number[], item: (n: number) => string): string => numbers.map(item).join(", ");

function repeatLines(node: NodeView): Lines {
  const used = named(node);
  if (used.length === 0) return block("for _ = 1, $times do");
  // One statement, so that no variable's first value sees another variable of the same loop.
  const names = list(used, (n) => `$varName${n}, _d_$varName${n}`);
  const values = list(used, (n) => `($varInitValue${n}), ($varIncrement${n})`);
  const steps = used.map((n) => `$varName${n} = $varName${n} + _d_$varName${n}`);
  const loop = ["for _ = 1, $times do", { indented: ["$children", steps] }, "end"];
  return ["do", { indented: [`local ${names} = ${values}`, loop] }, "end"];
}

function assignmentLines(node: NodeView): Lines {
  const used = named(node);
  if (used.length === 0) return [];
  return `${list(used, (n) => `$varName${n}`)} = ${list(used, (n) => `($varValue${n})`)}`;
}

function recordLines(node: NodeView): Lines {
  const used = named(node, "useVar");
  if (used.length === 0) return [];
  const positions = list(used, (n) => `{ x = $toRecord${n}.x, y = $toRecord${n}.y }`);
  return `local ${list(used, (n) => `$useVar${n}`)} = ${positions}`;
}

export const GENERAL_NODES: NodeTypes = {
  RootFolder: root,
  "Project.ProjectRoot": root,
  "Project.ProjectFile": topLevel(["Include $path", "包含 $path"], [raw("Path @lstgesFile")], [], {
    role: "include",
    within: [["Project.ProjectRoot"]],
  }),
  EditorVersion: node(
    ["Editor version $editorVersion", "编辑器版本 $editorVersion"],
    [raw("Editor version")],
    [],
    { isFixed: true },
  ),
  ProjSettings: node(
    ["Project $outputName, by $author", "工程 $outputName，作者 $author"],
    [...SETTINGS, "Mod version = 4096"],
    settingLines("$(modVersion|4096)"),
    { isFixed: true, inSharp: { attributes: attributes(...SETTINGS), lua: settingLines("4096") } },
  ),

  "General.Folder": folder,
  "General.Code": node(["$code", "$code"], ["Code @code"], "$code"),
  "General.CodeSegment": node(
    ["$head … $tail", "$head … $tail"],
    ["Head @code = do", "Tail @code = end"],
    ["$head", "  $children", "$tail"],
    { children: [], takesAnything: true },
  ),
  "General.CodeBlock": node(["Block $name", "代码块 $name"], [raw("Name")], block("do"), {
    role: "label",
    children: [],
  }),
  "General.Comment": node(
    ["-- $comment", "-- $comment"],
    [raw("Comment"), raw("Comment on child @bool = true")],
    [],
    {
      role: "comment",
      children: [],
    },
  ),
  "General.Patch": topLevel(
    ["Run the script $path", "执行脚本 $path"],
    [file("Path @luaFile")],
    "Include('$path')",
  ),
  "General.AddFile": topLevel(
    ["Pack the files $path", "打包文件 $path"],
    [file("Path @plainMultipleFiles")],
    [],
  ),

  "General.IfNode": node(["If $condition", "如果 $condition"], ["Condition"], ifLines, {
    children: ["General.IfThen", "General.IfElse"],
  }),
  "General.IfThen": part("General.IfNode", ["then", "那么"], [], "  $children"),
  "General.IfElseIf": node(
    ["else if $condition", "否则如果 $condition"],
    ["Condition"],
    ["elseif $condition then", "  $children"],
    BRANCH,
  ),
  "General.IfElse": node(["else", "否则"], [], ["else", "  $children"], { ...BRANCH, isUnique: true }),
  "General.Repeat": node(
    ["Repeat $times times", "重复 $times 次"],
    ["Times @yield = _infinite", raw("Number of Var = 1")],
    repeatLines,
    { children: [], repeated: attributes(raw("Var # name"), "Var # init value", "Var # increment") },
  ),
  "General.Break": node(
    ["Leave the loop if $(condition|true)", "当 $(condition|true) 时跳出循环"],
    ["Condition"],
    (node) => (node.value("condition") ? "if $condition then break end" : "do break end"),
    { within: [["General.Repeat", "General.WhileNode", "Advanced.AdvancedRepeat.AdvancedRepeat"]] },
  ),

  "Data.LocalVar": node(
    ["Local variables", "局部变量"],
    [raw("Number of Var = 1")],
    (node) =>
      named(node).map(
        (n) => `local $varName${n}` + (node.value(`varInitValue${n}`) && ` = ($varInitValue${n})`),
      ),
    { repeated: attributes(raw("Var # name"), "Var # init value @target") },
  ),
  "Data.Assignment": node(["Assign", "赋值"], [raw("Number of Var = 1")], assignmentLines, {
    repeated: attributes(raw("Var # name"), "Var # value @target"),
  }),
  "Data.RecordPos": node(["Remember positions", "记录位置"], [raw("Number of Var = 1")], recordLines, {
    repeated: attributes(raw("Use var"), raw("To record @target")),
  }),
  "Data.PositionAssignment": node(
    ["Put $target at ($position)", "把 $target 放到 ($position)"],
    ["Target @target = self", "Position @position = 0, 0"],
    "$target.x, $target.y = $position",
    // A line that starts with a bracket would continue the one before.
    { inSharp: { lua: "do ($target).x, ($target).y = $position end" } },
  ),
  "Data.Function": node(
    ["Function $name($parameterList)", "函数 $name($parameterList)"],
    [raw("Name"), raw("Parameter List"), raw("Localized @bool = true")],
    (node) =>
      block(`${/^\s*true\s*$/i.test(node.value("localized")) ? "local " : ""}function $name($parameterList)`),
    { children: [] },
  ),

  ...onlyIn("sharp", {
    "Data.CaptureVariable": node(
      ["With copies of $variables", "捕获变量 $variables"],
      ["Variables"],
      block("do", "local $variables = $variables"),
      { children: [] },
    ),
  }),

  ...onlyIn("sharpX", {
    "General.FolderRed": folder,
    "General.FolderGreen": folder,
    "General.FolderBlue": folder,
    "General.FolderYellow": folder,
    "General.WhileNode": node(
      ["While $condition", "当 $condition 时循环"],
      ["Condition"],
      block("while $condition do"),
      { children: [] },
    ),
    "General.PCall": node(["Ignoring errors", "忽略错误"], [], callback("pcall(function()"), {
      children: [],
      takesAnything: true,
    }),
    "General.ReturnNode": node(["Return $code", "返回 $code"], [raw("Code")], "return $code", {
      within: [CODE],
    }),
    "Data.CallFunction": node(
      ["Call $name($parameters)", "调用 $name($parameters)"],
      [raw("Name"), raw("Parameters")],
      "$name($parameters)",
    ),
    "Task.ListCreate": statement(
      ["Make the list $name = {$initialContent}", "创建列表 $name = {$initialContent}"],
      ["Name", "Initial Content @code"],
      "$name = {$initialContent}",
    ),
    "Task.ListAdd": statement(
      ["Add $value to the list $name, at $position", "把 $value 加入列表 $name，位置 $position"],
      ["Name", "Position = last", "Value"],
      (node) => `table.insert($name, ${node.value("position") === "last" ? "" : "$position, "}$value)`,
    ),
    "Task.ListRemove": statement(
      ["Remove item $position from the list $name", "从列表 $name 移除第 $position 项"],
      ["Name", "Position = last"],
      (node) =>
        node.value("position") === "last" ? "table.remove($name)" : "table.remove($name, $position)",
    ),
    "Task.RaiseError": node(["Stop with the error $text", "报错 $text"], ['Text = ""'], "error($text)"),
    "Task.RaiseWarning": node(["Warn $text", "警告 $text"], ['Text = ""'], "lstg.MsgBoxWarn($text)"),
  }),
};
