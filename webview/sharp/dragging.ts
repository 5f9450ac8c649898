// Dragging the selected nodes. It follows the pointer itself, because a browser's own drag ends when its row leaves the
// page, as rows do that are scrolled out of view.

import type { SharpNode } from "../../runtime/formats/editorSharp/document";
import type { Change, Place, Refusal, SharpFile } from "../../runtime/formats/editorSharp/sharpFile";
import type { TreeModel } from "./treeModel";

export const ROW_HEIGHT = 22;
const START_DISTANCE = 5;
/** This near to the top or the bottom, the tree scrolls. */
const SCROLL_MARGIN = 30;

export interface Drop {
  line: number;
  side: "before" | "inside" | "after";
  isAllowed: boolean;
}

/**
 * Follows a press on a row until its button is let go.
 * @param show hears where the nodes would go
 * @param click is called if the pointer has not moved
 */
export function followPress(
  press: MouseEvent,
  list: HTMLElement,
  model: TreeModel,
  show: (drop: Drop | undefined) => void,
  click: () => void,
): void {
  const ended = new AbortController();
  const options = { signal: ended.signal, capture: true };
  let pointer: MouseEvent | undefined;
  let drop: Drop | undefined;
  const end = (): void => {
    ended.abort();
    show(undefined);
  };
  const follow = (): void => {
    if (ended.signal.aborted || !pointer) return;
    const { top, bottom, left, right } = list.getBoundingClientRect();
    const { clientX: x, clientY: y } = pointer;
    list.scrollTop += (Math.min(y - top - SCROLL_MARGIN, 0) + Math.max(y - bottom + SCROLL_MARGIN, 0)) / 3;
    const isOver = x >= left && x < right && y >= top && y < bottom;
    const target = isOver ? targetAt(model, (y - top + list.scrollTop) / ROW_HEIGHT) : undefined;
    if (target?.line !== drop?.line || target?.side !== drop?.side) {
      drop = target && {
        ...target,
        isAllowed: typeof changeFor(model.file, model.nodes, target, pointer) !== "string",
      };
      show(drop);
    }
    requestAnimationFrame(follow);
  };
  const move = (event: MouseEvent): void => {
    // The button may have been let go outside the page.
    if (event.buttons === 0) return end();
    if (!pointer && Math.hypot(event.x - press.x, event.y - press.y) < START_DISTANCE) return;
    if (!pointer) requestAnimationFrame(follow);
    pointer = event;
  };
  const release = (event: MouseEvent): void => {
    if (pointer) {
      pointer = event;
      follow();
    }
    end();
    const target = drop;
    if (!pointer) click();
    else if (target && !model.isSelected(target.line))
      model.change((file, nodes) => changeFor(file, nodes, target, event));
  };
  addEventListener("mousemove", move, options);
  addEventListener("mouseup", release, options);
  addEventListener("keydown", ({ key }) => key === "Escape" && end(), options);
}

/** @param row counts from 0, and its fraction is how far down that row the pointer is */
function targetAt({ rows, file }: TreeModel, row: number): Omit<Drop, "isAllowed"> | undefined {
  const index = Math.min(Math.floor(row), rows.length - 1);
  const node = file.nodeAt(rows[index]);
  if (!node) return undefined;
  const edge = file.inside(node) ? 0.25 : 0.5;
  const side = row - index < edge ? "before" : row - index < 1 - edge ? "inside" : "after";
  // The gap below an unfolded node is the one above its first child.
  const next = file.nodeAt(rows[index + 1]);
  return side === "after" && next?.parent === node
    ? { line: next.line, side: "before" }
    : { line: node.line, side };
}

/** With Ctrl or Alt held, the nodes are copied. */
function changeFor(
  file: SharpFile,
  nodes: readonly SharpNode[],
  { line, side }: Omit<Drop, "isAllowed">,
  { ctrlKey, altKey }: MouseEvent,
): Change | Refusal {
  const node = file.nodeAt(line);
  const place: Place | undefined = node && file[side](node);
  if (!place || nodes.length === 0) return "misplaced";
  return ctrlKey || altKey ? file.paste(place, file.copy(nodes)) : file.moveTo(nodes, place);
}
