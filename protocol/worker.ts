// What the player's page and its worker offer each other.

import type { Translation } from "../l10n";
import type { Frame } from "../runtime/engine/gameTypes";
import type { InputState } from "../runtime/engine/input/inputState";
import type { OverlayData } from "../runtime/session/inspector/overlayData";
import type { Replay } from "../runtime/session/recording/recording";
import type { Requests } from "../runtime/session/requests";
import type { FileTransfer } from "./files/fileService";
import type { Failure, GameEvents, Launch, Outcome, TimelineState } from "./player";

/** The worker. It serves one run at a time, on a connection that lasts as long as that run. */
export interface WorkerServices {
  run: RunCommands;
  game: Requests;
}

/** They take effect in order. */
export interface RunCommands {
  start(launch: Launch, translation: Translation): void;
  /** Plays `count` frames and shows the last. */
  step(input: InputState, count: number): Promise<void>;
  /** @returns the syntax error, if one of these changed files holds the reload back */
  reload(paths: string[]): Promise<Failure | undefined>;
  /** Absent once the run has ended. */
  past(): Promise<RunPast | undefined>;
  /** Lets the game run `GameExit`, and ends the run. */
  close(): void;
  /** The same, but at once: only if the game is at hand, and whatever it fails with. */
  stop(): void;
}

/** The page, as its worker sees it. */
export interface RunServices {
  events: RunEvents;
  files: FileTransfer;
  /** A worker that was made from a blob cannot fetch what lies beside its script. */
  libraries: { imgui(): Promise<Uint8Array> };
}

export interface RunEvents extends GameEvents {
  progress(progress: Progress | undefined): void;
  timeline(timeline: TimelineState): void;
  ended(outcome: Outcome, past?: RunPast): void;
  /** It comes every second for as long as the worker's thread is not stuck. */
  alive(): void;
}

/** The worker, on a second connection that lasts as long as it does. */
export interface PoolServices {
  worker: {
    /** Forgets the run, whatever it is doing. After the reply, nothing more comes of it. */
    drop(): void;
  };
}

/** Frames bypass the connections, so that their vertices are transferred and not copied. */
export interface WorkerMessage {
  /** To the page. */
  frame?: SentFrame;
  /** To the worker: the vertex buffer of a frame that the page has finished with. */
  spare?: ArrayBuffer;
  /** A message of the run's connection. */
  rpc?: object;
  /** A message of the pool's connection. */
  pool?: object;
}

export interface SentFrame {
  frame: Frame;
  status: GameStatus;
  scene?: OverlayData;
  /** From the worker of an exported game: this frame's value for each part of a recording's checks. */
  checks?: Record<string, number>;
}

/** What it takes to play a run again. */
export interface RunPast {
  replay: Replay;
  hasDebuggerEdits: boolean;
}

export interface Progress {
  label: string;
  /** 0..1, if known. */
  fraction?: number;
  canCancel?: true;
  /** The worker's thread is blocked until a file has come, however long that takes. */
  isDownload?: true;
}

export interface GameStatus {
  frame: number;
  objectCount: number;
  frameRate: number;
  title: string | undefined;
}
