import type { ObjectLabel } from "../../../runtime/session/inspector/outline";
import { element } from "../../common/elements";
import { showNameTag } from "./nameTag";

/** By `KeyboardEvent.code`: how far each key goes through the objects, oldest first. */
const DIRECTIONS: Partial<Record<string, number>> = { BracketLeft: -1, BracketRight: 1 };
/** How many objects it passes with Shift held. */
const LONG_STRIDE = 10;

interface SelectionListener {
  isStill(): boolean;
  /** Selects the object that is this many after the selection. */
  move(by: number): Promise<ObjectLabel | undefined>;
}

/** Lets the keyboard select in a game that stands still. The game hears nothing of it. */
export function listenForSelectionKeys(listener: SelectionListener): void {
  let moves = Promise.resolve();
  const onKey = (event: KeyboardEvent): void => {
    const direction = DIRECTIONS[event.code];
    if (!direction || event.ctrlKey || event.metaKey || event.altKey || !listener.isStill()) return;
    event.preventDefault();
    event.stopPropagation();
    // Each press goes on from where the one before it ended.
    moves = moves.then(async () =>
      showNameTag(await listener.move(direction * (event.shiftKey ? LONG_STRIDE : 1))),
    );
  };
  element("stage").addEventListener("keydown", onKey, { capture: true });
}
