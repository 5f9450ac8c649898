import { t } from "../../l10n";
import type { Playback } from "../../protocol/controls";
import { readOne } from "../../protocol/files/fileService";
import { toFailure } from "../../protocol/output";
import type { Bookmark, Failure, Launch, Outcome, PlayerEvents, TimelineState } from "../../protocol/player";
import type { Remote } from "../../protocol/rpc";
import type { GameStatus, Progress } from "../../protocol/worker";
import type { Voice } from "../../runtime/engine/audio/voice";
import type { DrawList } from "../../runtime/engine/drawing/drawList";
import type { InputState } from "../../runtime/engine/input/inputState";
import type { OverlayData } from "../../runtime/session/inspector/overlayData";
import type { Requests } from "../../runtime/session/requests";
import type { AudioOutput } from "../audio/audioOutput";
import { Pacer } from "../common/pacer";
import { AssetStore } from "../renderer/assets/assetStore";
import type { Renderer } from "../renderer/renderer";
import { FrameQueue } from "./frameQueue";
import type { PlayerHost } from "./hosts/playerHost";
import type { InputDevices } from "./input/inputDevices";
import { RunRecorder } from "./runRecorder";
import { WorkerLink } from "./workerLink";
import type { WorkerPool } from "./workerPool";

/** What outlives a run. */
export interface PlayerServices {
  host: Pick<PlayerHost, "files" | "events">;
  renderer: Renderer;
  devices: Pick<InputDevices, "sample"> & Partial<Pick<InputDevices, "text">>;
  audioOutput: Pick<AudioOutput, "play" | "silence">;
  workers: WorkerPool;
  showProgress(progress: Progress | undefined): void;
  /** Called as a run's first frame is drawn. */
  onFirstFrame?(run: RunLoop): void;
  /** Whether files come over a network. A game then waits neither for a sound, nor at its end for unused textures. */
  isOnline?: boolean;
  /** Whether to leave a texture unloaded until a frame draws it, which saves memory. */
  loadsOnDemand?: boolean;
}

/** One step running and one waiting keep a slow game's worker busy; more would only delay its input. */
const MIN_STEPS_IN_FLIGHT = 2;
/** Enough to make up for a hiccup of the worker. A game that falls further behind slows down. */
const MAX_STEPS_OWED = 6;
const SCRIPTED_STEPS_IN_FLIGHT = 64;

/** The page's side of one run: it asks the worker for steps on time, and draws the frames that come back. */
export class RunLoop implements Playback {
  /** Those of the frame on screen. */
  status: GameStatus | undefined;
  scene: OverlayData | undefined;
  timeline: TimelineState = { frame: 0, length: 0 };
  isPaused = false;
  speed = 1;
  loopStart: number | undefined;
  bookmarks: readonly Bookmark[];
  readonly host: PlayerEvents;
  isHalted = false;
  /** The name of long work that the user has asked for, until it ends or is cancelled. */
  activity: string | undefined;
  outcome: Outcome | undefined;
  /** Called when a reload changes the serial of the selected object, or loses it. */
  onReselect: ((serial: number | undefined) => void) | undefined;
  readonly game: Remote<Requests>;
  readonly link: WorkerLink;
  readonly recorder: RunRecorder;

  private readonly untilEnd: { dispose(): void };
  private readonly assets: AssetStore;
  private readonly frames: FrameQueue;
  private readonly pacer = new Pacer();
  private workerProgress: Progress | undefined = { label: t`Reading the project` };
  /** Takes effect when the frames before it have been drawn. */
  private workerOutcome: Outcome | undefined;
  private refusedReload: Failure | undefined;
  /** From the start of a reload until its frame has come. */
  private isReloading = false;
  private isExiting = false;
  private stepsAsked = 0;
  private stepsOwed = 0;
  private stepsInFlight = 0;
  /** Those of the frame on screen. */
  private voices: Voice[] = [];

  constructor(
    readonly launch: Launch,
    private readonly services: PlayerServices,
  ) {
    const { host, renderer, workers } = services;
    this.link = new WorkerLink(workers, launch, host.files);
    this.host = host.events;
    this.bookmarks = launch.bookmarks ?? [];
    this.game = this.link.call.game;
    this.recorder = new RunRecorder(this, services);
    this.assets = new AssetStore({
      read: (path) => readOne(host.files, path),
      warn: (text) => host.events.output([{ level: "warning", text }]),
      save: host.events.saved,
      limits: renderer.limits,
      pictureCache: renderer.pictureCache,
      // While a frame waits for other textures, the GPU has nothing else to do.
      onDecoded: (texture) => this.frames.progress && renderer.upload(texture),
    });
    this.frames = new FrameQueue(
      this.assets,
      (vertices) => this.link.recycle(vertices),
      (error) => this.fail(error),
      services.loadsOnDemand,
    );
    // `GameExit` may print and save after the run has ended here.
    this.link.events.add({
      output: host.events.output,
      saved: (changes) => this.assets.pendingPictures.save(changes),
    });
    this.untilEnd = this.followWorker();
  }

  /** What the next frame is waiting for, if anything. */
  get progress(): Progress | undefined {
    if (this.outcome) return undefined;
    // The game's start-up reports no progress, and may take seconds.
    if (this.isReloading) return { ...this.workerProgress, label: t`Reloading` };
    if (this.activity) return { ...this.workerProgress, label: this.activity, canCancel: true };
    return this.frames.progress ?? this.workerProgress;
  }

  /** The error to show. A syntax error in a saved file comes first, as it is what stands in the way of a fix. */
  get failure(): Failure | undefined {
    if (this.outcome) return this.outcome.reason === "failed" ? this.outcome.failure : undefined;
    return this.refusedReload ?? this.timeline.failure;
  }

