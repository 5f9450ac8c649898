import { toText } from "../files/bytes";
import { BadFile, CUT_SHORT, Reader } from "../files/reader";

export const REPLAY_EXTENSION = "rep";
/** An hour of the largest known format takes 3 MB. */
export const MAX_REPLAY_MEGABYTES = 16;

/** What a `.rep` file of THlib says, apart from its keys. */
export interface ReplayFile {
  version: number;
  /** In most games, the name of the mod. */
  gameName: string;
  userName: string;
  /** Whether the player reached the end of the last stage of a whole game. */
  isCleared: boolean;
  stages: RecordedStage[];
}

export interface RecordedStage {
  name: string;
  /** The fields of `lstg.var` as the stage starts. Empty if they are not in JSON. */
  variables: Record<string, unknown>;
  /** At the end of the stage. */
  score: number;
  /** False if the game saved the file before it left the stage, as THlib notes the score only then. */
  hasScore: boolean;
  seed: number;
  /** In seconds since 1970. */
  date: number;
  player: string;
  /** Nearly every game records one input for each frame. */
  inputs: number;
}

/** Games change the format and keep its version. */
interface Layout {
  hasClearedFlag: boolean;
  hasDuration: boolean;
  /** Version 2 states the size of its inputs. */
  bytesPerInput: number;
}

const SIGNATURE = "STGR";
const NEWEST_VERSION = 2;
const MAX_BYTES_PER_INPUT = 16;
/** Until THlib leaves a stage, the field of its duration holds the date of its start. */
const SECONDS_IN_A_YEAR = 365 * 24 * 3600;

/** THlib's own comes first. */
const LAYOUTS: Layout[] = Array.from({ length: MAX_BYTES_PER_INPUT }, (_, i) => i + 1).flatMap(
  (bytesPerInput) =>
    [true, false].flatMap((hasClearedFlag) =>
      [true, false].map((hasDuration) => ({ hasClearedFlag, hasDuration, bytesPerInput })),
    ),
);

/**
 * Takes the first layout that accounts for every byte.
 * @throws BadFile
 */
export function parseReplayFile(bytes: Uint8Array): ReplayFile {
  let firstProblem: unknown;
  for (const layout of LAYOUTS) {
    try {
      return readReplay(new Cursor(bytes), layout);
    } catch (error) {
      if (!(error instanceof BadFile)) throw error;
      firstProblem ??= error;
    }
  }
  throw firstProblem;
}

export function isReplayFile(bytes: Uint8Array): boolean {
  return new Reader(bytes).has(SIGNATURE, 0);
}

/** Whether two names differ at most in letter case, and in a version number at the end, such as "_v1.02a". */
export function isSameGame(name: string, other: string): boolean {
  const stem = (text: string): string =>
    text.toLowerCase().replace(/[\s_-](v|ver\.? ?)?\d[\d.]{0,16}[a-z]?$/, "");
  return stem(name) === stem(other);
}

export function totalInputs(stages: readonly { inputs: number }[]): number {
  return stages.reduce((sum, { inputs }) => sum + inputs, 0);
}

function readReplay(cursor: Cursor, layout: Layout): ReplayFile {
  cursor.skip(SIGNATURE.length);
  const version = cursor.u16();
  if (version < 1 || version > NEWEST_VERSION)
    throw new BadFile(`its format has version ${version}, and only 1 and ${NEWEST_VERSION} are known`);
  const gameName = cursor.text(cursor.u16());
  cursor.skip(2); // The game's version, which THlib leaves at 1.
  const isCleared = layout.hasClearedFlag && cursor.u16() === 1;
  cursor.skip(cursor.u32());
  const userName = cursor.text(cursor.u16());
  cursor.skip(cursor.u32());
  const stages = Array.from({ length: cursor.u16() }, () => readStage(cursor, version, layout));
  if (stages.length === 0) throw new BadFile("it has no stages");
  if (cursor.remaining > 0) throw new BadFile("it goes on after its last stage");
  return { version, gameName, userName, isCleared, stages };
}

function readStage(cursor: Cursor, version: number, { hasDuration, bytesPerInput }: Layout): RecordedStage {
  const name = cursor.text(cursor.u16());
  const variables = parseVariables(cursor.text(cursor.u32()));
  const score = cursor.u32() * 2 ** 32 + cursor.u32();
  const seed = cursor.u32();
  const seconds = hasDuration ? cursor.f32() : 0;
  const date = cursor.u32();
  const player = cursor.text(cursor.u16());
  const inputs = cursor.u32();
  const size = version === 1 ? inputs * bytesPerInput : cursor.u32();
  if (size < inputs) throw new BadFile(CUT_SHORT);
  cursor.skip(size);
  return {
    name,
    variables,
    score,
    hasScore: score > 0 || seconds < SECONDS_IN_A_YEAR,
    seed,
    date,
    player,
    inputs,
  };
}

function parseVariables(json: string): Record<string, unknown> {
  try {
    return Object(JSON.parse(json));
  } catch {
    // It is the game that must understand them.
    return {};
  }
}

/** Reads little-endian fields in order. */
class Cursor {
  private readonly reader: Reader;
  private position = 0;

  constructor(bytes: Uint8Array) {
    this.reader = new Reader(bytes);
  }

  get remaining(): number {
    return this.reader.size - this.position;
  }

  /** Gives where the skipped bytes start. */
  skip(length: number): number {
    if (length > this.remaining) throw new BadFile(CUT_SHORT);
    return (this.position += length) - length;
  }

  u16(): number {
    return this.reader.view(this.skip(2), 2).getUint16(0, true);
  }

  u32(): number {
    return this.reader.view(this.skip(4), 4).getUint32(0, true);
  }

  f32(): number {
    return this.reader.view(this.skip(4), 4).getFloat32(0, true);
  }

  text(length: number): string {
    return toText(this.reader.text(this.skip(length), length));
  }
}
