import type { GameHost } from "../engine/gameTypes";

/** For a replay whose output the user has had already. */
export function muted(host: GameHost): GameHost {
  return { ...host, print: () => undefined, log: () => undefined };
}
