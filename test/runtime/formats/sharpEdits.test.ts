import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { compileMod } from "../../../runtime/formats/editorSharp/mod";
import { NODE_TYPES } from "../../../runtime/formats/editorSharp/nodeTypes";
import { choicesFor, summaryOf } from "../../../runtime/formats/editorSharp/presentation";
import { sceneOf } from "../../../runtime/formats/editorSharp/scenes";
import {
  applyEdits,
  type Change,
  followLines,
  type Refusal,
  SharpFile,
} from "../../../runtime/formats/editorSharp/sharpFile";
import { TreeModel } from "../../../webview/sharp/treeModel";
import { code, SHARP, sharpFile, type Tree } from "../../support/sharpFiles";

const wait = (Time: string): Tree => ["Task.TaskWait", { Time }];
/** The task is on line 5. */
const stage = (...nodes: Tree[]): Tree => [
  "Stage.StageGroup",
  { Name: "Hard" },
  ["Stage.Stage", { Name: "One" }, ["Task.TaskNode", {}, ...nodes]],
];
const open = (...nodes: Tree[]) => new SharpFile(sharpFile(nodes));
const withLine = (line: string) => new SharpFile(`${sharpFile([])}${line}\n`);

function after(file: SharpFile, change: Change | Refusal) {
  if (typeof change === "string") throw new Error(change);
  return new SharpFile(applyEdits(file.lines, change.edits).join("\n"));
}
const outline = (file: SharpFile, from = 6) =>
  file.document.nodes
    .filter(({ line }) => line >= from)
    .map((node) => `${node.depth} ${summaryOf(file, node, "en").join("")}`);

describe("a value", () => {
  test("changes alone, among unknown keys and unusual spelling", () => {
    const line = (value: string) =>
      `1,{ "Mine": 1.0, "$type":".General.Code, X","Attributes":[{"attrCap":"Code", "attrInput":${value},"7":12345678901234567890}],"z":"\\u00e9"}`;
    const file = withLine(line('"a"'));
    expect(file.setValue(file.nodeAt(3), "code", 'b"\n弹\u2028')).toEqual({
      line: 3,
      edits: [{ line: 3, count: 1, lines: [line('"b\\"\\r\\n弹\\u2028"')] }],
    });
  });

  test("comes back as it was typed, and stays on its line", () => {
    const file = open(code("a\nb"), code("last"));
    fc.assert(
      fc.property(fc.string({ unit: fc.constantFrom(...'"\\\n$&{}[],0\u2028\0弹') }), (text) => {
        const edited = after(file, file.setValue(file.nodeAt(3), "code", text));
        expect(edited.nodeAt(3).attributes[0].value).toBe(text);
        expect(edited.lines.toSpliced(2, 1)).toEqual(file.lines.toSpliced(2, 1));
      }),
      { seed: 1 },
    );
  });

  test("is read and changed under the small key of the oldest files", () => {
    const line = (time: string) =>
      `1,{"$type":".Task.TaskWait, ","attributes":[{"attrCap":"Time","attrInput":"${time}"}]}`;
    const file = withLine(line("5"));
    expect(outline(file, 3)).toEqual(["1 Wait 5 frames"]);
    expect(after(file, file.setValue(file.nodeAt(3), "time", "6")).lines[2]).toBe(line("6"));
  });

  test("of an unknown node can be edited", () => {
    const file = open(["Fancy.Sparkle", { Size: "1" }]);
    expect(outline(after(file, file.setValue(file.nodeAt(3), 0, "2")), 3)).toEqual(["1 Fancy.Sparkle 2"]);
  });

  test("that an older file lacks is added where the editor looks for it", () => {
    const file = open(["Task.TaskMoveTo", { Frame: "5" }]);
    const edited = after(file, file.setValue(file.nodeAt(3), "mode", "MOVE_DECEL"));
    expect(edited.nodeAt(3).attributes.map(({ value }) => value)).toEqual(["0, 0", "5", "MOVE_DECEL"]);
    expect(edited.lines[2]).toContain('"AttributeCount":3');
  });

  test("that is a count adds and removes attributes, or is refused", () => {
    const file = open(["Data.Assignment", { "Number of Var": "1", "Var 1 name": "a", "Var 1 value": "2" }]);
    const counted = (text: string) => file.setValue(file.nodeAt(3), "numberOfVar", text);
    const stored = (text: string) =>
      after(file, counted(text))
        .nodeAt(3)
        .attributes.map(({ caption, value }) => `${caption}=${value}`);
    expect(stored("2")).toEqual([
      "Number of Var=2",
      "Var 1 name=a",
      "Var 1 value=2",
      "Var 2 name=",
      "Var 2 value=",
    ]);
    expect(stored("0")).toEqual(["Number of Var=0"]);
    expect(["", "2x", "-1", "101"].map(counted)).toEqual(Array(4).fill("notCount"));
  });
});

