import { CONTROLS, type Control, type ControlName, type Controls } from "../../protocol/controls";
import { toFailure } from "../../protocol/output";
import type { Bookmark, Failure, Launch, PlayerCommands, RunState } from "../../protocol/player";
import { serviceOf } from "../../protocol/rpc";
import type { FallbackSettings } from "../../runtime/engine/gameTypes";
import { AudioOutput } from "../audio/audioOutput";
import { loadWorkerScript } from "../common/workerScript";
import { Renderer } from "../renderer/renderer";
import { DodgeBar } from "./dodge/dodgeBar";
import { exporterOf, screenshotOf } from "./export/exporter";
import type { PlayerHost } from "./hosts/playerHost";
import { InputDevices } from "./input/inputDevices";
import { Overlay } from "./overlay/overlay";
import { type PlayerServices, RunLoop } from "./runLoop";
import { TuningBar } from "./tuning/tuningBar";
import { bindControls } from "./ui/controlBindings";
import { offersFor, showFailure } from "./ui/failureView";
import { PlayerView } from "./ui/playerView";
import { TimelineBar } from "./ui/timelineBar";
import { WorkerPool } from "./workerPool";

const MS_BETWEEN_MOVE_REPORTS = 250;

/** Brings the page to life. It then plays whatever the host tells it to. */
export async function startPlayer(host: PlayerHost): Promise<void> {
  const view = new PlayerView(host);
  try {
    // Making the renderer holds this thread, so the worker gets its start first.
    const workers = new WorkerPool(await loadWorkerScript());
    const renderer = await Renderer.create(view.canvas);
    host.page.player = new Player(view, {
      host,
      renderer,
      workers,
      devices: new InputDevices(view.stage, view.canvas),
      audioOutput: new AudioOutput(),
      showProgress: (progress) => view.showProgress(progress),
      // Not before, so that there is a frame to stay at if the jump is cancelled.
      onFirstFrame: (run) => void CONTROLS.showBookmark.run(run, run.launch.startsAt).catch(ignoreEndedRun),
    });
    host.ready();
    renderer.warmUp();
  } catch (error) {
    const outcome = { reason: "failed", failure: toFailure(error) } as const;
    view.showState("ended", outcome);
    showFailure(outcome.failure, [], host);
    host.events.ended(outcome);
  }
}

/** Replaces one run with the next, and keeps the view and the host told of its state. */
class Player implements PlayerCommands {
  private current: RunLoop | undefined;
  private state: RunState | undefined;
  private failure: Failure | undefined;
  private reportedMove: { timeline?: unknown; ms: number } = { ms: -Infinity };
  private readonly controls = serviceOf<Controls>((name, args) => this.control(name, args));
  private readonly timelineBar = new TimelineBar(this.controls);
  private readonly overlay: Overlay;
  private readonly dodgeBar = new DodgeBar((map) => this.overlay.showHeatMap(map));
  private isPanelVisible = true;
  private nextRefresh = 0;
  /** What the user chose after a game's errors, which its restarts and its other cards keep. */
  private chosen: { game: string; settings: FallbackSettings } | undefined;

  constructor(
    private readonly view: PlayerView,
    private readonly services: PlayerServices & { host: PlayerHost; devices: InputDevices },
  ) {
    const { host } = services;
    host.page.overlay = this.overlay = new Overlay(host.events);
    host.page.tuning = host.tuning && new TuningBar(host.tuning, this.overlay);
    host.page.controls = this.controls;
    host.page.dodge = this.dodgeBar;
    document.addEventListener("visibilitychange", () => this.reportState());
    view.onStop(() => this.stop());
    bindControls(this.controls, host.isEditor, () => this.state !== "running");
  }

  run(launch: Launch): void {
    const { host, devices } = this.services;
    this.current?.end({ reason: "stopped" });
    // A game that is still exiting must not save over what the new one has read.
    this.current?.release();
    if (gameNameOf(launch) === this.chosen?.game) Object.assign(launch.settings, this.chosen.settings);
    host.files.beginRun?.();
    const run = (this.current = new RunLoop(launch, this.services));
    host.page.game = run.game;
    host.page.recorder = run.recorder;
    host.page.exporter = exporterOf(run, this.view.canvas);
    this.state = this.failure = undefined;
    showFailure(undefined, [], host);
    devices.releaseAll();
    this.view.begin(launch.name);
    cancelAnimationFrame(this.nextRefresh);
    this.refreshSoon(run);
    this.reportState();
  }

