import { BadFile } from "../../files/reader";
import { HostError } from "../../lua/errors";

/** Turns a `BadFile` into a Lua error that starts with `failure`. */
export function explainFailure<Result>(failure: string, load: () => Result): Result {
  try {
    return load();
  } catch (error) {
    throw error instanceof BadFile ? new HostError(`${failure}: ${error.message}.`) : error;
  }
}

export function withFontErrors<Result>(path: string, read: () => Result): Result {
  return explainFailure(`can't load font from file '${path}'`, read);
}
