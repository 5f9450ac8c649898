import { t } from "../../../l10n";
import type { Game } from "../../engine/game";
import type { InputState } from "../../engine/input/inputState";
import { Hazards } from "../frames/hazards";
import { type ReportedHit, reportPlay } from "../playtest/playReport";
import { FRAMES_PER_SECOND } from "./route";
import type { SearchResult } from "./search";

/** What a route did when it was played again. */
export interface Verdict {
  survived: boolean;
  /** The route's last frame. If it did not survive, no route that was tried got past this one. */
  frames: number;
  /** The smallest gap between the player's hitbox and a hazard. Null if there never was one. */
  clearance: number | null;
  /** The most in any second. */
  keyChanges: number;
  /** Null if the route ended in another way, such as by a hazard within the margin. */
  hit: ReportedHit | null;
}

/** Judges a route as it is played again, without relying on what the search says of it. */
export class Verifier {
  private readonly hazards = new Hazards();
  private clearance = Infinity;
  private hit: ReportedHit | undefined;
  private framesSeen = 0;

  /** @param firstFrame the one before the route's first */
  constructor(
    private readonly result: SearchResult,
    private readonly firstFrame: number,
    private readonly margin: number,
  ) {}

  /** Call after each frame. */
  observe(game: Game): void {
    const { player, canBeHit, wasHit } = game.monitor;
    if (game.frame <= this.firstFrame) return;
    this.framesSeen = game.frame - this.firstFrame;
    if (wasHit) this.hit ??= reportPlay(game).hits.at(-1);
    if (!player || !canBeHit) return;
    this.clearance = Math.min(
      this.clearance,
      this.hazards.read(game, player).clearanceAt(player.x, player.y),
    );
  }

  get verdict(): Verdict {
    const { hit = null, margin, result } = this;
    const clearance = hit ? 0 : Math.max(this.clearance, 0);
    const isComplete = result.outcome === "survived" && this.framesSeen === result.inputs.length;
    return {
      survived: isComplete && !hit && clearance >= margin,
      frames: hit?.frame ?? this.firstFrame + result.inputs.length,
      clearance: clearance === Infinity ? null : Math.floor(clearance * 100) / 100,
      keyChanges: mostKeyChanges(result.inputs),
      hit,
    };
  }
}

export function describeVerdict(
  verdict: Verdict,
  outcome: SearchResult["outcome"],
  firstFrame: number,
): string {
  const { survived, frames, clearance, keyChanges, hit } = verdict;
  if (outcome === "noPlayer")
    return t`The keys moved no player in these frames, so there was nothing to search.`;
  if (outcome === "error") return t`A script failed in frame ${frames}, on a route that was tried.`;
  if (survived && clearance === null)
    return t`Nothing could hit the player in frames ${firstFrame + 1} to ${frames}.`;
  if (survived)
    return t`Found a way through frames ${firstFrame + 1} to ${frames}, and replayed it without a hit. Least clearance: ${clearance ?? 0}. Most key changes in a second: ${keyChanges}.`;
  return [
    t`Found no way through: every route that was tried ends by frame ${frames}.`,
    ...(hit?.file ? [t`The longest is hit by an object from ${`${hit.file}:${hit.line}`}.`] : []),
    t`This is no proof that there is none.`,
  ].join(" ");
}

function mostKeyChanges(inputs: readonly InputState[]): number {
  const changes = [...inputs.keys()].filter(
    (i) => String(inputs[i].keys) !== String(inputs[i - 1]?.keys ?? []),
  );
  let most = 0;
  for (let last = 0, first = 0; last < changes.length; last++) {
    while (changes[first] <= changes[last] - FRAMES_PER_SECOND) first++;
    most = Math.max(most, last - first + 1);
  }
  return most;
}
