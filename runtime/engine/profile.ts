import type { Flavour } from "../api/types";

/** Everything in which the flavours differ. */
export interface Profile {
  name: string;
  version: readonly [number, number, number];
  hasGoto: boolean;
  /** `utf8` and `string.pack`. */
  hasLua54Libraries: boolean;
  /** The first that exists runs before the entry script. */
  launchScripts: readonly string[];
  entryScripts: readonly string[];
  /** What `BoundCheck` passes to `del`. */
  boundsReason: string | undefined;
}

export const PROFILES: Partial<Record<Flavour, Profile>> = {
  sub: {
    name: "LuaSTG Sub",
    version: [0, 21, 129],
    hasGoto: false,
    hasLua54Libraries: true,
    launchScripts: ["launch", "launch.lua"],
    entryScripts: ["core.lua", "main.lua", "src/main.lua"],
    boundsReason: "luastg:leave_world_border",
  },
};
