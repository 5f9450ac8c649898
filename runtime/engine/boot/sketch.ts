import { ScriptError } from "../../lua/errors";

/** Takes the place of `startProject` for a single file. */
export function startSketch(path: string): void {
  throw new ScriptError(
    `${path} is not part of a LuaSTG project, and single files cannot run yet.`,
    [],
    undefined,
  );
}
