import { toFailure } from "./failure";
import { readOne } from "./files/fileService";
import { FrameQueue } from "./frameQueue";
import type { InputDevices } from "./input/inputDevices";
import { Pacer } from "./pacer";
import type { Launch, Outcome, PlayerHost } from "./protocol";
import { AssetStore } from "./renderer/assetStore";
import type { Renderer } from "./renderer/renderer";
import type { GameStatus, Progress, WorkerEvent } from "./worker/messages";
import { WorkerLink } from "./workerLink";

/** What outlives a run. */
export interface Equipment {
  host: PlayerHost;
  renderer: Renderer;
  devices: InputDevices;
  workerUrl: string;
}

/** One step running and one waiting keep a slow game's worker busy; more would only delay its input. */
const MIN_STEPS_IN_FLIGHT = 2;
const SCRIPTED_STEPS_IN_FLIGHT = 64;

/** The page's side of one run: it asks the worker for steps on time, and draws the frames that come back. */
export class Run {
  /** That of the frame on screen. */
  status: GameStatus | undefined;
  outcome: Outcome | undefined;

  private readonly link: WorkerLink;
  private readonly assets: AssetStore;
  private readonly frames: FrameQueue;
  private readonly pacer = new Pacer();
  private workerProgress: Progress | undefined = { label: "Reading the project" };
  /** Takes effect when the frames before it have been drawn. */
  private workerOutcome: Outcome | undefined;
  private stepsAsked = 0;

  constructor(
    readonly launch: Launch,
    private readonly equipment: Equipment,
  ) {
    const { host, renderer, workerUrl } = equipment;
    this.link = new WorkerLink(workerUrl, launch, host.files, (event) => this.receive(event));
    this.assets = new AssetStore({
      read: (path) => readOne(host.files, path),
      warn: (text) => host.send({ type: "output", entries: [{ level: "warning", text }] }),
      maxTextureSize: renderer.maxTextureSize,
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

  /** Call at each refresh of the display. */
  tick(nowMs: number, paused: boolean): void {
    if (this.outcome) return;
    const due = this.status ? this.pacer.stepsDue(nowMs, this.status.frameRate) : 0;
    // Asking first lets the worker step while the page draws.
    if (!paused && !this.frames.progress) this.askForSteps(due);
    try {
      this.drawNewest();
    } catch (error) {
      this.fail(error);
    }
    if (this.workerOutcome && this.frames.isEmpty) this.end(this.workerOutcome);
  }

  /** Ends the run at once, whatever the worker is doing. The picture stays. */
  end(outcome: Outcome): void {
    if (this.outcome) return;
    this.outcome = outcome;
    this.link.terminate();
    this.assets.dispose();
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
    const room = Math.max(MIN_STEPS_IN_FLIGHT, due + 1) - link.stepsInFlight;
    const count = this.stepsAsked === 0 ? 1 : Math.min(due, room);
    for (let i = 0; i < count; i++, this.stepsAsked++) link.step(this.equipment.devices.sample());
  }

  private drawNewest(): void {
    const newest = this.frames.takeNewest();
    if (!newest) return;
    this.equipment.renderer.draw(newest.frame.drawList, this.assets);
    this.status = newest.status;
  }

  private receive(event: WorkerEvent): void {
    switch (event.type) {
      case "progress":
        this.workerProgress = event.progress;
        break;
      case "frame":
        this.workerProgress = undefined;
        this.frames.push(event);
        break;
      case "ended":
        this.workerOutcome = event.outcome;
        break;
      default:
        this.equipment.host.send(event);
    }
  }

  private fail(error: unknown): void {
    this.end({ reason: "failed", failure: toFailure(error) });
  }
}
