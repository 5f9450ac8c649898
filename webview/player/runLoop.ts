import { t } from "../../l10n";
import { notRunning } from "../../protocol/calls";
import { readOne } from "../../protocol/files/fileService";
import { toFailure } from "../../protocol/output";
import type { Failure, Launch, Outcome, PlayerHost, TimelineState } from "../../protocol/player";
import type { EndedRun, GameStatus, Progress, WorkerEvent } from "../../protocol/worker";
import type { Voice } from "../../runtime/engine/audio/voice";
import type { DrawList } from "../../runtime/engine/drawing/drawList";
import type { OverlayData } from "../../runtime/session/inspector/overlayData";
import type { Recording } from "../../runtime/session/recording/recording";
import type { Ask } from "../../runtime/session/requests";
import type { Plot } from "../../runtime/session/timeline/frameStatistics";
import type { AudioOutput } from "../audio/audioOutput";
import { Pacer } from "../common/pacer";
import { AssetStore } from "../renderer/assets/assetStore";
import type { Renderer } from "../renderer/renderer";
import { FrameQueue } from "./frameQueue";
import type { InputDevices } from "./input/inputDevices";
import { Playback } from "./playback";
import { WorkerLink } from "./workerLink";
import type { WorkerPool } from "./workerPool";

/** What outlives a run. */
export interface PlayerServices {
  host: PlayerHost;
  renderer: Renderer;
  devices: InputDevices;
  audioOutput: AudioOutput;
  workers: WorkerPool;
}

/** One step running and one waiting keep a slow game's worker busy; more would only delay its input. */
const MIN_STEPS_IN_FLIGHT = 2;
/** Enough to make up for a hiccup of the worker. A game that falls further behind slows down. */
const MAX_STEPS_OWED = 6;
const SCRIPTED_STEPS_IN_FLIGHT = 64;

/** The page's side of one run: it asks the worker for steps on time, and draws the frames that come back. */
export class RunLoop {
  /** Those of the frame on screen. */
  status: GameStatus | undefined;
  scene: OverlayData | undefined;
  timeline: TimelineState = { frame: 0, length: 0 };
  /** Whether the debugger holds the game in the middle of a frame. */
  isHalted = false;
  outcome: Outcome | undefined;
  /** Present once the worker has ended the run in good order. */
  past: EndedRun | undefined;
  /** Called when a reload changes the serial of the selected object, or loses it. */
  onReselect: ((serial: number | undefined) => void) | undefined;
  readonly playback = new Playback(this);
  readonly ask: Ask = (name, ...args) => this.link.call(name, args);

  readonly link: WorkerLink;
  private readonly assets: AssetStore;
  private readonly frames: FrameQueue;
  private readonly pacer = new Pacer();
  private workerProgress: Progress | undefined = { label: t`Reading the project` };
  /** Takes effect when the frames before it have been drawn. */
  private workerOutcome: Outcome | undefined;
  private refusedReload: Failure | undefined;
  /** The worker that plays an ended run again, to record it. */
  private recorder: WorkerLink | undefined;
  private isExiting = false;
  private stepsAsked = 0;
  private stepsOwed = 0;
  /** Those of the frame on screen. */
  private voices: Voice[] = [];

  constructor(
    readonly launch: Launch,
    private readonly services: PlayerServices,
  ) {
    const { host, renderer, workers } = services;
    this.link = new WorkerLink(workers, launch, host.files, (event) => this.receive(event));
    this.assets = new AssetStore({
      read: (path) => readOne(host.files, path),
      warn: (text) => host.send({ type: "output", entries: [{ level: "warning", text }] }),
      save: (changes) => host.send({ type: "saved", changes }),
      limits: renderer.limits,
      pictureCache: renderer.pictureCache,
      // While a frame waits for other pictures, the GPU has nothing else to do.
      onDecoded: (texture) => this.frames.progress && renderer.upload(texture),
    });
    this.frames = new FrameQueue(
      this.assets,
      (vertices) => this.link.recycle(vertices),
      (error) => this.fail(error),
    );
  }

  /** What the picture is waiting for, if anything. */
  get progress(): Progress | undefined {
    return this.outcome ? undefined : (this.frames.progress ?? this.workerProgress);
  }

  /** The error to show. A syntax error in a saved file comes first, as it is what stands in the way of a fix. */
  get failure(): Failure | undefined {
    if (this.outcome) return this.outcome.reason === "failed" ? this.outcome.failure : undefined;
    return this.refusedReload ?? this.timeline.failure;
  }

  get isPlaying(): boolean {
    return !this.playback.isPaused && !this.isHalted && !this.timeline.failure;
  }

  /** For a user who steps by hand, to whom the game should not seem to have lost the focus. */
  step(count: number): void {
    if (!this.isHalted) this.link.step({ ...this.services.devices.sample(), focused: true }, count);
  }

  plot(columns: number): Promise<Plot> {
    return this.ask("plot", columns);
  }

