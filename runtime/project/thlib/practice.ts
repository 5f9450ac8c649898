import type { CallId, SceneKind } from "./calls";

/** A THlib card or stage to start at. */
export type Practice = (CalledScene | NamedScene) & PracticeChoices;

/** The scene that a call in a script makes. It is found again after the script is edited. */
export interface CalledScene {
  file: string;
  scene: CallId;
  /** Which one, if the call makes several. */
  id?: string;
}

export interface NamedScene {
  kind: SceneKind;
  /** An id, a name or `FILE:LINE`. */
  query: string;
}

export interface PracticeChoices {
  /** Whether to run all the cards of a card's boss. */
  wholeBoss?: boolean;
  /** The name of a stage group. */
  difficulty?: string;
  /** The name of a class. Absent for the preset's player, or else the mod's own, or else the game's first. */
  player?: string;
  power?: number;
  invincible: boolean;
  /** Whether the last life comes back each time that it is lost, so that the game is never over. */
  hasEndlessLives?: boolean;
  /** What the menus that are passed over would have set. */
  preset?: Preset;
  /** Lua to run just before it starts, after the preset is applied. */
  setup?: string;
  /** A recording of that version set no difficulty, opened no debugger's menu, and found fewer bosses and players. */
  isOfVersion1?: boolean;
  /** Recordings before version 3 did not run the `init` of the menu that THlib's debuggers open with. */
  skipsDebuggerMenu?: boolean;
  /** Before version 4, an invincible player still died when a script said so. */
  onlySetsCheat?: boolean;
}

export interface Preset {
  /** For messages. */
  file: string;
  text: string;
}
