import type { AdjustLaunch } from "../../host/project/launch";
import { t } from "../../l10n";
import type { DebugSetup, Launch, PlayerEvents } from "../../protocol/player";
import type { Remote } from "../../protocol/rpc";
import { parseFlavour } from "../../runtime/catalog/flavours/flavour";
import type { Flavour } from "../../runtime/catalog/types";
import type { RunSettings } from "../../runtime/engine/gameTypes";
import type { ScriptEngineName } from "../../runtime/lua/scriptEngine";
import type { Requests } from "../../runtime/session/requests";

/** An entry of launch.json. What it leaves out comes from the settings. */
export interface LaunchConfiguration {
  path: string;
  flavour?: Flavour;
  engine?: ScriptEngineName;
  seed?: number;
  args?: string[];
  missingAssets?: RunSettings["missingAssets"];
  /** The path of a THlib replay to play. */
  gameReplay?: string;
  /** From the Testing view: the run of a test, in place of the game's own. */
  test?: Partial<Launch>;
  noDebug?: boolean;
}

type StopEvent = "halted" | "state" | "moved";

/** With `keepsFocus`, the editor must show a stop without moving the focus. A stop may come again without it. */
export type TargetListener = Pick<PlayerEvents, "resumed" | "output" | "failure"> & {
  [Name in StopEvent]: (...args: [...Parameters<PlayerEvents[Name]>, keepsFocus?: boolean]) => void;
} & { ended(): void };

/** The player, as the debug adapter needs it. */
export interface DebugTarget {
  /** False if the game cannot run, of which the user has been told. */
  run(path: string, adjust: AdjustLaunch, listener: TargetListener): Promise<boolean>;
  game: Remote<Requests>;
  /** Sets the game going, whether or not the panel was paused. */
  play(): void;
  /** Pauses the panel, between two frames. */
  pause(): void;
  /** Resolves once keys go to the game. Absent for a player that has no keyboard. */
  focus?(): Promise<void>;
  stop(): void;
}

/** @throws Error if launch.json names no flavour that exists */
export function withKnownFlavour(configuration: LaunchConfiguration): LaunchConfiguration {
  if (configuration.flavour === undefined) return configuration;
  const flavour = parseFlavour(configuration.flavour);
  if (!flavour)
    throw new Error(t`The launch configuration names an unknown flavour, '${configuration.flavour}'.`);
  return { ...configuration, flavour };
}

export function configure(given: Launch, configuration: LaunchConfiguration, debug: DebugSetup): Launch {
  const launch = { ...given, ...configuration.test };
  const { settings } = launch;
  const {
    flavour = settings.flavour,
    seed = settings.seed,
    args = settings.args,
    missingAssets = settings.missingAssets,
  } = configuration;
  // Only the compiled engine can stop at a line, so debugging takes it unless told otherwise.
  const engine = configuration.engine ?? (configuration.noDebug ? launch.engine : "compiled");
  const canDebug = engine === "compiled" && !configuration.noDebug;
  return {
    ...launch,
    engine,
    settings: { ...settings, flavour, seed, args, missingAssets },
    debug: canDebug ? debug : undefined,
  };
}
