import type { TraitTable } from "../../types";

export const ENGINE_TRAITS = {
  /** `SetFPS` works only before the first frame. */
  fixesFrameRate: ["plus"],
  /** Functions take a resource or a render mode wherever they take its name, and games make their own modes. */
  hasResourceObjects: ["x"],
} satisfies TraitTable;
