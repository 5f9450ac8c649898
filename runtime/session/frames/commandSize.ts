/** A generous guess at what V8 takes for a draw command. */
export const BYTES_PER_COMMAND = 200;
