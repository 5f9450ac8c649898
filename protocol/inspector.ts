// What the pages in the side bar and the extension say to each other. This file is free of DOM and Node.

import type { SourceLine } from "../runtime/lua/errors";
import type { Requests } from "../runtime/session/requests";
import type { Call, Reply } from "./calls";

export const VIEWS = ["inspector", "resources", "profile"] as const;
export type ViewName = (typeof VIEWS)[number];

/** The Lua of each action on an object. Recordings store it. */
export const ACTIONS = {
  delete: "lstg.Del(self)",
  kill: "lstg.Kill(self)",
  suspend: "suspend(true)",
  resume: "suspend(false)",
} as const;

export interface SubjectState {
  /** Whether there is a game that has a frame to show. */
  isRunning: boolean;
  isPlaying: boolean;
  frame: number;
  length: number;
  selection?: number;
  /** Changes when the game starts again, with files that may differ. */
  load: number;
  resourceChanges: number;
}

export type ChangeRequest = "edit" | "assign" | "removeEdit";

/** What a `Call` from a page can name. */
export interface ViewServices {
  ask(request: keyof Requests, ...args: unknown[]): Promise<unknown>;
  /** Asks for a change of the run, after which the views and the overlay are drawn again. */
  change(request: ChangeRequest, ...args: unknown[]): Promise<void>;
  select(serial: number): void;
  goTo(frame: number): void;
  open(position: SourceLine): Promise<void>;
  readAsset(id: number): Promise<Uint8Array | null>;
}

export type FromView = { type: "ready" } | Call;
/** A state comes whenever the game may look different, even if the state itself does not. */
export type ToView = { type: "state"; state: SubjectState; isVisible: boolean } | Reply;
