import type { TraitTable } from "../../types";

export const FILE_TRAITS = {
  /** config.json has sections such as `graphics_system`. */
  readsConfig: ["sub>=0.21.19"],
  /** config.json has such sections inside `initialize`. */
  readsNestedConfig: ["sub>=0.21.17<0.21.19"],
  /** Without a launch script, `canvas_width` and `canvas_height` of config.json give the canvas size. */
  readsCanvasConfig: ["sub>=0.20.2<0.21.17"],
  /** Without a launch script, `width` and `height` of config.json give the canvas size. */
  readsDisplayConfig: ["sub<0.20.2"],
  /** Arguments such as `--timing.frame_rate=30` override config.json. */
  readsOptions: ["sub>=0.21.119"],
  /** `launch.lua` runs if there is no `launch`. */
  acceptsLaunchLua: ["sub>=0.21.116"],
  /** `launch.lua` runs even if there is a `launch`. */
  prefersLaunchLua: ["flux"],
  /** The engine does not start without its launch script. */
  needsLaunchScript: ["plus"],
  /** A path may differ from its file's in letter case. */
  ignoresCase: ["sub<0.18.8", "plus", "explus", "x", "evo"],
  /** So may the name of a packed file. The last builds of ExPlus are strict, but most of its games rely on this. */
  ignoresCaseInPacks: ["plus", "explus"],
  /**
   * The newest pack is searched first, and each search path is tried in the packs and on disk before the next.
   * Otherwise the oldest pack is first, and any packed file beats any loose one.
   */
  searchesNewestPackFirst: ["sub<0.21.104", "plus", "explus"],
  /**
   * A path is tried as it is, and then after each search path, oldest first and with no slash added. Adding a
   * search path again makes it the newest.
   */
  searchesBarePathFirst: ["sub<0.21.101", "explus"],
  /** An `lstg.Archive` is empty once its pack is unloaded. */
  invalidatesArchives: ["sub<0.21.104", "explus"],
  /** A pack of higher priority is searched first. */
  hasPackPriorities: ["explus"],
  /** `package.path` lacks `?/init.lua`. */
  lacksInitModules: ["sub<0.20.5"],
  /** `package.path` has `src/?.lua`. */
  hasSrcModules: ["sub<0.21.103"],
  /** `package.path` repeats its templates after `.\`, and `package.cpath` is not empty. */
  hasWindowsModulePaths: ["sub<0.21.105"],
  /** `lfs.dir` gives paths, and not names. */
  listsWholePaths: ["sub>=0.15.7<0.19.7"],
} satisfies TraitTable;
