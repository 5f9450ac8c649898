// What the player's page and its host offer each other. The hosts are the VS Code panel and `lstg play`.
// Apart from the contents of files, arguments and answers are plain JSON.

import type { Game } from "../runtime/engine/game";
import type { LogLevel, RunSettings } from "../runtime/engine/gameTypes";
import type { InputState } from "../runtime/engine/input/inputState";
import type { SaveChange } from "../runtime/files/saves";
import type { Advice, SourceLine, StackEntry } from "../runtime/lua/errors";
import type { ScriptEngineName } from "../runtime/lua/scriptEngine";
import type { Breakpoint } from "../runtime/session/debugger/breakpoints";
import type { StopReason } from "../runtime/session/gameDebugger";
import type { Recording, Replay } from "../runtime/session/recording/recording";
import type { ReplayVerdict } from "../runtime/session/recording/replayVerdict";
import type { FrameRange } from "../runtime/session/timeline/timeline";
import type { Layer } from "./overlayLayers";

export interface PlayerCommands {
  /** Replaces the current run. */
  run(launch: Launch): void;
  /** Lets the current run call `GameExit`, before a `run` that is to find what it saves. It resolves after the last save. */
  exit(): Promise<void>;
  stop(): void;
  /** These files have changed: plays the run again with them, to the same frame. It resolves when that is shown. */
  reload(paths: string[]): Promise<void>;
  setBookmarks(bookmarks: Bookmark[]): void;
  setVisible(isVisible: boolean): void;
  /** The reply shows that the page is still there. */
  ping(): void;
}

export interface OverlayCommands {
  toggle(layer: Layer): void;
  select(serial: number | undefined): void;
  /** The editor's cursor is on this line. */
  lightUp(line: SourceLine | undefined): void;
}

export interface DodgeCommands {
  findWayThrough(): void;
  mapSafeSpots(): void;
}

export interface Recorder {
  /** The run so far, at once. It rejects if the run has ended. */
  runSoFar(): Promise<RunSoFar>;
  /** This replays the run, and also works once it has ended. */
  record(): Promise<Recording>;
  /** Whether the debugger has changed the run, which a recording leaves out. */
  hasDebuggerEdits(): Promise<boolean>;
}

export interface RunSoFar extends Replay {
  /** The launch's name. */
  title: string;
  settings: RunSettings;
  /** The displayed frame. */
  frame: number;
  loop?: FrameRange;
}

/** A named frame of the current run. */
export interface Bookmark {
  name: string;
  frame: number;
  /** The loop that it was made in. */
  loop?: FrameRange;
}

/** The events that begin in the worker. */
export interface GameEvents {
  output(entries: OutputEntry[]): void;
  /** Every name that the game has loaded, within a second of a change. */
  resources(names: ResourceNames): void;
  /** A THlib replay has ended; or, with no verdict, a reload has put its end ahead again. */
  replayVerdict(name: string, verdict: ReplayVerdict | undefined): void;
  /** The game wrote to its disk, which the host may keep for the next run. */
  saved(changes: SaveChange[]): void;
  /** The run starts again with changed files, and so does its output. */
  reloading(): void;
  /** The debugger holds the game in the middle of a frame. */
  halted(stop: StopReason): void;
  resumed(): void;
}

export interface PlayerEvents extends GameEvents {
  state(state: Exclude<RunState, "ended">): void;
  /** The displayed frame has changed. While the game plays, this comes a few times a second. */
  moved(frame: number, length: number): void;
  /** The displayed error has changed. The run is still there to rewind and reload. */
  failure(failure: Failure | undefined): void;
  /** @param screenshot a PNG in base 64, if the launch had `inputs` */
  ended(outcome: Outcome, screenshot?: string): void;
  /** An object has been selected, by a click or by the host; or none. */
  selected(serial: number | undefined): void;
  /** Something that the user should not miss, and that the output has too. */
  notice(text: string): void;

  // What the user asks for in the page, and only the editor can do.
  open(position: SourceLine): void;
  /** A card or stage has failed, and the user wants to make a preset by going through the menus. */
  setUp(): void;
  /** The project is to go on without this library or function. */
  goWithout(name: string): void;
  chooseFlavour(): void;
  addBookmark(): void;
  chooseBookmark(): void;
}

export interface Launch {
  /** What to call the game. */
  name: string;
  engine: ScriptEngineName;
  settings: RunSettings;
  /** Played at full speed in place of the keyboard and mouse. The run ends with them, and sends a screenshot. */
  inputs?: InputState[];
  /** A past to start with: it plays back, and the user may take over. */
  replay?: Replay;
  /** Those that lie in `replay`. */
  bookmarks?: Bookmark[];
  /** The run goes there, and pauses. */
  startsAt?: Bookmark;
  historyMegabytes?: number;
  /** Present to run under the debugger. */
  debug?: DebugSetup;
  /** For Compare's page: the runs to play side by side. */
  variants?: Variant[];
}

/** One run of a comparison, and how its settings differ from the launch's. */
export interface Variant {
  name: string;
  settings: Partial<RunSettings>;
}

export interface DebugSetup {
  /** By file. */
  breakpoints: [string, Breakpoint[]][];
  stopsAtErrors: boolean;
}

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
