// What each view asks of the game, given its last report. This file is free of DOM.

import type { SubjectState, ViewHost } from "../../protocol/inspector";
import type { Remote } from "../../protocol/rpc";
import type { ObjectReport, Row } from "../../runtime/session/inspector/objectReport";
import type { Profile } from "../../runtime/session/inspector/profiler";
import type { ResourceEntry } from "../../runtime/session/inspector/resourceList";
import type { Edit } from "../../runtime/session/timeline/edits";

/** Long enough to even out the browser's coarse clock, and to read the figures. */
const MS_BETWEEN_LIVE_PROFILES = 1000;

type Game = Remote<ViewHost["game"]>;

export interface SelectionReport {
  edits: readonly Edit[];
  /** The selection, if the object does not exist at this frame. */
  absent?: { serial: number; frame: number };
  /** The object that was found last, which is the selection if `isFound`. */
  seen?: {
    object: ObjectReport;
    frame: number;
    /** Its values by path, at the frame that was displayed before. */
    before?: ReadonlyMap<string, string>;
  };
  isFound?: true;
}

export async function reportOnSelection(
  game: Game,
  { isRunning, selection }: SubjectState,
  openPaths: string[],
  { seen }: Partial<SelectionReport> = {},
): Promise<SelectionReport> {
  const edits = isRunning ? await game.edits() : [];
  if (!isRunning || selection === undefined) return { edits, seen };
  const { frame, object } = await game.inspect(selection, openPaths);
  if (!object) return { edits, seen, absent: { serial: selection, frame } };
  if (seen?.object.serial !== selection) return { edits, seen: { object, frame }, isFound: true };
  const { properties, members } = seen.object;
  const before = seen.frame === frame ? seen.before : new Map(textsOf([...properties, ...members]));
  return { edits, seen: { object, frame, before }, isFound: true };
}

function textsOf(rows: readonly Row[]): [string, string][] {
  return rows.flatMap(({ path, text, children = [] }) => [[path, text], ...textsOf(children)]);
}

export interface ResourcesReport {
  /** The same array for as long as its contents are the same, since thousands of tiles are slow to draw. */
  entries: ResourceEntry[];
  load: number;
  resourceChanges: number;
}

export async function reportOnResources(
  game: Game,
  { isRunning, isPlaying, load, resourceChanges }: SubjectState,
  last?: ResourcesReport,
): Promise<ResourcesReport | undefined> {
  if (!isRunning) return undefined;
  if (isPlaying && last?.load === load && last.resourceChanges === resourceChanges) return last;
  const entries = await game.listResources();
  const isSame = last && JSON.stringify(entries) === JSON.stringify(last.entries);
  return { entries: isSame ? last.entries : entries, load, resourceChanges };
}

export interface ProfileReport {
  profile: Profile | null | undefined;
  /** When the figures of a game that plays were asked for. */
  askedAt?: number;
  /** The load and frame that the figures of a paused game are for. */
  pausedAt?: string;
}

/** Of the last second while the game plays, and else of the frames before this one. */
export async function reportOnProfile(
  game: Game,
  { isRunning, isPlaying, load, frame }: SubjectState,
  last?: ProfileReport,
): Promise<ProfileReport | undefined> {
  if (!isRunning) return undefined;
  if (isPlaying) {
    const askedAt = performance.now();
    if (askedAt - (last?.askedAt ?? -Infinity) < MS_BETWEEN_LIVE_PROFILES) return last;
    return { askedAt, profile: (await game.profileLive(true)) ?? last?.profile };
  }
  const pausedAt = `${load} ${frame}`;
  return last?.pausedAt === pausedAt ? last : { pausedAt, profile: await game.profile() };
}