  /** Call at each refresh of the display. */
  tick(nowMs: number, isHidden: boolean): void {
    if (this.outcome) return;
    const due = this.status ? this.pacer.stepsDue(nowMs, this.status.frameRate * this.playback.speed) : 0;
    const isAudible = !isHidden && this.isPlaying && this.playback.speed === 1 && !this.launch.inputs;
    if (!isAudible) this.services.audioOutput.silence();
    const isLoading =
      this.frames.progress || (isAudible && this.assets.sounds.prepare(this.voices) === "pending");
    // Asking first lets the worker step while the page draws.
    if (!isHidden && (this.isPlaying || this.stepsAsked === 0) && !isLoading) this.askForSteps(due);
    else this.stepsOwed = 0;
    try {
      this.showNewest(isAudible);
    } catch (error) {
      this.fail(error);
    }
    if (this.workerOutcome && this.frames.isEmpty) this.end(this.workerOutcome);
  }

  /** Ends the run at once, whatever the worker is doing. The picture stays. */
  end(outcome: Outcome, { mayExit = false } = {}): void {
    if (this.outcome) return;
    this.outcome = outcome;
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

  /** Records a run that has ended. Its worker has dropped it, so another plays it again, unseen and unheard. */
  async recordPast(onProgress: (progress: Progress | undefined) => void): Promise<Recording> {
    await this.link.released;
    if (!this.past) throw new Error(notRunning());
    const { name, engine, settings } = this.launch;
    const { workers, host } = this.services;
    // Stop may have come in the middle of a jump, whose frames were never shown.
    const frames = Math.min(this.past.replay.frames, this.timeline.length + (this.isHalted ? 1 : 0));
    const launch = { name, engine, settings, replay: { ...this.past.replay, frames }, historyMegabytes: 0 };
    this.recorder?.release();
    const recorder = new WorkerLink(workers, launch, host.files, (event) => {
      if (event.type === "progress") onProgress(event.progress);
    });
    this.recorder = recorder;
    try {
      return await recorder.call("record", []);
    } finally {
      recorder.release();
      onProgress(undefined);
    }
  }

  cancelRecording(): void {
    this.recorder?.call("cancel", []).catch(() => undefined);
  }

  /** Lets go of the workers at once, to make way for another run. */
  release(): void {
    this.link.release();
    this.recorder?.release();
  }

  private askForSteps(due: number): void {
    const { link } = this;
    const { inputs } = this.launch;
    if (inputs) {
      while (this.stepsAsked < inputs.length && link.stepsInFlight < SCRIPTED_STEPS_IN_FLIGHT) {
        link.step(inputs[this.stepsAsked++]);
      }
      if (this.stepsAsked === inputs.length) link.close();
      return;
    }
    // Above normal speed, only the last frame of each batch is sent to be drawn.
    const batch = Math.ceil(this.playback.speed);
    this.stepsOwed = this.stepsAsked === 0 ? 1 : Math.min(this.stepsOwed + due, MAX_STEPS_OWED * batch);
    const limit = Math.max(MIN_STEPS_IN_FLIGHT, Math.ceil(due / batch) + 1);
    for (; this.stepsOwed > 0 && link.stepsInFlight < limit; this.stepsAsked++) {
      const count = Math.min(batch, this.stepsOwed);
      this.stepsOwed -= count;
      link.step(this.services.devices.sample(), count);
    }
  }

  private showNewest(isAudible: boolean): void {
    const draw = (list: DrawList): void => this.services.renderer.draw(list, this.assets);
    const newest = this.frames.takeNewest(draw);
    if (!newest) return;
    draw(newest.frame.drawList);
    this.status = newest.status;
    this.scene = newest.scene;
    this.voices = newest.frame.voices;
    if (isAudible) this.services.audioOutput.play(newest.status.frame, this.voices, this.assets.sounds);
  }

  private receive(event: WorkerEvent): void {
    if (event.type === "ended") this.past = event.past;
    if (this.outcome && event.type !== "saved" && event.type !== "output") return;
    switch (event.type) {
      case "progress":
        this.workerProgress = event.progress;
        break;
      case "frame":
        this.frames.push(event);
        break;
      case "timeline":
        this.workerProgress = undefined;
        this.timeline = event.timeline;
        if (event.timeline.reselected) this.onReselect?.(event.timeline.reselected.serial);
        if (event.timeline.notices)
          this.services.host.send({ type: "notice", text: event.timeline.notices.join("\n") });
        break;
      case "reloadRefused":
        this.refusedReload = event.failure;
        break;
      case "halted":
      case "resumed":
        this.workerProgress = undefined;
        this.isHalted = event.type === "halted";
        this.services.host.send(event);
        break;
      case "replayVerdict":
        // From here the game would run on with no keys.
        if (event.verdict && !this.launch.inputs && !this.launch.replay) this.playback.isPaused = true;
        this.services.host.send(event);
        break;
      case "saved":
        this.assets.pendingPictures.save(event.changes);
        break;
      case "ended":
        if (!this.isExiting) this.workerOutcome = event.outcome;
        break;
      default:
        this.services.host.send(event);
    }
  }

  private fail(error: unknown): void {
    this.end({ reason: "failed", failure: toFailure(error) });
  }
}
