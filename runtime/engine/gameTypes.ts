import type { Flavour } from "../catalog/types";
import type { ProjectFiles } from "../files/projectFiles";
import type { SaveEntry } from "../files/saves";
import type { CreateScriptEngine } from "../lua/scriptEngine";
import type { Practice } from "../project/thlib/practice";
import type { AssetEvent } from "./assets";
import type { Voice } from "./audio/voice";
import type { DrawList } from "./drawing/drawList";

/** What to run. With the files and each frame's input, this decides the whole run. All of it is text. */
export interface RunSettings {
  /** The path of a single Lua file to run on the core scripts. Absent for a project. */
  sketch?: string;
  flavour: Flavour;
  seed: number;
  /** Appended to `lstg.args`. */
  args: readonly string[];
  /** Lua to run before any script. */
  evalSource?: string;
  missingAssets: "error" | "placeholder";
  /** Native libraries and functions that are to do nothing, beside those that the stand-ins file names. */
  without?: readonly string[];
  /** What earlier runs wrote, which this one finds on its disk. */
  saves?: readonly SaveEntry[];
  /** The THlib mod to start, in place of the launcher. */
  mod?: string;
  practice?: Practice;
  gameReplay?: GameReplay;
  /** For a recording before version 3, when no weak entry was cleared and no finaliser was called. */
  keepsWeakEntries?: boolean;
  /** For a recording before version 4, when Dear ImGui did nothing. */
  hasInertImGui?: boolean;
  /** Present if the game was exported for the web. THlib then runs without its debugging aids. */
  published?: FileChoices;
}

/** Files and folders of a game that its author has chosen to publish, or not to, against the usual rules. */
export interface FileChoices {
  include: readonly string[];
  exclude: readonly string[];
}

/** The settings that let a run get past what it lacks. */
export type FallbackSettings = Partial<Pick<RunSettings, "missingAssets" | "without">>;

/** A `.rep` file for the game's THlib to play. What such a run saves is never kept. */
export interface GameReplay {
  /** The file's name, for messages. */
  name: string;
  /** One byte in each character. */
  contents: string;
}

export interface GameHost {
  files: ProjectFiles;
  createScriptEngine: CreateScriptEngine;
  /** What scripts print, as text with its line ends. */
  print(text: string): void;
  log(level: LogLevel, message: string): void;
  /** Real milliseconds, for the watchdog and for timing frames. No script sees them. */
  now(): number;
  /** Milliseconds of CPU time that the process has used, for the watchdog. A browser cannot tell. */
  cpuTime?(): number;
}

export type LogLevel = "debug" | "info" | "warning" | "error";

/** The outcome of one step. The next step reuses its vertex buffer. */
export interface Frame {
  drawList: DrawList;
  assets: AssetEvent[];
  voices: Voice[];
  /** Present while a text field of the game has the keyboard. */
  wantsText?: boolean;
  /** Whether the game asked to end. */
  quit: boolean;
}

/** For a replay whose output the user has had already. */
export function muted(host: GameHost): GameHost {
  return { ...host, print: () => undefined, log: () => undefined };
}
