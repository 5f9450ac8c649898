import type { TraitTable } from "../../types";

export const LANGUAGE_TRAITS = {
  hasGoto: ["sub<0.21.3", "plus", "explus", "x"],
  /** `utf8` and `string.pack`. */
  hasLua54Libraries: ["sub>=0.18.3", "!evo", "x"],
  /** `lfs.attributes` gives nil for what does not exist. */
  hasStockLfs: ["sub<0.15.7", "evo", "plus", "explus", "x"],
  /** The catalog has every name and parameter, so the editor may report one that it lacks. */
  hasCompleteCatalog: ["sub"],
} satisfies TraitTable;
