import type { TraitTable } from "../../types";

export const OBJECT_TRAITS = {
  /** An object's table holds the engine's data at the indices 3 and 4, besides 1 and 2. */
  hasNativeItem: ["sub"],
  /** `img = nil` releases the image, and is no error. */
  releasesImage: ["sub", "explus", "x"],
  /** `xclass` and `RegisterClasses`, and the properties that go with them. */
  hasExtendedClasses: ["x"],
} satisfies TraitTable;
