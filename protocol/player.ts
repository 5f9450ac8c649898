// What the player and its host say to each other. The hosts are the VS Code panel and `lstg play`.
// Commands and events are plain JSON. This file is free of DOM and Node, since both sides import it.

import type { Game } from "../runtime/engine/game";
import type { LogLevel, RunSettings } from "../runtime/engine/gameTypes";
import type { InputState } from "../runtime/engine/input/inputState";
import type { SaveChange } from "../runtime/files/saves";
import type { Advice, SourceLine, StackEntry } from "../runtime/lua/errors";
import type { ScriptEngineName } from "../runtime/lua/scriptEngine";
import type { Breakpoint } from "../runtime/session/debugger/breakpoints";
import type { StopReason } from "../runtime/session/gameDebugger";
import type { Replay } from "../runtime/session/recording/recording";
import type { ReplayVerdict } from "../runtime/session/recording/replayVerdict";
import type { FrameRange } from "../runtime/session/timeline/timeline";
import type { Call, Reply } from "./calls";
import type { FileService } from "./files/fileService";
import type { Layer } from "./overlayLayers";

/** The host, as the player sees it. */
export interface PlayerHost {
  files: FileService;
  /** Whether the host is the editor, where alone events such as `open` and `goWithout` do anything. */
  canOpenFiles: boolean;
  listen(listener: (command: HostCommand) => void): void;
  send(event: PlayerEvent): void;
}

export type HostCommand =
  /** Replaces the current run, and takes its picture away. */
  | { type: "run"; launch: Launch }
  | { type: "stop" }
  /** Asks whether the page is still there. */
  | { type: "ping" }
  /** Lets the current run call `GameExit`, to make way for a `run` that is to find what it saves. */
  | { type: "exit" }
  | { type: "setVisible"; visible: boolean }
  | { type: "control"; control: Control }
  | { type: "overlay"; command: OverlayCommand }
  /** These files have changed: play the run again with them, to the same frame. */
  | { type: "reload"; paths: string[] }
  /** One of the session's `Requests`. */
  | Call;

/** From the extension: whether the panel has become the active editor, or has ceased to be. */
export interface ActivityMessage {
  type: "setActive";
  isActive: boolean;
}

/** To the extension: whether keys go to the page, and whether one that would repeat is down. */
export interface KeyboardMessage {
  type: "keyboard";
  state: "elsewhere" | "released" | "held";
}

/** What the user can do to the flow of time, from the panel or by a command. */
export type Control =
  | { action: "pause" | "play" | "togglePause" | "faster" | "slower" | "takeOver" | "cancel" }
  /** Back, if negative. */
  | { action: "step"; count: number }
  | { action: "goTo"; frame: number }
  | { action: "setSpeed"; speed: number }
  | { action: "setLoop"; from?: number; to?: number }
  | { action: "loopFromHere" | "loopToHere" | "toggleLoop" };

export type OverlayCommand =
  | { action: "toggle"; layer: Layer }
  | { action: "select"; serial?: number }
  /** The editor's cursor is on this line. */
  | { action: "lightUp"; line?: SourceLine };

export const SPEEDS = [1 / 16, 1 / 8, 1 / 4, 1 / 2, 1, 2, 4, 8, 16];

export function speedLabel(speed: number): string {
  return speed < 1 ? `1/${1 / speed}×` : `${speed}×`;
}

export interface Launch {
  /** What to call the game. */
  name: string;
  engine: ScriptEngineName;
  settings: RunSettings;
  /** Played at full speed in place of the keyboard and mouse. The run ends with them, and sends its picture. */
  inputs?: InputState[];
  /** A past to start with: it plays back, and the user may take over. */
  replay?: Replay;
  historyMegabytes?: number;
  /** Present to run under the debugger. */
  debug?: DebugSetup;
}

export interface DebugSetup {
  /** By file. */
  breakpoints: [string, Breakpoint[]][];
  stopsAtErrors: boolean;
}

export type PlayerEvent =
  /** The page has loaded, and waits for `run`. */
  | { type: "ready" }
  | { type: "pong" }
  /** The user asks for `run` again. */
  | { type: "restart" }
  /** A card or stage has failed, and the user wants to make a preset by going through the menus. */
  | { type: "setUp" }
  | { type: "open"; position: SourceLine }
  /** The user chooses that the project go on without this library or function. Only the editor keeps that. */
  | { type: "goWithout"; name: string }
  /** The user asks to run the game as another engine. */
  | { type: "chooseFlavour" }
  /** An object has been selected, by a click or by the host; or none. */
  | { type: "selected"; serial?: number }
  /** Something that the user should not miss, and that the output has too. */
  | { type: "notice"; text: string }
  | { type: "state"; state: Exclude<RunState, "ended"> }
  /** The frame on show has changed. While the game plays, this comes a few times a second. */
  | { type: "moved"; frame: number; length: number }
  /** The error on show has changed. The run is still there to rewind and reload. */
  | { type: "failure"; failure?: Failure }
  | Exclude<GameEvent, { type: "reloadRefused" }>
  | Reply
  /** The answer to `exit`. The last of the saves has been sent. */
  | { type: "exited" }
  /** `picture` is a PNG in base 64. */
  | { type: "ended"; outcome: Outcome; picture?: string };

/** What the worker has to tell. */
export type GameEvent =
  | { type: "output"; entries: OutputEntry[] }
  | { type: "resources"; names: ResourceNames }
  /** A THlib replay has ended; or, with no verdict, a reload has put its end ahead again. */
  | { type: "replayVerdict"; name: string; verdict?: ReplayVerdict }
  /** The game wrote to its disk, which the host may keep for the next run. */
  | { type: "saved"; changes: SaveChange[] }
  /** The run starts again with changed files, and so does its output. */
  | { type: "reloading" }
  /** The syntax error that held a reload back, or none once one has gone through. */
  | { type: "reloadRefused"; failure?: Failure }
  /** The debugger holds the game in the middle of a frame. */
  | ({ type: "halted" } & StopReason)
  | { type: "resumed" };

/** `failed` is at the last frame before an error. */
export type RunState = "loading" | "running" | "paused" | "failed" | "ended";

export interface TimelineState {
  frame: number;
  /** The last frame that has been played. */
  length: number;
  loop?: FrameRange;
  /** What the next frame fails with. */
  failure?: Failure;
  /** What the user should be told, once. */
  notices?: string[];
  /** Present when a reload has given the selected object another serial, or with none, has lost it. */
  reselected?: { serial?: number };
}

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
  position?: SourceLine;
  advice?: Advice;
}

export interface OutputEntry {
  /** Absent for what scripts print, which has its own line ends. */
  level?: LogLevel;
  text: string;
}

export type ResourceNames = ReturnType<Game["resourceNames"]>;
