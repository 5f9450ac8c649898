import { render, type VNode } from "preact";
import { setTranslation, t } from "../../l10n";
import type { SharpHost, SharpPage } from "../../protocol/sharpTree";
import { Button } from "../common/controls";
import { connectToExtension, element, pageTranslation } from "../common/elements";
import { addNode, focusTree, handleKey, nextProblem, paste } from "./actions";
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

document.addEventListener("keydown", (event) =>
  handleKey(event, {
    "Ctrl+f": () => element("search").focus(),
    F8: () => nextProblem(model),
    "Shift+F8": () => nextProblem(model, true),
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
    if (type === "cut") model.change(() => file.remove(nodes));
  });

function Page(): VNode {
  const { matches, marks, query, notice } = model;
  const searchKeys = {
    Enter: () => model.revealNext([...matches], false),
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
        <Tool
          icon="add"
          title={t`Add a node after this one (A)`}
          run={() => addNode(model, editor, "after")}
        />
        <Tool
          icon="list-tree"
          title={t`Add a node inside this one (Shift+A)`}
          run={() => addNode(model, editor, "inside")}
        />
        <Tool
          icon="arrow-up"
          title={t`Move up (Alt+Up)`}
          run={() => model.change((file, nodes) => file.move(nodes, "up"))}
        />
        <Tool
          icon="arrow-down"
          title={t`Move down (Alt+Down)`}
          run={() => model.change((file, nodes) => file.move(nodes, "down"))}
        />
        <Tool
          icon="circle-slash"
          title={t`Disable or enable (Ctrl+/)`}
          run={() => model.change((file, nodes) => file.toggleDisabled(nodes))}
        />
        <Tool
          icon="trash"
          title={t`Delete the node (Delete)`}
          run={() => model.change((file, nodes) => file.remove(nodes))}
        />
        <Tool icon="collapse-all" title={t`Fold all`} run={() => model.foldAll()} />
        <Tool icon="code" title={t`Show the generated Lua`} run={() => editor.showLua(model.selected)} />
        {marks.problems.length > 0 && (
          <Button
            icon={marks.problems.every(({ isWarning }) => isWarning) ? "warning" : "error"}
            title={t`Go to the next problem (F8)`}
            onClick={() => nextProblem(model)}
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

/** The tree keeps the focus, so that its keys go on working. */
function Tool({ run, ...button }: { icon: string; title: string; run: () => unknown }): VNode {
  const onClick = (): void => {
    focusTree();
    run();
  };
  return <Button {...button} onClick={onClick} />;
}
