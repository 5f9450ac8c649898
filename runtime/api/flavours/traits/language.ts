import type { TraitTable } from "../../types";

export const LANGUAGE_TRAITS = {
  hasGoto: ["plus", "explus", "x"],
  /** `utf8` and `string.pack`. */
  hasLua54Libraries: ["sub"],
  /** `lfs.attributes` gives nil for what does not exist. */
  hasStockLfs: ["plus", "explus", "x"],
  /** The catalog has every name and parameter, so the editor may report one that it lacks. */
  hasCompleteCatalog: ["sub"],
} satisfies TraitTable;
