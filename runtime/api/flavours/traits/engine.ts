import type { TraitTable } from "../../types";

export const ENGINE_TRAITS = {
  /** `SetFPS` works only before the first frame. */
  fixesFrameRate: ["plus"],
  /** Functions take a resource or a render mode wherever they take its name, and games make their own modes. */
  hasResourceObjects: ["x"],
  /** It has `os.execute` and `io.popen`. */
  startsPrograms: ["sub<0.21.114", "plus", "explus", "x"],
  /** Its version's name ends in `-beta`. */
  isBeta: ["sub<0.19.0"],
  /** Meshes come of `MeshData` alone, and `RenderMesh` does not make their texture repeat. */
  hasOnlyMeshData: ["sub<0.21.100"],
  /** Post effects are written in GLSL, and not in HLSL. */
  hasGlslEffects: ["evo"],
  /** A colour's bytes run r, g, b, a. Where a number is copied into them, it reads as `0xAABBGGRR`. */
  storesColorsAsRgba: ["evo"],
} satisfies TraitTable;
