// The services at each end of the player's connection to a host.

import type { Requests } from "../runtime/session/requests";
import type { Controls } from "./controls";
import type { Exporter } from "./export";
import type { FileTransfer } from "./files/fileService";
import type {
  DodgeCommands,
  Launch,
  OverlayCommands,
  PlayerCommands,
  PlayerEvents,
  Recorder,
} from "./player";
import type { TuningHost, TuningPage } from "./tuning";

/** The page. */
export interface PageServices {
  player: PlayerCommands;
  controls: Controls;
  overlay: OverlayCommands;
  tuning: TuningPage;
  exporter: Exporter;
  dodge: DodgeCommands;
  recorder: Recorder;
  /** Passed on to the worker. */
  game: Requests;
  focus: {
    /** The panel has become the active editor, or has ceased to be. */
    setActive(isActive: boolean): void;
  };
}

/** Whether keys go to the page, and whether one that would repeat is down. */
export type KeyboardState = "elsewhere" | "released" | "held";

/** The extension. */
export interface PanelServices {
  events: PlayerEvents;
  files: FileTransfer;
  tuning: TuningHost;
  panel: {
    /** The page has loaded, and waits for `run`. */
    ready(): void;
    restart(): void;
    keyboard(state: KeyboardState): void;
  };
}

/** `lstg play`. It serves the contents of files as plain HTTP bodies. */
export interface ServerServices {
  events: PlayerEvents;
  files: Omit<FileTransfer, "read" | "digests" | "spectrogram">;
  server: { launch(): Launch };
}
