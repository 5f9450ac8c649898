/** Ends a move along the timeline that a later one has overtaken. */
export class Cancelled extends Error {
  constructor() {
    super("Cancelled.");
  }
}
