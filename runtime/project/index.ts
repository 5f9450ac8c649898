// Recognises projects from their files, without loading the engine.

export { baseName, directoryOf, joinPath } from "../engine/files/paths";
export { decodeText, encodingOf, parseLooseJson, UNDECODED } from "../engine/files/text";
export { affectsFlavour, type Detection, detectFlavour } from "./flavour";
export type { Folder } from "./scripts";
export { findTarget, looksLikeLuaStg, type Target } from "./target";
export { hasStages, MOD_ENTRY } from "./xMods";
