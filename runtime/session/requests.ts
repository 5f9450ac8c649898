import type { FallbackSettings } from "../engine/gameTypes";
import type { Breakpoint } from "./debugger/breakpoints";
import type { Stop } from "./debugger/stop";
import type { Watch } from "./debugger/watches";
import { dodgeRequests } from "./dodge/dodgeRequests";
import type { GameDebugger } from "./gameDebugger";
import { inspectionRequests } from "./inspector/inspection";
import type { Session } from "./session";
import { assignment, type Edit } from "./timeline/edits";
import type { FrameRange } from "./timeline/timeline";

/** What a page or an editor can ask of a session, from another thread. Arguments and answers are plain JSON. */
export type Requests = ReturnType<typeof requestsOf>;

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- this is what defines the type
export function requestsOf(session: Session) {
  const { timeline } = session;
  const debug = (): GameDebugger => session.requireDebugger();
  /** The statement that the game is stopped at, or else the end of the frame displayed. */
  const atStop = <Result>(use: (stop: Stop) => Result): Promise<Result> =>
    session.look((game) => use(debug().stopOf(game)));
  return {
    goTo: (frame: number) => session.goTo(frame),
    goBack: (count: number) => session.goBack(count),
    cancel: () => session.cancel(),
    relax: (changes: FallbackSettings) => session.relax(changes),
    takeOver: () => session.takeOver(),
    setLoop: (range: FrameRange | null) => session.setLoop(range ?? undefined),
    plot: (columns: number) => timeline.statistics.plot(timeline.length, columns),
    /** Those after the ones that the caller has, unless the timeline has been revised since. */
    events: (revision: number, count: number) => ({
      revision: timeline.revision,
      events: timeline.events.from(revision === timeline.revision ? count : 0),
    }),
    stateHash: () => session.look((game) => game.stateHash()),
    record: () => session.record(),
    capturePreset: () => session.capturePreset(),
    hasDebuggerEdits: () => (timeline.runInputs.debuggerEdits?.count ?? 0) > 0,
    edit: (serial: number, lua: string) => session.edit(serial, lua),
    assign: async (serial: number, path: string, source: string) =>
      session.edit(serial, assignment(path, source)),
    edits: () => timeline.runInputs.edits.toSorted((a, b) => a.frame - b.frame),
    removeEdit: (edit: Edit) => session.removeEdit(edit),
    ...inspectionRequests(session, session.inspection),
    ...dodgeRequests(session),

    setBreakpoints: (file: string, breakpoints: Breakpoint[]) => debug().setBreakpoints(file, breakpoints),
    setWatches: (watches: Watch[]) => debug().setWatches(watches),
    setStopsAtErrors: (stops: boolean) => void (debug().stopsAtErrors = stops),
    pause: () => debug().pause(),
    resume: (target: "in" | "over" | "out" | null) => debug().resume(target ?? undefined),
    // The answer must not wait for the move, which ends only when the game goes on from its next stop.
    stepBack: (unit: "statement" | "stop") => void session.stepBack(unit),
    stack: () => debug().stack(),
    chunkText: (chunkId: number) => debug().textOf(chunkId),
    scopes: async (level: number | null) =>
      level === null ? atStop((stop) => stop.scopes(undefined)) : debug().stop.scopes(level),
    // The game may have left the frame displayed, to look at others.
    variables: (reference: number) => session.look(() => debug().stop.variables(reference)),
    setVariable: (reference: number, name: string, source: string) =>
      debug().stop.setVariable(reference, name, source),
    evaluate: async (source: string, level: number | null, isWatch: boolean) =>
      level === null
        ? atStop((stop) => stop.evaluate(source, undefined, isWatch))
        : debug().stop.evaluate(source, level, isWatch),
    watchFor: (reference: number, name: string) => debug().stop.watchFor(reference, name),
  };
}
