import { defineFields } from "../../state/layouts";
import type { GameObject } from "../objects/gameObject";

/** What happened to the player, a card or a stage in one frame. It never changes. */
export type PlayEvent = Hit | CardEnd | { frame: number; kind: "gameOver" | "stageEnd" };

export interface Hit {
  frame: number;
  kind: "hit";
  /** Where the player was. */
  x: number;
  y: number;
  /** Absent if no object did it, as when a stage's task takes a life. */
  bullet: Bullet | undefined;
}

/** Any object that hit the player, so also a laser or an enemy. */
export class Bullet {
  readonly serial: number;
  readonly classId: number;
  /** Where it was made, as an index into `ScriptEngine.traces`. */
  readonly trace: number;
  /** The name of its sprite, as a Lua string. */
  readonly image: string | undefined;

  constructor({ serial, classId, trace, image }: GameObject) {
    this.serial = serial;
    this.classId = classId;
    this.trace = trace;
    this.image = image?.name;
  }
}

// The number of a trace depends on what was played before a restore.
defineFields(Bullet, { unhashed: ["trace"] });

export interface CardEnd {
  frame: number;
  /** `defeat` is any other end: that of a non-spell, or of a spell card after a miss or a bomb. */
  kind: "capture" | "timeout" | "defeat";
  /** As text. Empty for a non-spell. */
  card: string;
}
