// What the player and its host say to each other. The hosts are the VS Code panel and `lstg play`.
// Commands and events are plain JSON. This file is free of DOM and Node, since both sides import it.

import type { Game } from "../runtime/engine/game";
import type { LogLevel, RunSettings } from "../runtime/engine/gameTypes";
import type { InputState } from "../runtime/engine/input/inputState";
import type { StackEntry } from "../runtime/lua/errors";
import type { ScriptEngineName } from "../runtime/lua/scriptEngine";
import type { FileService } from "./files/fileService";

/** The host, as the player sees it. */
export interface PlayerHost {
  files: FileService;
  /** Whether the `open` event does anything. */
  canOpenFiles: boolean;
  listen(listener: (command: HostCommand) => void): void;
  send(event: PlayerEvent): void;
}

export type HostCommand =
  /** Replaces the current run, whose picture stays until the new one has its first. */
  { type: "run"; launch: Launch } | { type: "stop" } | { type: "setVisible"; visible: boolean };

export interface Launch {
  /** What to call the game. */
  name: string;
  engine: ScriptEngineName;
  settings: RunSettings;
  /** Played at full speed in place of the keyboard and mouse. The run ends with them, and sends its picture. */
  inputs?: InputState[];
}

export type PlayerEvent =
  /** The page has loaded, and waits for `run`. */
  | { type: "ready" }
  /** The user asks for `run` again. */
  | { type: "restart" }
  | { type: "open"; position: SourcePosition }
  | { type: "state"; state: "loading" | "running" | "paused" }
  | { type: "output"; entries: OutputEntry[] }
  | { type: "resources"; names: ResourceNames }
  /** `picture` is a PNG in base 64. */
  | { type: "ended"; outcome: Outcome; picture?: string };

export type RunState = "loading" | "running" | "paused" | "ended";

export type Outcome =
  /** The user stopped the game. */
  | { reason: "stopped" }
  /** The game asked to end, or the launch's inputs ran out. */
  | { reason: "finished"; frame: number; stateHash: string }
  | { reason: "failed"; failure: Failure };

export interface Failure {
  message: string;
  /** Innermost first. Empty if no script is at fault. */
  stack: readonly StackEntry[];
  position?: SourcePosition;
}

export interface SourcePosition {
  /** A path in the project. */
  file: string;
  /** From 1. */
  line: number;
}

export interface OutputEntry {
  /** Absent for what scripts print, which has its own line ends. */
  level?: LogLevel;
  text: string;
}

export type ResourceNames = ReturnType<Game["resourceNames"]>;
