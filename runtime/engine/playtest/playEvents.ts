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
export interface Bullet {
  serial: number;
  classId: number;
  /** Where it was made, as an index into `ScriptEngine.traces`. */
  trace: number;
  /** The name of its sprite, as a Lua string. */
  image: string | undefined;
}

export interface CardEnd {
  frame: number;
  /** `defeat` is any other end: that of a non-spell, or of a spell card after a miss or a bomb. */
  kind: "capture" | "timeout" | "defeat";
  /** As text. Empty for a non-spell. */
  card: string;
}
