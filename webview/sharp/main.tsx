import { render, type VNode } from "preact";
import { setTranslation, t } from "../../l10n";
import type { SharpHost, SharpPage } from "../../protocol/sharpTree";
import { Button } from "../common/controls";
import { connectToExtension, element, pageTranslation } from "../common/elements";
import { addNode, focusTree, handleKey, paste } from "./actions";
import { Form } from "./form";
import { Tree } from "./tree";
import { TreeModel } from "./treeModel";

setTranslation(pageTranslation());
const model: TreeModel = new TreeModel({
  edit: (edits, revision) => host.notify.editor.edit(edits, revision),
  select: (line) => host.notify.editor.select(line),
  render: () => render(<Page />, element("page")),
});
const host = connectToExtension<SharpHost, SharpPage>({ document: model });
const { editor } = host.call;
host.notify.editor.ready();

const problemLines = (): number[] => model.marks.problems.map(({ line }) => line).sort((a, b) => a - b);
document.addEventListener("keydown", (event) =>
  handleKey(event, {
    "Ctrl+f": () => element("search").focus(),
    F8: () => model.revealNext(problemLines()),
    "Shift+F8": () => model.revealNext(problemLines(), true),
  }),
);
// VS Code gives the focus to the page as a whole.
window.addEventListener("focus", () => document.activeElement === document.body && focusTree());
// Its keys and its context menu both raise these.
for (const type of ["copy", "cut", "paste"] as const)
  document.addEventListener(type, (event) => {
    const { file, node, nodes } = model;
    if (document.activeElement?.role !== "tree" || !node || !event.clipboardData) return;
    event.preventDefault();
    if (type === "paste") return paste(model, event.clipboardData.getData("text/plain"));
    event.clipboardData.setData("text/plain", file.copy(nodes));
    if (type === "cut") model.remove();
  });

function Page(): VNode {
  const { matches, marks, query, notice } = model;
  const searchKeys = {
    Enter: () => model.revealNext([...matches]),
    "Shift+Enter": () => model.revealNext([...matches], true),
    ArrowDown: focusTree,
    Escape: () => {
      // As it loses the focus, the field takes its text for its value.
      focusTree();
      model.search("");
    },
  };
  return (
    <main>
      <nav>
        <vscode-textfield
          id="search"
          label={t`Search the nodes`}
          placeholder={t`Search the nodes`}
          value={query}
          onInput={({ currentTarget }) => model.search((currentTarget as HTMLInputElement).value)}
          onKeyDown={(event) => handleKey(event, searchKeys)}
        >
          <vscode-badge slot="content-after" variant="counter" hidden={query === ""}>
            {matches.size}
          </vscode-badge>
        </vscode-textfield>
        {tools().map(([icon, title, run]) => {
          // The tree keeps the focus, so that its keys go on working.
          return <Button icon={icon} title={title} onClick={() => (focusTree(), run())} />;
        })}
        {marks.problems.length > 0 && (
          <Button
            icon={marks.problems.every(({ isWarning }) => isWarning) ? "warning" : "error"}
            title={t`Go to the next problem (F8)`}
            onClick={() => model.revealNext(problemLines())}
          >
            {marks.problems.length}
          </Button>
        )}
      </nav>
      <Tree model={model} editor={editor} />
      <Form model={model} editor={editor} />
      <p class="problem notice" role="alert" hidden={!notice}>
        {notice}
      </p>
    </main>
  );
}

const tools = (): [icon: string, title: string, run: () => unknown][] => [
  ["add", t`Add a node after this one (A)`, () => addNode(model, editor, "after")],
  ["list-tree", t`Add a node inside this one (Shift+A)`, () => addNode(model, editor, "inside")],
  ["arrow-up", t`Move up (Alt+Up)`, () => model.move("up")],
  ["arrow-down", t`Move down (Alt+Down)`, () => model.move("down")],
  ["circle-slash", t`Disable or enable (Ctrl+/)`, () => model.toggleDisabled()],
  ["trash", t`Delete the node (Delete)`, () => model.remove()],
  ["collapse-all", t`Fold all`, () => model.foldAll()],
  ["code", t`Show the generated Lua`, () => editor.showLua(model.selected)],
];
