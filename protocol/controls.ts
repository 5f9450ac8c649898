// What the user can do to the flow of time. Each entry of `CONTROLS` is a command `luastg.NAME`, a method of the
// page's `controls` service, and perhaps a key and a button. The manifest declares the command and its key.

import { t } from "../l10n";
import type { Requests } from "../runtime/session/requests";
import type { FrameRange } from "../runtime/session/timeline/timeline";
import type { Bookmark, PlayerEvents, TimelineState } from "./player";
import type { Remote } from "./rpc";

export const SPEEDS = [1 / 16, 1 / 8, 1 / 4, 1 / 2, 1, 2, 4, 8, 16];
/** How many frames a step takes with Shift held. */
export const LONG_STEP = 10;
/** What a new loop covers, when only its end has been chosen. */
const DEFAULT_LOOP_FRAMES = 180;

/** The run in the page, as the controls act on it. */
export interface Playback {
  isPaused: boolean;
  speed: number;
  /** The start of a loop that has no end yet. */
  loopStart: number | undefined;
  /** Sorted by frame. */
  bookmarks: readonly Bookmark[];
  readonly host: PlayerEvents;
  readonly timeline: TimelineState;
  /** Whether the debugger holds the game in the middle of a frame. */
  readonly isHalted: boolean;
  readonly game: Remote<Requests>;
  /** Plays this many frames, with the keys that are held now. */
  step(count: number): void;
  /** Ends any replay that is under way. */
  cancel(): Promise<void>;
}

export interface Control {
  run(playback: Playback, ...args: never[]): unknown;
  /** With Alt. The page handles it, and the manifest binds it for when an editor has the focus. */
  key?: string;
  /** The key needs no Alt while the game is paused. */
  isKeyBareWhilePaused?: true;
  button?: ControlButton;
  /** The game's keys are wanted next, so the game gets the focus. */
  focusesGame?: true;
  /** The command takes a number, as from a key binding, and otherwise asks for it. */
  argument?: { prompt(): string } & ({ form: RegExp } | { choices: { label: string; value: number }[] });
  /** No command is made from this entry. */
  isInternal?: true;
  /** `lstg play` has no button or key for it. */
  needsEditor?: true;
}

export interface ControlButton {
  id: string;
  place: "beforeTrack" | "afterTrack" | "overGame" | "inProgress";
  label: () => string;
  hint?: () => string;
  /** SVG paths, of which the style sheet may show one at a time. Without any, the button shows its label. */
  icons?: string[];
  /** The control's argument when Shift is held. */
  withShift?: number;
}

