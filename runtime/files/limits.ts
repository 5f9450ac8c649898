// What a game's files may not exceed. docs/reference/limits.md lists them.

/** The largest texture that Direct3D 11 can make. */
export const MAX_SIDE = 16384;

export const MEGABYTE = 2 ** 20;
/** Just under the longest string. */
export const MAX_FILE_MEGABYTES = 500;
/** The panel's host unpacks every file of a pack to describe it. */
export const MAX_PACK_MEGABYTES = 4096;
export const MAX_CONFIG_BYTES = MEGABYTE;
/** Twice what Windows allows by default. */
export const MAX_PATH_LENGTH = 520;
/** Saves travel with every run and recording, so a runaway log must meet a full disk. */
export const MAX_SAVED_MEGABYTES = 64;
export const MAX_SAVED_ENTRIES = 10_000;
