/** Ends a move along the timeline that a later one has overtaken. */
export class Cancelled extends Error {
  constructor() {
    super("Cancelled.");
  }
}

/** Gives nothing for work that was cancelled. */
export function unlessCancelled<Result>(work: Promise<Result>): Promise<Result | undefined> {
  return work.catch((error: unknown) => {
    if (error instanceof Cancelled) return undefined;
    throw error;
  });
}

/**
 * Thrown by `ProjectFiles` for something that the host has yet to fetch. A script cannot wait for it, so
 * the frame is undone, and played again once the file has come.
 */
export class NotFetched extends Error {
  constructor(
    path: string,
    readonly fetch: () => Promise<void>,
  ) {
    super(`'${path}' has not been fetched`);
  }
}
