import { type DrawList, texturesReadBy } from "../../runtime/engine/drawing/drawList";

/**
 * Whether a list may go undrawn when `next` follows it. A render target keeps its pixels, so one that
 * the list draws on must be cleared by the next before anything else is done with it.
 */
export function canSkip(list: DrawList, next: DrawList): boolean {
  const pending = new Set(
    list.commands.flatMap((command) => (command.kind === "target" && command.target?.color) || []),
  );
  let target: number | undefined;
  for (const command of next.commands) {
    if (pending.size === 0) break;
    if (command.kind === "target") target = command.target?.color;
    else if (command.kind === "clear") pending.delete(target ?? NaN);
    else if (texturesReadBy(command).some((id) => pending.has(id))) return false;
  }
  return pending.size === 0;
}
