import type { TraitTable } from "../../types";

export const FILE_TRAITS = {
  readsConfig: ["sub"],
  /** The engine does not start without its launch script. */
  needsLaunchScript: ["plus"],
  /** A path may differ from its file's in letter case. */
  ignoresCase: ["plus", "explus", "x", "evo"],
} satisfies TraitTable;
