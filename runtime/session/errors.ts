/** Ends a move along the timeline that a later one has overtaken. */
export class Cancelled extends Error {
  constructor() {
    super("Cancelled.");
  }
}

/**
 * Thrown by `ProjectFiles` for something that the host has yet to fetch. A script cannot wait for it, so
 * the game is dropped, and a new one is brought to the same point once it has come.
 */
export class NotFetched extends Error {
  constructor(
    path: string,
    readonly fetch: () => Promise<void>,
  ) {
    super(`'${path}' has not been fetched`);
  }
}
