// What the pages in the side bar and the extension offer each other.

import type { SourceLine } from "../runtime/lua/errors";
import type { Requests } from "../runtime/session/requests";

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

export interface ViewState extends SubjectState {
  isVisible: boolean;
}

export interface ViewPage {
  view: {
    /** Called whenever the game may look different, even if the state itself does not. */
    show(state: ViewState): void;
  };
}

export interface ViewHost {
  /** After an edit, the views and the overlay are drawn again. */
  game: Pick<
    Requests,
    "inspect" | "listResources" | "profile" | "profileLive" | "edits" | "edit" | "assign" | "removeEdit"
  >;
  editor: {
    ready(): void;
    select(serial: number): void;
    goTo(frame: number): void;
    open(position: SourceLine): Promise<void>;
    readAsset(id: number): Promise<Uint8Array | null>;
  };
}
