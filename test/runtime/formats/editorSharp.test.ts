import { spawnSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { decodeText } from "../../../runtime/files/text";
import { convertToLua } from "../../../runtime/formats/editorSharp/conversion";
import { spanAt } from "../../../runtime/formats/editorSharp/generator";
import { compileMod, syntaxProblemsOf } from "../../../runtime/formats/editorSharp/mod";
import { NODE_TYPES } from "../../../runtime/formats/editorSharp/nodeTypes";
import { code, SHARP, SHARP_X, sharpFile, type Tree } from "../../support/sharpFiles";

function compileFiles(files: Record<string, string>) {
  return compileMod(Object.keys(files)[0], {
    resolve: (_, reference) => (Object.hasOwn(files, reference) ? reference : undefined),
    readText: (path) => files[path],
  });
}

const compile = (nodes: Tree[], version?: string) => compileFiles({ "a.lstges": sharpFile(nodes, version) });

/** What LuaJIT prints, a line at a time. */
function luajit(lua: string) {
  const { stdout, stderr } = spawnSync("luajit", ["-"], { input: lua, encoding: "utf8" });
  expect(stderr).toBe("");
  return stdout.trimEnd().split("\n");
}

const PRELUDE = `
  function sin(x) return math.sin(math.rad(x)) end
  function Class() return {} end
  _editor_class, _infinite = {}, 1e9
`;

function run(nodes: Tree[], version?: string) {
  const { scripts, problems } = compile(nodes, version);
  expect(problems).toEqual([]);
  return luajit(PRELUDE + scripts[0].lua);
}

describe.each([
  ["sharpX", SHARP_X, 263],
  ["sharp", SHARP, 148],
] as const)("the nodes of %s", (dialect, version, count) => {
  const types = new Map([...NODE_TYPES[dialect]].filter(([, { only = dialect }]) => only === dialect));

  /** A new node, with a name wherever the editor leaves a blank, and with the children that it comes with. */
  function create(name: string, child?: Tree): Tree {
    const type = types.get(name);
    const attributes = [...type.attributes, ...(type.repeated ?? [])].map(({ caption, initial }) => [
      caption.replace("#", "1"),
      initial || { Code: "f()", Mapping: "x = {0}" }[caption] || (type.role === "archiveSpace" ? "x/" : "x"),
    ]);
    const children = (type.children ?? []).map((other) => (other === child?.[0] ? child : create(other)));
    return [
      name,
      Object.fromEntries(attributes),
      ...children,
      ...(child && !children.includes(child) ? [child] : []),
    ];
  }

  function inPlace(tree: Tree): Tree {
    const { parents, within } = types.get(tree[0]);
    const parent = (parents ?? within?.[0])?.find((name) => types.has(name));
    return parent ? inPlace(create(parent, tree)) : tree;
  }

  test("are all there", () => expect(types.size).toBe(count));

  test("each compile to Lua that LuaJIT accepts", () => {
    const needFiles = ["Project.ProjectFile", "Advanced.UnidentifiedNode"];
    const chunks = [...types.keys()]
      .filter((name) => !needFiles.includes(name))
      .map((name) => {
        const { scripts, problems } = compile([inPlace(create(name))], version);
        expect(problems, name).toEqual([]);
        return `assert(loadstring([=====[${scripts[0].lua}]=====], "${name}"))`;
      });
    expect(luajit(`${chunks.join("\n")} print "accepted"`)).toEqual(["accepted"]);
  });

  test("name only their own attributes in their summaries", () => {
    for (const [name, { en, zh, attributes }] of types) {
      const keys = [...`${en} ${zh}`.matchAll(/\$\(?(\w+)/g)].map(([, key]) => key);
      expect([...attributes.map(({ key }) => key), "className"], name).toEqual(expect.arrayContaining(keys));
    }
  });
});

describe("Advanced Repeat", () => {
  const ROOT_HALF = Math.SQRT1_2;
  test.each([
    ["IncrementVariable", { "Initial value": "1", Increment: "2 + 1" }, [1, 4, 7]],
    ["ReboundingVariable", { "Initial value": "2", "Another value": "-5" }, [2, -5, 2]],
    ["LinearVariable", { From: "0", To: "6" }, [0, 2, 4]],
    ["LinearVariable", { From: "0", To: "8", Precisely: "true" }, [0, 4, 8]],
    ["LinearVariable", { From: "0", To: "8", Precisely: "true", Mode: "MOVE_ACCEL" }, [0, 2, 8]],
    ["LinearVariable", { From: "0", To: "8", Precisely: "true", Mode: "MOVE_DECEL" }, [0, 6, 8]],
    ["LinearVariable", { From: "0", To: "9", Precisely: "false", Mode: "MOVE_ACC_DEC" }, [0, 2, 7]],
    ["SinusoidalInterpolationVariable", { From: "0", To: "4" }, [0, 1, 3]],
    [
      "SinusoidalInterpolationVariable",
      { From: "0", To: "1", Precisely: "true", Interpolation: "SINE_DECEL" },
      [0, ROOT_HALF, 1],
    ],
    [
      "SinusoidalInterpolationVariable",
      { From: "0", To: "1", Precisely: "true", Interpolation: "SINE_ACCEL" },
      [0, 1 - ROOT_HALF, 1],
    ],
    ["SinusoidalMovementVariable", { Min: "0", Max: "4" }, [0, 3, 3]],
    ["SinusoidalOscillationVariable", { Min: "1", Max: "5", Omega: "90" }, [3, 5, 3]],
    [
      "CustomInterpolationVariable",
      { From: "1", To: "9", Precisely: "true", "Interpolation Func": "function(x) return x ^ 3 end" },
      [1, 2, 9],
    ],
  ])("%s %j", (type, attributes, values) => {
    const prefix = "Advanced.AdvancedRepeat.";
    const variables: Tree = [
      `${prefix}VariableCollection`,
      {},
      [prefix + type, { Name: "a", ...attributes }],
    ];
    const printed = run([[`${prefix}AdvancedRepeat`, { Times: "3" }, variables, code("print(a)")]]);
    expect(printed.map(Number)).toEqual(values.map((value) => expect.closeTo(value, 9)));
  });
});

test("a Repeat's variables start from the values outside the loop", () => {
  const attributes = {
    ...{ Times: "2", "Number of Var": "2" },
    ...{ "Var 1 name": "a", "Var 1 init value": "1", "Var 1 increment": "1" },
    ...{ "Var 2 name": "b", "Var 2 init value": "a", "Var 2 increment": "10" },
  };
  expect(run([code("a = 50"), ["General.Repeat", attributes, code("print(a, b)")]])).toEqual([
    "1\t50",
    "2\t60",
  ]);
});

test("an If puts its branches in order", () => {
  const branches: Tree[] = [
    ["General.IfElse", {}, code("print 'else'")],
    ["General.IfElseIf", { Condition: "n == 2" }, code("print 'two'")],
    ["General.IfThen", {}, code("print 'one'")],
  ];
  const choice: Tree = ["General.IfNode", { Condition: "n == 1" }, ...branches];
  expect(run([["General.CodeSegment", { Head: "for n = 1, 3 do", Tail: "end" }, choice]])).toEqual([
    "one",
    "two",
    "else",
  ]);
});

test("a curve moves its value between its points, a frame at a time", () => {
  const tasks = `
    local all = {}
    task = { Wait = function(n) for _ = 1, n or 1 do coroutine.yield() end end, GetSelf = function() end }
    function task.New(_, f) all[#all + 1] = coroutine.create(f) end
    function Frame() for _, c in ipairs(all) do if coroutine.status(c) ~= "dead" then assert(coroutine.resume(c)) end end end`;
  const points = [0, 2].map((time): Tree => [
    "Curve.NumericalPoint",
    { Time: `${time}`, Value: `${10 + time * 5}` },
  ]);
  const track: Tree = [
    "Curve.NumericalTrack",
    { Mapping: "print({0})" },
    ["Curve.NumericalCurve", {}, ...points],
  ];
  expect(run([code(tasks), track, code("for _ = 1, 9 do Frame() end")], SHARP)).toEqual(["10", "15", "20"]);
});

test("attributes are matched by name, and one that an older file lacks has its default", () => {
  const move: Tree = ["Task.TaskMoveTo", { Frame: "30", Destination: "1, 2" }];
  expect(run([code("task, MOVE_NORMAL = { MoveTo = print }, 'normal'"), move])).toEqual(["1\t2\t30\tnormal"]);
});

test("the editors differ in what they pass to a class that has no parameters", () => {
  const nodes: Tree[] = [
    code("function New(...) print(select('#', ...)) end"),
    ["Object.CreateObject", { Name: "'a'", Position: "0, 0", Parameters: "" }],
  ];
  expect([run(nodes, SHARP_X), run(nodes, SHARP)]).toEqual([["4"], ["3"]]);
  // Only Sharp X can have added this node.
  expect(run([...nodes, ["General.FolderRed", { Name: "" }]], SHARP)).toEqual(["4"]);
});

test("a file that has moved to the other editor keeps what only that editor has", () => {
  const recorder = code(
    "self, last = { x = 1, y = 2 }, 'made' function New(_, ...) print(...) return last end",
  );
  const charge: Tree = [
    "Enemy.EnemyCharge",
    { Position: "1, 2", Radius: "50", Color: "", Time: "", Mode: "", Mute: "" },
  ];
  expect(run([recorder, charge], SHARP)).toEqual(["1\t2\t50"]);
  const create: Tree = [
    "Object.CreateObject",
    { Name: "'a'", Position: "1, 2", Parameters: "3" },
    code("print(self)"),
  ];
  expect(run([recorder, create], SHARP_X)).toEqual(["1\t2\t3", "made"]);
});

test("the children of a node that takes none are warned of", () => {
  const { problems } = compile([["Task.TaskWait", { Time: "1" }, code("a()"), code("b()")]]);
  expect(problems).toMatchObject([
    { line: 3, isWarning: true, message: expect.stringContaining("no children") },
  ]);
});

test("a class's name has its difficulty, and reaches its callbacks through folders", () => {
  const name = `it's "a\\b"`;
  const callback: Tree = ["Object.CallBackFunc", { "Event type": "colli" }, code("print(other)")];
  const printed = run([
    ["Bullet.BulletDefine", { Name: name, Difficulty: "Hard" }, ["General.Folder", { Name: "" }, callback]],
    code("for name, class in pairs(_editor_class) do class:colli(name) end"),
  ]);
  expect(printed).toEqual([`${name}:Hard`]);
});

test("a disabled node and the children of a comment give no code, and no text closes a comment or a sentence", () => {
  const printed = run([
    ["!General.CodeBlock", {}, code("print 'disabled'"), ["No.SuchNode"]],
    [
      "General.Comment",
      { Comment: "]] print 'a'\nprint 'b'", "Comment on child": "true" },
      code("print 'c' -- ]]"),
    ],
    ["General.Comment", { Comment: "[[", "Comment on child": "false" }, code("print 'child'")],
    code("boss = { dialog = { sentence = function(_, _, _, text) print(text) end } }"),
    ["Boss.Sentence", { Image: "nil", "Image position": "nil", Text: "$time ]===] ]====" }],
  ]);
  expect(printed).toEqual(["child", "$time ]===] ]===="]);
});

test("a macro replaces whole words outside quotes, from where it is defined", () => {
  const printed = run([
    code("print(N)"),
    ["Advanced.DefineMacro", { Replace: "N", By: "2" }],
    ["Advanced.DefineMacro", { Replace: "速度", By: "N * 3" }],
    code(`print(N, NN, "N", 'a\\'N', 速度, 速度2)`),
  ]);
  expect(printed).toEqual(["nil", "2\tnil\tN\ta'N\t6\tnil"]);
});

test("macros that double again and again are refused", () => {
  const macros = Array.from({ length: 40 }, (_, n): Tree => {
    return ["Advanced.DefineMacro", { Replace: `M${n + 1}`, By: `${"x".repeat(999)} M${n} M${n}` }];
  });
  expect(compile(macros).problems[0].message).toBe("its macros expand to more than 16 MB");
});

const DEFINITION: Tree = [
  "Advanced.UserDefinedNode",
  {
    ...{
      Name: "each",
      "Head parse rule": "for _, v in ipairs({{ {0}, '{1}' }}) do",
      "Tail parse rule": "end",
    },
    ...{ "Number of prop": "2", "Prop 1 name": "A", "Prop 1 is string": "false", "Prop 1 edit window": "" },
    ...{ "Prop 2 name": "B", "Prop 2 is string": "true", "Prop 2 edit window": "" },
  },
];
const USE: Tree = ["Advanced.UnidentifiedNode", { Type: "each", A: "1 + 1", B: "it's" }, code("print(v)")];

test("a user-defined node follows its rules, and without a definition is only its children", () => {
  expect(run([USE, DEFINITION])).toEqual(["2", "it's"]);
  const { problems, scripts } = compile([USE]);
  expect(problems).toMatchObject([{ line: 3, isWarning: true, message: expect.stringContaining("'each'") }]);
  expect(luajit(scripts[0].lua)).toEqual(["nil"]);
});

test("a project includes its files, which share their user-defined nodes", () => {
  const include = (Path: string): Tree => ["Project.ProjectFile", { Path }];
  const { scripts, problems } = compileFiles({
    "all.lstgproj": sharpFile(
      ["one.lstges", "in\\two.lstges", "gone.lstges"].map(include),
      SHARP_X,
      "Project.ProjectRoot",
    ),
    "one.lstges": sharpFile([DEFINITION]),
    "in\\two.lstges": sharpFile([USE]),
  });
  expect(scripts.map(({ name }) => name)).toEqual(["_editor_output.lua", "one.lua", "two.lua"]);
  expect(luajit(`Include = print ${scripts[0].lua} ${scripts[2].lua}`)).toEqual([
    "one.lua",
    "two.lua",
    "gone.lua",
    "2",
    "it's",
  ]);
  expect(problems).toMatchObject([
    { file: "all.lstgproj", line: 5, message: "there is no file 'gone.lstges'" },
  ]);
});

test("resources go to the archive space under their file names", () => {
  const { resources, scripts } = compile([
    code("LoadSound = print"),
    ["Audio.LoadSE", { Path: "se\\a.wav", "Resource name": "a" }],
    ["Advanced.ArchiveSpaceIndicator", { Name: "音效\\" }],
    ["Audio.LoadSE", { Path: "../b.wav", "Resource name": "b" }],
    ["General.AddFile", { Path: "x\\c.txt|y\\d.txt" }],
    ["General.Comment", { Comment: "", "Comment on child": "true" }, ["Graphics.LoadTTF", { Path: "e.ttf" }]],
  ]);
  expect(resources.map(({ source, target }) => `${source} ${target}`)).toEqual([
    "se\\a.wav a.wav",
    "../b.wav 音效/b.wav",
    "x\\c.txt 音效/c.txt",
    "y\\d.txt 音效/d.txt",
    "e.ttf font/e.ttf",
  ]);
  expect(luajit(scripts[0].lua)).toEqual(["se:a\ta.wav", "se:b\t音效\\b.wav"]);
});

test.each(["music", "..\\up\\", "a/../../", "/root/", "C:\\"])("the archive space %s is refused", (Name) => {
  const { problems, resources } = compile([
    ["Advanced.ArchiveSpaceIndicator", { Name }],
    ["General.AddFile", { Path: "a" }],
  ]);
  expect(problems).toMatchObject([{ line: 3, message: expect.stringContaining(Name) }]);
  expect(resources[0].target).toBe("a");
});

test("each part of the Lua is traced to its node and attribute", () => {
  const [{ lua, spans }] = compile([
    ["Task.TaskNode", {}, ["Task.TaskWait", { Time: "123" }], code("a()\r\nb()")],
  ]).scripts;
  const origins = ["task.New", "_Wait", "123", "b()", "end)"].map((text) => spanAt(spans, lua.indexOf(text)));
  expect(origins.map(({ line, attribute }) => [line, attribute])).toEqual([
    [3, undefined],
    [4, undefined],
    [4, "Time"],
    [5, "Code"],
    [3, undefined],
  ]);
});

test.each([
  ['1,{"$type":".General.Code', "JSON is damaged"],
  ["<<<<<<< HEAD", "merge conflict"],
  ['{"$type":".General.Code"}', "depth and a comma"],
  ["1,null", "no '$type'"],
  ['1,{"$type":".General.Code","Attributes":[{"attrInput":1}]}', "attribute 1"],
  ['3,{"$type":".General.Folder"}', "none at depth 2"],
  ['0,{"$type":".General.Folder"}', "second root"],
  ['1,{"$type":".Fancy.Sparkle, Plugin"}', "'Fancy.Sparkle' is unknown"],
  ['1,{"$type":".CustomNodes.BaseCustomNode, LuaSTGEditorSharp"}', "custom node"],
  ['1,{"$type":".Boss.BossInit, LuaSTGEditorSharp"}', "must be inside Boss.BossDefine"],
])("the line %s is reported by its number, and the rest is read", (line, cause) => {
  const lines = sharpFile([code("first()"), code("last()")]).split("\r\n");
  const { problems, scripts } = compileFiles({ "a.lstges": lines.toSpliced(3, 0, line).join("\n") });
  expect(problems).toMatchObject([{ file: "a.lstges", line: 4, message: expect.stringContaining(cause) }]);
  expect(scripts[0].lua).toContain("first()");
  if (!line.startsWith("0")) expect(scripts[0].lua).toContain("last()");
});

test("a file that was saved in another encoding is warned of", () => {
  const gbk = decodeText(Buffer.from(sharpFile([code("a()"), code("print('\xb5\xaf')")]), "latin1"));
  expect(compileFiles({ "a.lstges": gbk }).problems).toMatchObject([{ line: 4, isWarning: true }]);
});

test("a missing end is blamed on its Code node, unless other nodes open blocks too", () => {
  const blamed = (...nodes: Tree[]) => syntaxProblemsOf(compile([...nodes, code("a()"), code("b()")]))[0];
  expect(blamed(code("a()"), code("if a then\nb()"))).toMatchObject({
    line: 4,
    attribute: "Code",
    lineInValue: 2,
  });
  expect(blamed(code("do"), code("if a then"), code("end")).line).toBe(7);
});

describe("converting to Lua", () => {
  const boss = (Name: string, ...nodes: Tree[]): Tree => ["Boss.BossDefine", { Name }, ...nodes];

  /** Gives the names of the files, after LuaJIT has printed the same for them as for the whole script. */
  function convert(...nodes: Tree[]) {
    const files = convertToLua(compile(nodes));
    const table = [...files].map(([name, lua]) => `["${name}"] = [==[${lua}]==]`).join();
    const loader = `local files = { ["THlib.lua"] = "", ${table} }
      function Include(name) assert(loadstring(files[name]))() end Include("root.lua")`;
    expect(luajit(PRELUDE + loader)).toEqual(run(nodes));
    return files;
  }
  const namesOf = (files: Map<string, string>) => [...files.keys()].sort();

  test("keeps the order, and the locals that files share", () => {
    const files = convert(
      code(
        "local n, unset, own = 1 local later local function add(by) n = n + by return by > 1 and add(1) end",
      ),
      boss(
        "Luna",
        code("add(2) later = 'set' print(n, unset) local n = 'inner' local function get() return n end"),
      ),
      [
        "General.Folder",
        { Name: "Long\n]]" },
        code("print(n, later)\n".repeat(90)),
        boss("luna", code("local n = n .. 2")),
      ],
      boss("con", code("print(n, get(), add(1), own) for n = 1, 1 do print(n) end")),
      boss("../露娜?"),
    );
    expect(namesOf(files)).toEqual([
      ...["bosses/Luna.lua", "bosses/bosscon.lua", "bosses/luna_2.lua", "bosses/露娜.lua"],
      ...["root.lua", "scripts/Long.lua"],
    ]);
  });

  test.each<[string, Tree[]]>([
    ["a block", [code("for i = 1, 2 do"), boss("A", code("print(i)")), code("end")]],
    ["a string", [code("print([["), ["General.Folder", { Name: "F" }, boss("A")], code("]])")]],
    ["a script that returns early", [boss("A", code("print(1) do return end")), code("print(2)")]],
    [
      "a script with its own globals",
      [code("setfenv(1, setmetatable({ x = 1 }, { __index = _G }))"), boss("A", code("print(x)"))],
    ],
  ])("does not split %s", (_, nodes) => expect(namesOf(convert(...nodes))).toEqual(["root.lua"]));

  test("keeps names, and the nodes that give no code, as comments in their own places", () => {
    const off = (lua: string): Tree => ["!General.Code", { Code: lua }];
    const files = convert(
      ["Advanced.Region", { Name: "bosses" }],
      off("before()\r\n[["),
      boss("A", [
        "!General.Folder",
        { Name: "old" },
        ["!Advanced.DefineMacro", { Replace: "N", By: "1" }],
        code("f(N)"),
        off("g()"),
      ]),
      off("between()"),
      boss("B", [
        "General.IfNode",
        { Condition: "N" },
        ["General.IfThen"],
        ["!General.IfElse", {}, code("h()")],
      ]),
      [
        "General.Comment",
        { Comment: "later", "Comment on child": "true" },
        ["General.CodeBlock", { Name: "" }, code("i()")],
      ],
      ...[code("print([[a"), off("j(t[u[1]])"), code("b]])"), off("last()")],
    );
    const linesOf = (name: string) => files.get(name).match(/^(--|Include\("bosses).*/gm);
    expect(linesOf("root.lua")).toEqual([
      ...[
        "-- bosses",
        "-- before()",
        "-- [[",
        'Include("bosses/A.lua")',
        "-- between()",
        'Include("bosses/B.lua")',
      ],
      ...["-- later", "-- do", "--   i()", "-- end", "-- j(t[u[1]])", "-- last()"],
    ]);
    expect(linesOf("bosses/A.lua")).toEqual(["-- -- old", "-- f(N)", "-- -- g()"]);
    expect(linesOf("bosses/B.lua")).toEqual(["-- else", "--   h()"]);
  });
});