describe("a use of a user-defined node", () => {
  const definition = (...names: string[]): Tree => [
    "Advanced.UserDefinedNode",
    {
      ...{
        Name: "Ring",
        "Head parse rule": "ring({0})",
        "Tail parse rule": "",
        "Number of prop": `${names.length}`,
      },
      ...Object.fromEntries(
        names.flatMap((name, i) => [
          [`Prop ${i + 1} name`, name],
          [`Prop ${i + 1} is string`, "false"],
          [`Prop ${i + 1} edit window`, "color"],
        ]),
      ),
    },
  ];
  const stored = (file: SharpFile) => file.nodeAt(4).attributes.map(Object.values);

  test("gets its properties with its type, and keeps them under an unknown type", () => {
    const file = open(definition("Hue", ""), ["Advanced.UnidentifiedNode", { Type: "", Old: "1", Hue: "2" }]);
    expect(choicesFor(file, { input: "userDefinedNode" })).toEqual(["Ring"]);
    const typed = (name: string) => stored(after(file, file.setValue(file.nodeAt(4), "type", name))).slice(1);
    expect([typed("Ring"), typed("Rang").length]).toEqual([[["Hue", "2", ""]], 2]);
  });

  test("has a field for a property that was added later", () => {
    const file = open(definition("Hue", "Rim"), ["Advanced.UnidentifiedNode", { Type: "Ring" }]);
    expect(file.fieldsOf(file.nodeAt(4)).map(({ caption }) => caption)).toEqual(["Type", "Hue", "Rim"]);
    expect(stored(after(file, file.setValue(file.nodeAt(4), 2, "5"))).slice(1)).toEqual([
      ["Hue", "", "color"],
      ["Rim", "5", "color"],
    ]);
  });
});

