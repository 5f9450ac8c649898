import type { TraitTable } from "../../types";

export const ENGINE_TRAITS = {
  /** A blend mode that does not exist is an error, and not `mul+alpha`. */
  rejectsUnknownBlend: ["sub<0.21.3", "plus", "explus"],
  /** Drawing a sprite that does not exist is only logged, and so is `Renderer.setTexture` of no texture. */
  skipsMissingSprites: ["sub<0.20.1"],
  /** The same for the texture of `RenderTexture`. */
  skipsMissingTextures: ["sub<0.18.5"],
  /** Drawing outside `BeginScene` and `EndScene` is no error. */
  drawsOutsideScene: ["sub<0.20.0", "plus", "explus"],
  /** `RenderClear` puts its colour on a render target as it is, without multiplying it by its alpha. */
  clearsWithStraightAlpha: ["sub<0.21.103", "plus", "explus"],
  /** On the canvas, `RenderClear` and post effects change only what is in the viewport, as in Direct3D 9. */
  coversOnlyViewport: ["plus", "explus"],
  /** `SetPerspective` takes a field of view that is negative, or π or more. */
  acceptsAnyFov: ["sub<0.21.110", "plus", "explus"],
  /** `SetPerspective` takes any near and far distances. */
  acceptsAnyDepths: ["sub<0.17.3", "plus", "explus"],
  /** `PostEffect` cannot set variables by name. */
  lacksNamedEffects: ["sub<0.20.9"],
  /** `LoadAnimation` takes no list of sprites. */
  lacksListAnimations: ["sub<0.21.101"],
  /** A colour's hue runs to 360 and not to 100, and two colours multiply and divide as bytes, not as fractions. */
  hasEarlyColors: ["sub<0.18.0"],
  /** The centre of an `lstg.Sprite` is measured from the corner of its texture, and not of its rectangle. */
  centresSpritesOnTexture: ["sub<0.21.127"],
  /** `lstg.Sprite.create` puts the bottom edge at `x + height`. */
  misplacesSpriteBottom: ["sub<0.21.126"],
  /** `LoadTTF` takes the name of an installed font in place of a path. */
  findsSystemFonts: ["sub<0.21.116", "plus", "explus", "!evo"],
  /**
   * A frame's commands for a sound are merged: the loudest `PlaySound` counts, and `StopSound` keeps the position,
   * so that `ResumeSound` goes on from it.
   */
  mergesSoundCommands: ["sub>=0.19.1<0.21.107"],
  /** A sound that has ended is still `playing`. */
  missesSoundEnd: ["sub>=0.19.1<0.21.14"],
  /** `PauseMusic` and `ResumeMusic` act on stopped music too. */
  resumesStoppedMusic: ["sub<0.21.106", "plus", "explus"],
  /** A volume reads back as it was set, even outside 0 to 1. */
  keepsAnyVolume: ["sub<0.21.113"],
  /** `cjson.encode` follows `__len` and `__index`. */
  encodesJsonProxies: ["sub>=0.21.108"],
  /** `cjson.decode` reads a number with no point or exponent as a 64-bit integer. */
  decodesJsonIntegers: ["sub>=0.21.108"],
  /** `cjson._VERSION` is 2.1.0.11, and not 2.1.0.10. */
  hasNewerJson: ["sub>=0.20.15"],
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
  /**
   * There is no scissor and no depth range, depths from -1 are seen, a perspective's up vector is turned half
   * a circle about the y axis, and two blend modes differ.
   */
  drawsWithOpenGl: ["evo"],
  /** Post effects are written in GLSL, and not in HLSL. */
  hasGlslEffects: ["evo"],
  /** A colour's bytes run r, g, b, a. Where a number is copied into them, it reads as `0xAABBGGRR`. */
  storesColorsAsRgba: ["evo"],
} satisfies TraitTable;