  get isPlaying(): boolean {
    return !this.isPaused && !this.isHalted && !this.timeline.failure;
  }

  /** For a user who steps by hand, to whom the game should not seem to have lost the focus. */
  step(count: number): void {
    if (!this.isHalted) this.askForStep({ ...this.services.devices.sample(), focused: true }, count);
  }

  cancel(): Promise<void> {
    this.activity = undefined;
    this.recorder.cancel();
    return this.game.cancel();
  }

  async reload(paths: string[]): Promise<void> {
    this.refusedReload = await this.link.call.run.reload(paths);
  }

  /** Call at each refresh of the display. */
  tick(nowMs: number, isHidden: boolean): void {
    if (this.outcome) return;
    const due = this.status ? this.pacer.stepsDue(nowMs, this.status.frameRate * this.speed) : 0;
    const isAudible = !isHidden && this.isPlaying && this.speed === 1 && !this.launch.inputs;
    if (!isAudible) this.services.audioOutput.silence();
    const { isOnline, loadsOnDemand } = this.services;
    const isLoading =
      this.frames.progress ||
      (isAudible && this.assets.sounds.prepare(this.voices) === "pending" && !isOnline);
    // Asking first lets the worker step while the page draws.
    if (!isHidden && (this.isPlaying || this.stepsAsked === 0) && !isLoading) this.askForSteps(due);
    else this.stepsOwed = 0;
    try {
      this.showNewest(isAudible);
    } catch (error) {
      this.fail(error);
    }
    const isShown = this.frames.isEmpty && (isOnline || loadsOnDemand || !this.frames.isLoading);
    if (this.workerOutcome && isShown) this.end(this.workerOutcome);
  }

  /** Ends the run at once, whatever the worker is doing. Its last frame stays on screen. */
  end(outcome: Outcome, { mayExit = false } = {}): void {
    if (this.outcome) return;
    this.outcome = outcome;
    this.untilEnd.dispose();
    if (mayExit) void this.link.stop();
    else this.link.release();
    this.services.audioOutput.silence();
    this.assets.dispose();
  }

  /** Lets the game call `GameExit` before another run replaces it. Until then, it seems not to have ended. */
  async exit(): Promise<void> {
    this.isExiting = true;
    if (this.status) await this.link.stop();
  }

  /** Lets go of the workers at once, to make way for another run. */
  release(): void {
    this.link.release();
    this.recorder.release();
  }

  private askForSteps(due: number): void {
    const { inputs } = this.launch;
    if (inputs) {
      while (this.stepsAsked < inputs.length && this.stepsInFlight < SCRIPTED_STEPS_IN_FLIGHT) {
        this.askForStep(inputs[this.stepsAsked++], 1);
      }
      if (this.stepsAsked === inputs.length) this.link.notify.run.close();
      return;
    }
    // Above normal speed, only the last frame of each batch is sent to be drawn.
    const batch = Math.ceil(this.speed);
    this.stepsOwed = this.stepsAsked === 0 ? 1 : Math.min(this.stepsOwed + due, MAX_STEPS_OWED * batch);
    const limit = Math.max(MIN_STEPS_IN_FLIGHT, Math.ceil(due / batch) + 1);
    for (; this.stepsOwed > 0 && this.stepsInFlight < limit; this.stepsAsked++) {
      const count = Math.min(batch, this.stepsOwed);
      this.stepsOwed -= count;
      this.askForStep(this.services.devices.sample(), count);
    }
  }

  private askForStep(input: InputState, count: number): void {
    this.stepsInFlight++;
    const done = (): void => void this.stepsInFlight--;
    this.link.call.run.step(input, count).then(done, done);
  }

  private showNewest(isAudible: boolean): void {
    const draw = (list: DrawList): void => this.services.renderer.draw(list, this.assets);
    const newest = this.frames.takeNewest(draw);
    if (!newest) return;
    draw(newest.frame.drawList);
    if (!this.status) this.services.onFirstFrame?.(this);
    this.status = newest.status;
    this.scene = newest.scene;
    this.voices = newest.frame.voices;
    this.services.devices.text?.want(newest.frame.wantsText === true);
    if (isAudible) this.services.audioOutput.play(newest.status.frame, this.voices, this.assets.sounds);
  }

  private followWorker(): { dispose(): void } {
    const { events } = this.services.host;
    const setHalted = (isHalted: boolean): void => {
      this.workerProgress = undefined;
      this.isReloading = false;
      this.isHalted = isHalted;
    };
    return this.link.events.add({
      frame: (frame) => this.frames.push(frame),
      progress: (progress) => (this.workerProgress = progress),
      timeline: (timeline) => {
        this.workerProgress = undefined;
        this.isReloading = false;
        this.timeline = timeline;
        if (timeline.reselected) this.onReselect?.(timeline.reselected.serial);
        if (timeline.notices) events.notice(timeline.notices.join("\n"));
      },
      halted: (stop) => {
        setHalted(true);
        events.halted(stop);
      },
      resumed: () => {
        setHalted(false);
        events.resumed();
      },
      replayVerdict: (name, verdict) => {
        // From here the game would run on with no keys.
        if (verdict && !this.launch.inputs && !this.launch.replay) this.isPaused = true;
        events.replayVerdict(name, verdict);
      },
      reloading: () => {
        this.isReloading = true;
        events.reloading();
      },
      resources: events.resources,
      ended: (outcome) => {
        if (!this.isExiting) this.workerOutcome = outcome;
      },
    });
  }

  private fail(error: unknown): void {
    this.end({ reason: "failed", failure: toFailure(error) });
  }
}