describe("a new node", () => {
  test("is written as the editor writes it", () => {
    const file = open(stage());
    const added = (type: string) => after(file, file.add(file.inside(file.nodeAt(5)), type)).lines[5];
    expect(added("Task.TaskNode")).toBe('4,{"$type":".Task.TaskNode, ","Attributes":[]}');
    const plain = (caption: string) => `{"attrCap":"Var 1 ${caption}","attrInput":"","EditWindow":""}`;
    expect(added("General.Repeat")).toBe(
      '4,{"$type":".General.Repeat, LuaSTGEditorSharp","Attributes":[{"attrCap":"Times","attrInput":"_infinite","EditWindow":"yield"},' +
        '{"$type":".DependencyAttrItem, ","attrCap":"Number of Var","attrInput":"1","EditWindow":""},' +
        `${["name", "init value", "increment"].map(plain).join()}],"AttributeCount":5}`,
    );
  });

  test("is offered only where its own editor allows it", () => {
    const offered = (file: SharpFile, line: number) => file.typesFor(file.nodeAt(line)).map(([name]) => name);
    const some = ["Boss.BossDefine", "Stage.Stage", "Task.TaskWait", "General.WhileNode", "ProjSettings"];
    some.push("Task.ClearTasks", "Tween.CreateTween");
    const among = (names: string[]) => some.filter((name) => names.includes(name));
    const file = open(stage());
    expect([1, 3, 5].map((line) => among(offered(file, line)))).toEqual([
      ["Boss.BossDefine", "General.WhileNode"],
      ["Stage.Stage", "General.WhileNode"],
      ["Task.TaskWait", "General.WhileNode"],
    ]);
    expect(among(offered(new SharpFile(sharpFile([stage()], SHARP)), 5))).toEqual(["Task.TaskWait"]);
  });

  test("of any type has its children, and summaries that name only its own attributes", () => {
    const file = open(["General.CodeSegment"]);
    for (const [name] of file.typesFor(file.nodeAt(3)))
      expect(after(file, file.add(file.inside(file.nodeAt(3)), name)).document.problems).toEqual([]);
    for (const [name, { en, zh, attributes }] of NODE_TYPES.sharpX) {
      const keys = ["className", ...attributes.map(({ key }) => key)];
      const named = [...`${en} ${zh}`.matchAll(/\$\(?(\w+)/g)].map(([, key]) => key);
      expect(
        named.filter((key) => !keys.includes(key)),
        name,
      ).toEqual([]);
    }
  });
});

describe("the structure", () => {
  const file = open(stage(wait("1"), ["General.Repeat", { Times: "3" }, wait("2")], wait("4")));

  test.each([
    [7, "up", 6, ["4 Repeat 3 times", "5 Wait 2 frames", "4 Wait 1 frames", "4 Wait 4 frames"]],
    [6, "down", 8, ["4 Repeat 3 times", "5 Wait 2 frames", "4 Wait 1 frames", "4 Wait 4 frames"]],
    [9, "in", 9, ["4 Wait 1 frames", "4 Repeat 3 times", "5 Wait 2 frames", "5 Wait 4 frames"]],
    [8, "out", 8, ["4 Wait 1 frames", "4 Repeat 3 times", "4 Wait 2 frames", "4 Wait 4 frames"]],
  ] as const)("line %i moves %s, and is followed", (line, direction, to, expected) => {
    const change = file.move([file.nodeAt(line)], direction);
    const moved = after(file, change);
    expect(outline(moved)).toEqual(expected);
    expect([change.line, followLines(file.lines, moved.lines)(line)]).toEqual([to, to]);
  });

  test("a copy is pasted at the new depth, and only where it fits", () => {
    const copied = file.copy([file.nodeAt(7)]);
    const pasted = after(file, file.paste(file.after(file.nodeAt(8)), copied));
    expect(outline(pasted, 9)).toEqual(["5 Repeat 3 times", "6 Wait 2 frames", "4 Wait 4 frames"]);
    expect(after(pasted, pasted.remove([pasted.nodeAt(9)])).lines).toEqual(file.lines);
    const atRoot = (text: string) => file.paste(file.inside(file.nodeAt(1)), text);
    expect([copied, "", "hello", "1,{", `${copied}x`].map(atRoot)).toEqual([
      "misplaced",
      ...Array(4).fill("notNodes"),
    ]);
  });

  test("a node that only the other editor has is not pasted", () => {
    const source = open(["General.Folder", {}, ["General.WhileNode", { Condition: "a" }]]);
    const target = new SharpFile(sharpFile([], SHARP));
    expect(target.paste(target.inside(target.nodeAt(1)), source.copy([source.nodeAt(3)]))).toBe(
      "otherEditor",
    );
  });

  test("several nodes move together, wherever they are, but never into themselves", () => {
    const nodes = [9, 6].map((line) => file.nodeAt(line));
    const change = file.moveTo(nodes, file.before(file.nodeAt(8)));
    expect(outline(after(file, change))).toEqual([
      "4 Repeat 3 times",
      ...[1, 4, 2].map((n) => `5 Wait ${n} frames`),
    ]);
    expect(change).toMatchObject({ line: 7, others: [8] });
    expect(file.moveTo([file.nodeAt(7), ...nodes], file.after(file.nodeAt(8)))).toBe("misplaced");
  });

  test("any move keeps every node, and selects those that moved", () => {
    const big = open(
      stage(
        ...[1, 2, 3].map((n): Tree => ["General.Repeat", { Times: `${n}` }, wait(`${n}1`), wait(`${n}2`)]),
      ),
    );
    const line = fc.integer({ min: 6, max: 14 });
    const texts = (each: SharpFile, lines: number[]) => lines.map((n) => each.nodeAt(n).attributes[0].value);
    const all = Array.from({ length: 9 }, (_, i) => 6 + i);
    fc.assert(
      fc.property(
        fc.uniqueArray(line, { minLength: 1, maxLength: 4 }),
        line,
        fc.constantFrom("before", "after"),
        (lines, to, side) => {
          const change = big.moveTo(
            lines.map((n) => big.nodeAt(n)),
            big[side](big.nodeAt(to)),
          );
          fc.pre(typeof change !== "string");
          const moved = after(big, change);
          const outer = lines.filter((n) => !lines.includes(big.nodeAt(n).parent.line)).sort((a, b) => a - b);
          expect([moved.document.problems, texts(moved, all).sort()]).toEqual([[], texts(big, all).sort()]);
          expect(texts(moved, [change.line, ...change.others])).toEqual(texts(big, outer));
        },
      ),
      { seed: 1 },
    );
  });

  test("disabling and enabling leaves no trace", () => {
    const disabled = after(file, file.toggleDisabled([file.nodeAt(7)]));
    expect(disabled.nodeAt(7).isDisabled).toBe(true);
    expect(after(disabled, disabled.toggleDisabled([disabled.nodeAt(7)])).lines).toEqual(file.lines);
  });

  test("a fixed node stays, and so does one with a damaged line in it", () => {
    expect([file.remove([file.nodeAt(1)]), file.toggleDisabled([file.nodeAt(2)])]).toEqual([
      "fixed",
      "fixed",
    ]);
    const damaged = new SharpFile(file.lines.with(6, "4,{").join("\n"));
    expect([damaged.remove([damaged.nodeAt(6)]), damaged.move([damaged.nodeAt(6)], "down")]).toEqual([
      "damaged",
      "damaged",
    ]);
  });

  test("a line is followed through an edit to it, and is lost with its node", () => {
    const edited = after(file, file.setValue(file.nodeAt(8), "time", "9"));
    const removed = after(file, file.remove([file.nodeAt(7)]));
    const followed = (other: SharpFile) => [6, 7, 8, 9].map(followLines(file.lines, other.lines));
    expect([edited, removed].map(followed)).toEqual([
      [6, 7, 8, 9],
      [6, undefined, undefined, 7],
    ]);
  });
});

describe("running a part", () => {
  test("a card is titled by its name, or else by its place in its boss", () => {
    const card = (Name: string): Tree => ["Boss.BossSpellCard", { Name }];
    const file = open(
      ["Boss.BossDefine", { Name: "Luna", Difficulty: "Hard" }, card("Moon"), card("")],
      stage(),
      ["Boss.CreateBoss"],
    );
    expect([4, 5, 8, 3].map((line) => sceneOf(file.document, file.nodeAt(line))?.name)).toEqual([
      "Moon",
      "Luna:Hard 2",
      "One@Hard",
      undefined,
    ]);
    expect(choicesFor(file, file.fieldsOf(file.nodeAt(9))[0])).toEqual(['"Luna:Hard"']);
  });

  test.each([
    [8, "abcvde"],
    [10, "abcvde"],
    [13, "abvde"],
    [14, "abve"],
  ])("a stage from line %i keeps its first folder, and its local variables", (line, expected) => {
    const folder = (...names: string[]): Tree => [
      "General.Folder",
      {},
      ...names.map((name) => code(`mark.${name}()`)),
    ];
    const local: Tree = [
      "Data.LocalVar",
      { "Number of Var": "1", "Var 1 name": "v", "Var 1 init value": "mark.v" },
    ];
    const text = sharpFile([stage(code("mark.a()"), folder("b"), [...folder("c"), local], folder("d", "e"))]);
    const { scripts } = compileMod(
      "a",
      { readText: () => text, resolve: () => undefined },
      { start: { file: "a", line } },
    );
    expect(scripts[0].lua.match(/(?<=mark\.)\w/g).join("")).toBe(expected);
  });
});

describe("the tree", () => {
  function show(text: string) {
    const edits: unknown[] = [];
    const model = new TreeModel({ edit: (made) => edits.push(made), select: vi.fn(), render: vi.fn() });
    model.receive(text, 1);
    return { model, edits };
  }
  const text = sharpFile([stage(wait("11"), wait("22")), code("x")]);

  test("shows what a search finds with its ancestors, and a damaged line even in a folded node", () => {
    const { model } = show(text.replace('"11"', '"11'));
    model.foldAll();
    expect(model.rows).toEqual([1, 2, 3, 6, 8]);
    model.search("WAIT 22");
    expect([model.rows, model.selected]).toEqual([[1, 3, 4, 5, 6, 7], 7]);
  });

  test("deletes a range as one edit, without what has been folded away", () => {
    const { model, edits } = show(text);
    model.select(6);
    model.extendTo(8);
    model.toggle(7);
    expect(model.nodes.map(({ line }) => line)).toEqual([6, 8]);
    model.fold(model.file.nodeAt(5), true);
    model.change((file, nodes) => file.remove(nodes));
    expect(edits).toEqual([[{ line: 8, count: 1, lines: [] }]]);
  });

  test("deletes nothing while a search hides the selection", () => {
    const { model, edits } = show(text);
    model.select(6);
    model.search("no such words");
    model.remove();
    expect(edits).toEqual([]);
  });

  test("keeps a draft with its node when another program saves, and commits it once", () => {
    const { model, edits } = show(text);
    model.reveal(7);
    model.propose("time", "33");
    model.receive(sharpFile([code("new"), stage(wait("11"), wait("22")), code("x")]), 2);
    expect(edits).toEqual([]);
    model.reveal(1);
    expect(edits).toEqual([[{ line: 8, count: 1, lines: [expect.stringContaining('"33"')] }]]);
  });
});
