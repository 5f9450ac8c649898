/** Functions of LuaSTG Sub that this engine lacks, by full name. Calling one raises an error that says so. */
export const ABSENT_FUNCTIONS: readonly string[] = [];
