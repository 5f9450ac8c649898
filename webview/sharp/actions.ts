// What the toolbar and the keys do to the selected node.

import { language, t } from "../../l10n";
import type { Remote } from "../../protocol/rpc";
import type { SharpHost } from "../../protocol/sharpTree";
import type { SharpNode } from "../../runtime/formats/editorSharp/document";
import { titleOf } from "../../runtime/formats/editorSharp/presentation";
import type { Place, SharpFile } from "../../runtime/formats/editorSharp/sharpFile";
import type { TreeModel } from "./treeModel";

export type Editor = Remote<SharpHost["editor"]>;

/** A codicon and a colour, by the first pattern that a type's name fits. */
const ICONS: [RegExp, string, string?][] = [
  [/FolderRed/, "folder", "red"],
  [/FolderGreen/, "folder", "green"],
  [/FolderBlue/, "folder", "blue"],
  [/FolderYellow/, "folder", "yellow"],
  [/Folder|Root|Region|ArchiveSpace/, "folder"],
  [/^\w+$/, "gear"],
  [/Comment/, "comment", "green"],
  [/General\.Code/, "code"],
  [/General\.If/, "git-branch", "purple"],
  [/Repeat$|While/, "sync", "purple"],
  [/Wait/, "watch", "yellow"],
  [/BossSpellCard/, "sparkle", "red"],
  [/Define|Data\.Function/, "symbol-class", "orange"],
  [/Init$|CallBack|\.\w*On[A-Z]|BossSC/, "symbol-event", "orange"],
  [/Task(Node|er|ForObject|Create)$/, "play-circle", "blue"],
  [/Move/, "move", "blue"],
  [/Variable|^Data|SetValue/, "symbol-variable", "blue"],
  [/Dialog|Sentence/, "comment-discussion", "green"],
  [/^Stage/, "milestone", "green"],
  [/^Bullet/, "circle-large-filled", "red"],
  [/^Laser/, "zap", "red"],
  [/^Boss|^Enemy|Player/, "person", "red"],
  [/^Audio/, "unmute", "green"],
  [/^Graphics/, "file-media", "green"],
  [/^Render/, "paintcan", "purple"],
  [/Patch|AddFile|ProjectFile/, "file"],
];

export function iconOf(type: string): { icon: string; color?: string } {
  const [, icon = "symbol-property", color] = ICONS.find(([pattern]) => pattern.test(type)) ?? [];
  return { icon, color: color && `var(--${color})` };
}

export async function addNode(model: TreeModel, editor: Editor, where: "after" | "inside"): Promise<void> {
  model.commit();
  const placeAt = (file: SharpFile, node: SharpNode): Place | undefined =>
    file[where](node) ?? file.after(node) ?? file.inside(node);
  const place = model.node && placeAt(model.file, model.node);
  if (!place) return;
  const choices = model.file.typesFor(place.parent).map(([type, description]) => ({
    type,
    title: titleOf(description, language()),
    icon: iconOf(type).icon,
  }));
  const title = place.parent === model.node ? t`Add a node inside this one` : t`Add a node after this one`;
  const type = await editor.pickType(title, choices);
  // The file may have changed meanwhile.
  if (type)
    model.change((file) => {
      const now = model.node && placeAt(file, model.node);
      return now ? file.add(now, type) : "misplaced";
    });
}

/** After the last selected node. It goes inside if that node is empty, or if it can only go there. */
export function paste(model: TreeModel, text: string): void {
  model.change((file, nodes) => {
    const node = nodes[nodes.length - 1];
    const places = [file.after(node), file.inside(node)];
    if (node.children.length === 0) places.reverse();
    const changes = places.flatMap((place) => (place ? file.paste(place, text) : []));
    return changes.find((change) => typeof change !== "string") ?? changes.at(0) ?? "misplaced";
  });
}

/** Opens a Code node in a Lua editor, or the file that a node includes. For any other, it goes to the form. */
export function openNode({ file, node, selected }: TreeModel, editor: Editor): void {
  if (!node) void editor.openAsText(selected);
  else if (node.type === "General.Code") void editor.editCode(node.line, file.fieldsOf(node)[0].key);
  else if (/^(General\.Patch|Project\.ProjectFile)$/.test(node.type) && node.attributes.at(0)?.value)
    void editor.openIncluded(node.line);
  else document.querySelector<HTMLElement>(".form :is(input, textarea)")?.focus();
}

export function focusTree(): void {
  document.getElementById("tree")?.focus();
}

/** Such as `Ctrl+Shift+a`. The Command key counts as Ctrl. */
export function chordOf({ ctrlKey, metaKey, altKey, shiftKey, key }: KeyboardEvent): string {
  const modifiers = [(ctrlKey || metaKey) && "Ctrl", altKey && "Alt", shiftKey && "Shift"];
  return [...modifiers.filter(Boolean), key.length === 1 ? key.toLowerCase() : key].join("+");
}

/** Runs the action for a key, if there is one, and keeps the key from VS Code. */
export function handleKey(event: KeyboardEvent, actions: Partial<Record<string, () => unknown>>): void {
  const action = event.isComposing ? undefined : actions[chordOf(event)];
  if (!action) return;
  event.preventDefault();
  event.stopPropagation();
  action();
}
