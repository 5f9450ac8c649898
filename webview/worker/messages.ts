import type { Frame } from "../../runtime/engine/gameTypes";
import type { InputState } from "../../runtime/engine/input/inputState";
import type { FileReply, FileRequest } from "../files/remoteFiles";
import type { Launch, Outcome, OutputEntry, ResourceNames } from "../protocol";

/** From the page to the worker, which obeys them in order. A worker serves one run. */
export type WorkerCommand =
  | { type: "start"; launch: Launch }
  /** Answered by one `frame`. `spare` is the vertex buffer of an earlier one, to be used again. */
  | { type: "step"; input: InputState; spare?: ArrayBuffer }
  /** Lets the game run `GameExit`. Answered by `ended`. */
  | { type: "close" };

export type WorkerEvent =
  | { type: "progress"; progress: Progress }
  | { type: "frame"; frame: Frame; status: GameStatus }
  | { type: "output"; entries: OutputEntry[] }
  | { type: "resources"; names: ResourceNames }
  | { type: "ended"; outcome: Outcome };

export type ToWorker = WorkerCommand | FileReply;
export type FromWorker = WorkerEvent | FileRequest;

export interface Progress {
  label: string;
  /** 0..1, if known. */
  fraction?: number;
}

export interface GameStatus {
  frame: number;
  objectCount: number;
  frameRate: number;
  title: string | undefined;
}
