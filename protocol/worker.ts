import type { Translation } from "../l10n";
import type { Frame } from "../runtime/engine/gameTypes";
import type { InputState } from "../runtime/engine/input/inputState";
import type { OverlayData } from "../runtime/session/inspector/overlayData";
import type { Replay } from "../runtime/session/recording/recording";
import type { Call, Reply } from "./calls";
import type { FileReply, FileRequest } from "./files/remoteFiles";
import type { GameEvent, Launch, Outcome, TimelineState } from "./player";

/** From the page to the worker, which obeys them in order. A worker serves one run at a time. */
export type WorkerCommand =
  | { type: "start"; launch: Launch; translation: Translation }
  /** Plays `count` frames and shows the last. Answered by `stepped`. `spare` is a vertex buffer to use again. */
  | { type: "step"; input: InputState; count: number; spare?: ArrayBuffer }
  /** These files have changed on disk. */
  | { type: "reload"; paths: string[] }
  /** Lets the game run `GameExit`. Answered by `ended`. */
  | { type: "close" }
  /** The same, but at once: only if the game is at hand, and whatever it fails with. */
  | { type: "stop" }
  /** One of the session's `Requests`. */
  | Call;

export type WorkerEvent =
  | { type: "progress"; progress: Progress | undefined }
  | { type: "frame"; frame: Frame; status: GameStatus; scene: OverlayData | undefined }
  | { type: "timeline"; timeline: TimelineState }
  | { type: "ended"; outcome: Outcome; past?: EndedRun }
  | GameEvent;

/** `drop` forgets the run, whatever it is doing. After `dropped`, nothing more comes of it. */
export type ToWorker = WorkerCommand | FileReply | { type: "drop" };
/** `alive` comes every second for as long as the worker's thread is not stuck. */
export type FromWorker =
  WorkerEvent | FileRequest | Reply | { type: "stepped" } | { type: "alive" } | { type: "dropped" };

/** What it takes to save a recording of a run that has ended. */
export interface EndedRun {
  replay: Replay;
  hasDebuggerEdits: boolean;
}

export interface Progress {
  label: string;
  /** 0..1, if known. */
  fraction?: number;
  canCancel?: true;
}

export interface GameStatus {
  frame: number;
  objectCount: number;
  frameRate: number;
  title: string | undefined;
}
