const TILE = "figure";

/**
 * Makes each grid of tiles one stop of Tab, as a game may have thousands. The arrows, Home and End move within
 * it, and Enter or Space presses what is on the tile.
 */
export function listenForTileKeys(grid: HTMLElement): void {
  const tiles = [...grid.querySelectorAll<HTMLElement>(TILE)];
  const makeStop = (stop: EventTarget | null): void => {
    for (const tile of tiles) tile.tabIndex = tile === stop ? 0 : -1;
  };
  makeStop(tiles[0]);
  grid.addEventListener("focusin", ({ target }) => makeStop((target as Element).closest(TILE)));
  grid.addEventListener("keydown", (event) => {
    const index = tiles.indexOf(event.target as HTMLElement);
    if (index < 0) return;
    const columns = getComputedStyle(grid).gridTemplateColumns.split(" ").length;
    const goals: Partial<Record<string, number>> = {
      ArrowLeft: index - 1,
      ArrowRight: index + 1,
      ArrowUp: index - columns,
      ArrowDown: Math.min(index + columns, tiles.length - 1),
      Home: 0,
      End: tiles.length - 1,
    };
    const goal = goals[event.key];
    if (goal !== undefined) tiles[goal]?.focus();
    else if (event.key === "Enter" || event.key === " ") tiles[index].querySelector("button")?.click();
    else return;
    event.preventDefault();
  });
}