  async exit(): Promise<void> {
    await this.current?.exit();
  }

  stop(): void {
    this.current?.end({ reason: "stopped" }, { mayExit: true });
    this.reportState();
  }

  async reload(paths: string[]): Promise<void> {
    await this.current?.reload(paths).catch(ignoreEndedRun);
    await this.overlay.predictFuture();
  }

  setBookmarks(bookmarks: Bookmark[]): void {
    if (this.current) this.current.bookmarks = bookmarks;
  }

  setVisible(isVisible: boolean): void {
    this.isPanelVisible = isVisible;
    if (!isVisible) this.services.devices.releaseAll();
    this.reportState();
  }

  ping(): void {
    this.reportState();
  }

  private control(name: ControlName, args: unknown[]): void {
    const control: Control = CONTROLS[name];
    if (this.current) Promise.resolve(control.run(this.current, ...(args as never[]))).catch(ignoreEndedRun);
    if (control.focusesGame) this.view.focusGameIfOnPage();
    this.reportState();
  }

  private changeSettings({ launch, game }: RunLoop, changes: FallbackSettings): void {
    const name = gameNameOf(launch);
    this.chosen = {
      game: name,
      settings: { ...(this.chosen?.game === name && this.chosen.settings), ...changes },
    };
    Object.assign(launch.settings, changes);
    game.relax(changes).catch(ignoreEndedRun);
  }

  private get isHidden(): boolean {
    return !this.isPanelVisible || document.hidden;
  }

  private refreshSoon(run: RunLoop): void {
    this.nextRefresh = requestAnimationFrame((nowMs) => {
      run.tick(nowMs, this.isHidden);
      this.view.showActivity(nowMs, run);
      this.timelineBar.show(nowMs, run.outcome ? undefined : run);
      this.overlay.show(run.outcome ? undefined : run);
      this.dodgeBar.show(run.outcome ? undefined : run);
      // The host takes a move to be in the state that it last heard of.
      this.reportState();
      this.reportMove(nowMs, run);
      if (!run.outcome) this.refreshSoon(run);
    });
  }

  private reportMove(nowMs: number, { timeline, isPlaying }: RunLoop): void {
    const { reportedMove } = this;
    if (
      timeline === reportedMove.timeline ||
      (isPlaying && nowMs - reportedMove.ms < MS_BETWEEN_MOVE_REPORTS)
    )
      return;
    this.reportedMove = { timeline, ms: nowMs };
    this.services.host.events.moved(timeline.frame, timeline.length);
  }

  private reportFailure(run: RunLoop): void {
    const { failure, outcome, launch } = run;
    if (JSON.stringify(failure) === JSON.stringify(this.failure)) return;
    this.failure = failure;
    const { host } = this.services;
    const change = (changes: FallbackSettings): void => this.changeSettings(run, changes);
    showFailure(failure, failure && !outcome ? offersFor(failure, launch.settings, host, change) : [], host);
    if (!outcome) host.events.failure(failure);
  }

  private reportState(): void {
    if (!this.current) return;
    this.reportFailure(this.current);
    const { outcome, status, launch, timeline, isPlaying } = this.current;
    const stillState = timeline.failure ? "failed" : "paused";
    const liveState = this.isHidden || !isPlaying ? stillState : status ? "running" : "loading";
    const state = outcome ? "ended" : liveState;
    if (state === this.state) return;
    this.state = state;
    this.view.showState(state, outcome);

    const { events } = this.services.host;
    if (outcome) events.ended(outcome, launch.inputs && status && screenshotOf(this.view.canvas));
    else events.state(liveState);
  }
}

/** A refusal means that the run has ended, which shows by itself. */
const ignoreEndedRun = (): undefined => undefined;

/** A launch at a card or stage has the name of that, not of its mod. */
function gameNameOf({ name, settings }: Launch): string {
  return settings.mod ?? name;
}
