// Recognises projects from their files, without loading the engine.

export { parseLooseJson } from "../engine/files/text";
export { detectFlavour, FLAVOUR_NAMES } from "./flavour";
export type { Folder } from "./scripts";
export { findTarget, looksLikeLuaStg, type Target } from "./target";
