// What a script may not exceed. Past these, V8 would end the process or all but stop.

/** The longest string that every host can make. */
export const MAX_STRING_LENGTH = 0x1fffffe8;
export const STRING_TOO_LONG = "not enough memory (a string is limited to 512 MB)";
export const MAX_ITEMS = 1 << 26;
/** Of a table's string keys, and of its other keys. */
export const MAX_KEYS = 1 << 22;
export const TOO_MANY_ITEMS = "table overflow (a list is limited to 67 million items)";
export const TOO_MANY_KEYS = "table overflow (a table is limited to 4 million keys beside its list)";
export const MAX_SOURCE_LENGTH = 10 << 20;