/** Buttons appear in this order. */
export const CONTROLS = {
  stepBackFrame: {
    run: (playback, count?: number) => step(playback, -(count ?? 1)),
    key: ",",
    isKeyBareWhilePaused: true,
    button: {
      id: "step-back",
      place: "beforeTrack",
      label: () => t`Step back`,
      hint: () => t`Step back (Alt+,); with Shift, 10 frames`,
      icons: ["M4 3.5v9M12 3.5v9L6 8z"],
      withShift: LONG_STEP,
    },
  },
  togglePause: {
    run(playback) {
      playback.isPaused = !playback.isPaused && !playback.isHalted;
      return playback.isHalted && playback.game.resume(null);
    },
    key: "p",
    focusesGame: true,
    button: {
      id: "toggle-pause",
      place: "beforeTrack",
      label: () => t`Pause`,
      icons: ["M5.5 3.5v9M10.5 3.5v9", "M4.5 3v10l8-5z"],
    },
  },
  stepFrame: {
    run: (playback, count?: number) => step(playback, count ?? 1),
    key: ".",
    isKeyBareWhilePaused: true,
    button: {
      id: "step",
      place: "beforeTrack",
      label: () => t`Step`,
      hint: () => t`Step (Alt+.); with Shift, 10 frames`,
      icons: ["M12 3.5v9M4 3.5v9L10 8z"],
      withShift: LONG_STEP,
    },
  },
  pause: { run: (playback) => paused(playback) },
  play: { run: (playback) => (playback.isPaused = false) },
  stepFrames: {
    run: step,
    argument: { prompt: () => t`How many frames? A negative number steps back.`, form: /^-?[1-9]\d*$/ },
  },
  goToFrame: {
    run: (playback, frame: number) => paused(playback).game.goTo(frame),
    argument: { prompt: () => t`Which frame? The first is 1.`, form: /^[1-9]\d*$/ },
  },
  cancel: {
    run: (playback) => paused(playback).cancel(),
    isInternal: true,
    button: { id: "cancel", place: "inProgress", label: () => t`Cancel` },
  },
  takeOver: {
    run(playback) {
      playback.isPaused = false;
      playback.loopStart = undefined;
      playback.bookmarks = playback.bookmarks.filter(({ frame }) => frame <= playback.timeline.frame);
      return playback.game.takeOver();
    },
    focusesGame: true,
    button: {
      id: "take-over",
      place: "overGame",
      label: () => t`Take over`,
      hint: () => t`Drop the recorded keys after this frame, and play on from here`,
    },
  },

  setSpeed: {
    run: setSpeed,
    argument: {
      prompt: () => t`Speed of the game`,
      choices: SPEEDS.map((value) => ({ label: speedLabel(value), value })),
    },
  },
  faster: { run: (playback) => setSpeed(playback, playback.speed * 2), key: "=" },
  slower: { run: (playback) => setSpeed(playback, playback.speed / 2), key: "-" },

  setLoop: { run: setLoop, isInternal: true },
  loopFromHere: {
    run: (playback) => setLoop(playback, { from: playback.timeline.frame }),
    key: "i",
    button: {
      id: "loop-from",
      place: "afterTrack",
      label: () => t`Loop from this frame`,
      hint: () => `${t`Loop from this frame`} (Alt+I)`,
      icons: ["M7 3H4v10h3M7.5 8H13l-2-2M13 8l-2 2"],
    },
  },
  loopToHere: {
    run: (playback) => setLoop(playback, { to: playback.timeline.frame }),
    key: "o",
    button: {
      id: "loop-to",
      place: "afterTrack",
      label: () => t`Loop to this frame`,
      hint: () => `${t`Loop to this frame`} (Alt+O)`,
      icons: ["M9 3h3v10H9M3 8h5.5l-2-2M8.5 8l-2 2"],
    },
  },
  toggleLoop: {
    run: (playback) =>
      playback.timeline.loop
        ? playback.game.setLoop(null)
        : setLoop(playback, { to: playback.timeline.frame }),
    key: "l",
    button: {
      id: "loop",
      place: "afterTrack",
      label: () => t`Loop`,
      hint: () => t`Loop the last 180 frames, or end the loop (Alt+L)`,
      icons: ["M2.5 8.5V7A2.5 2.5 0 0 1 5 4.5h8l-2-2M13.5 7.5V9a2.5 2.5 0 0 1-2.5 2.5H3l2 2"],
    },
  },

  // The extension keeps the bookmarks, and has its own commands of these two names.
  addBookmark: {
    run: (playback) => paused(playback).host.addBookmark(),
    key: "m",
    isInternal: true,
    needsEditor: true,
    button: {
      id: "add-bookmark",
      place: "afterTrack",
      label: () => t`Add a bookmark`,
      hint: () => `${t`Add a bookmark`} (Alt+M)`,
      icons: ["M4 2.5h8v11l-4-3-4 3zM8 4.7v3.2M6.4 6.3h3.2"],
    },
  },
  goToBookmark: {
    run: (playback) => paused(playback).host.chooseBookmark(),
    isInternal: true,
    needsEditor: true,
    button: {
      id: "go-to-bookmark",
      place: "afterTrack",
      label: () => t`Go to a bookmark`,
      icons: ["M2.5 3h5v10L5 10.8 2.5 13zM10.5 4h3M10.5 8h3M10.5 12h3"],
    },
  },
  showBookmark: { run: showBookmark, isInternal: true },
  previousBookmark: {
    run: (playback) =>
      showBookmark(
        playback,
        playback.bookmarks.findLast(({ frame }) => frame < playback.timeline.frame),
      ),
    key: "j",
    needsEditor: true,
  },
  nextBookmark: {
    run: (playback) =>
      showBookmark(
        playback,
        playback.bookmarks.find(({ frame }) => frame > playback.timeline.frame),
      ),
    key: "k",
    needsEditor: true,
  },
} satisfies Record<string, Control>;

export type ControlName = keyof typeof CONTROLS;

export type Controls = {
  [Name in ControlName]: (typeof CONTROLS)[Name]["run"] extends (
    playback: Playback,
    ...args: infer Args
  ) => unknown
    ? (...args: Args) => void
    : never;
};

export const ALL_CONTROLS = Object.entries(CONTROLS) as [ControlName, Control][];

export function speedLabel(speed: number): string {
  return speed < 1 ? `1/${1 / speed}×` : `${speed}×`;
}

function paused(playback: Playback): Playback {
  playback.isPaused = true;
  return playback;
}

/** Back, if the count is negative. */
function step(playback: Playback, count: number): Promise<void> | undefined {
  return count < 0 ? paused(playback).game.goBack(-count) : void paused(playback).step(count);
}

function setSpeed(playback: Playback, speed: number): void {
  if (SPEEDS.includes(speed)) playback.speed = speed;
}

/** An end that is not given stays where it is, if it can. A start at the run's last frame waits for its end. */
function setLoop(playback: Playback, ends: Partial<FrameRange>): Promise<void> {
  const { loop, length } = playback.timeline;
  const start = loop?.from ?? playback.loopStart ?? Infinity;
  const to = ends.to ?? (loop && loop.to > (ends.from ?? 0) ? loop.to : length);
  const from = ends.from ?? (start < to ? start : Math.max(1, to - DEFAULT_LOOP_FRAMES));
  playback.loopStart = from >= to && ends.to === undefined ? from : undefined;
  return playback.game.setLoop(from < to ? { from, to } : null);
}

/** A loop that does not hold the bookmark ends, as playing on would leave the bookmark at once. */
async function showBookmark(playback: Playback, bookmark: Bookmark | undefined): Promise<void> {
  if (!bookmark) return;
  const { game, timeline } = paused(playback);
  const { frame, loop = timeline.loop } = bookmark;
  await Promise.all([
    game.setLoop(loop && loop.from <= frame && frame <= loop.to ? loop : null),
    game.goTo(frame),
  ]);
}
