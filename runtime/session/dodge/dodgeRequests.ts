import { t } from "../../../l10n";
import type { Game } from "../../engine/game";
import type { InputState } from "../../engine/input/inputState";
import { ScriptError } from "../../lua/errors";
import { unlessCancelled } from "../errors";
import type { Timeline, YieldPoint } from "../timeline/timeline";
import { Branch, type Span } from "./branch";
import { type HeatMap, SafeSpots } from "./heatMap";
import { MAX_SPAN_FRAMES } from "./route";
import { DEFAULT_TRIES, findRoute, type SearchOptions, type SearchResult } from "./search";
import { describeVerdict, type Verdict, Verifier } from "./verdict";

const SPAN_ENDS = ["capture", "timeout", "defeat", "stageEnd"];

interface DodgedSession {
  readonly timeline: Timeline;
  look<Result>(view: (game: Game) => Result): Promise<Result>;
  explore<Result>(
    frame: number,
    work: (game: Game, yieldPoint: YieldPoint) => Promise<Result>,
  ): Promise<Result>;
  replaceInputs(frame: number, inputs: readonly InputState[]): Promise<void>;
}

/** Which frames to examine, and what counts as a hit. */
export interface DodgeQuery {
  /** Whether to go back to the start of the card, if the frame displayed is in one. */
  isWholeCard: boolean;
  /** How many, if no card ends them. */
  frames: number;
  margin: number;
}

type SearchChoices = Partial<Omit<SearchOptions, "margin">>;

export interface FoundRoute extends Verdict {
  text: string;
  /** The route's keys follow this frame. */
  from: number;
  /** Absent if there is no route to show. Otherwise, whether it would replace keys or edits of the user's. */
  replacesInput?: boolean;
}

/** Searches a session's run. What it finds holds until the run changes. */
class Dodging {
  private route: { from: number; inputs: InputState[]; revision: number } | undefined;
  /** The input of the route that was last made part of the run, as JSON. It is not the user's. */
  private playedRoute: { from: number; changes: string } | undefined;
  private survey: { spots: SafeSpots; from: number; span: Span; revision: number } | undefined;

  constructor(private readonly session: DodgedSession) {}

  async findRoute(query: DodgeQuery, choices: SearchChoices): Promise<FoundRoute> {
    const { margin } = query;
    const { maxKeyChanges = Infinity, shoots = false, tries = DEFAULT_TRIES } = choices;
    const { from, span } = await this.spanOf(query);
    return this.session.explore(from, async (game, yieldPoint) => {
      const branch = new Branch(game, span, yieldPoint);
      const result = await findRoute(branch, { margin, maxKeyChanges, shoots, tries });
      const verdict = await replay(branch, result, margin);
      this.route = { from, inputs: result.inputs, revision: this.session.timeline.revision };
      return {
        ...verdict,
        text: describeVerdict(verdict, result.outcome, from),
        from,
        replacesInput: result.outcome === "noPlayer" ? undefined : this.hasOwnInputAfter(from),
      };
    });
  }

  async playRoute(): Promise<void> {
    const { session, route } = this;
    if (route?.revision !== session.timeline.revision) throw new Error(t`The run has changed. Search again.`);
    const { from, inputs } = route;
    await session.replaceInputs(from, inputs);
    this.playedRoute = { from, changes: this.keysAfter(from) };
  }

  async mapThreats(query: DodgeQuery): Promise<HeatMap> {
    const { from, span } = await this.spanOf(query);
    return this.session.explore(from, async (game, yieldPoint) => {
      const spots = await SafeSpots.survey(new Branch(game, span, yieldPoint), query.margin);
      if (!spots)
        throw new Error(t`The keys moved no player in these frames, so there was nothing to search.`);
      this.survey = { spots, from, span, revision: this.session.timeline.revision };
      return spots.map;
    });
  }

  async confirmSafeSpot(): Promise<HeatMap> {
    const { session, survey } = this;
    if (!survey) throw new Error(t`The run has changed. Search again.`);
    return session.explore(survey.from, async (game, yieldPoint) => {
      if (survey.revision !== session.timeline.revision)
        throw new Error(t`The run has changed. Search again.`);
      await survey.spots.confirmNext(new Branch(game, survey.span, yieldPoint));
      return survey.spots.map;
    });
  }

  private spanOf({ isWholeCard, frames }: DodgeQuery): Promise<{ from: number; span: Span }> {
    return this.session.look(({ monitor, world, frame, replayPlayback }) => {
      if (replayPlayback) throw new Error(t`A THlib replay takes no keys. Run its card or stage instead.`);
      if (frame === 0) throw new Error(t`The game has not played a frame yet.`);
      const cardStart =
        monitor.cards.currentBeganAt ?? (world.practice?.card === undefined ? undefined : monitor.beganAt);
      const from = isWholeCard ? (cardStart ?? frame) : frame;
      const isOver = ({ monitor: { events, cards }, frame: now }: Game): boolean =>
        events.some((event) => event.frame > from && SPAN_ENDS.includes(event.kind)) ||
        (now >= from + frames && cards.currentBeganAt === undefined);
      return { from, span: { lastFrame: from + MAX_SPAN_FRAMES, isOver } };
    });
  }

  private hasOwnInputAfter(frame: number): boolean {
    const { inputs, edits, debuggerEdits } = this.session.timeline.runInputs;
    const { playedRoute } = this;
    const isRoute =
      playedRoute && playedRoute.from <= frame && playedRoute.changes === this.keysAfter(playedRoute.from);
    const hasKeys = [
      inputs.at(frame + 1),
      ...inputs.changes.filter((change) => change.frame > frame).map(({ input }) => input),
    ].some(isPressed);
    const hasEdits = edits.some((edit) => edit.frame > frame) || (debuggerEdits?.count ?? 0) > 0;
    return frame < inputs.length && ((hasKeys && !isRoute) || hasEdits);
  }

  /** The frames after this one in which something is pressed anew, as text to compare. */
  private keysAfter(frame: number): string {
    const { changes } = this.session.timeline.runInputs.inputs;
    return JSON.stringify(changes.filter((change) => change.frame > frame && isPressed(change.input)));
  }
}

function isPressed({ keys, gamepads }: InputState): boolean {
  return keys.length > 0 || gamepads !== undefined;
}

/** Plays the route straight from the span's first frame. */
function replay(branch: Branch, result: SearchResult, margin: number): Promise<Verdict> {
  const { game, firstFrame } = branch;
  return branch.withFiles(async () => {
    const verifier = new Verifier(result, firstFrame, margin);
    await branch.goTo(firstFrame);
    try {
      for (const input of result.inputs) {
        await branch.step(input);
        verifier.observe(game);
      }
    } catch (error) {
      if (!(error instanceof ScriptError)) throw error;
    }
    return verifier.verdict;
  });
}

/** The part of `Requests` that asks whether a run can be dodged. Those that are cancelled give nothing. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- this is what defines the type
export function dodgeRequests(session: DodgedSession) {
  const dodging = new Dodging(session);
  return {
    findRoute: (query: DodgeQuery, choices: SearchChoices) =>
      unlessCancelled(dodging.findRoute(query, choices)),
    /** Makes the route that was found the run's input, and goes to its start. */
    playRoute: () => dodging.playRoute(),
    mapThreats: (query: DodgeQuery) => unlessCancelled(dodging.mapThreats(query)),
    confirmSafeSpot: () => unlessCancelled(dodging.confirmSafeSpot()),
  };
}
