import { t } from "../../l10n";
import { answer, handlerOf, notRunning } from "../../protocol/calls";
import type { ExportRequests } from "../../protocol/export";
import { toFailure } from "../../protocol/output";
import type { Control, Failure, HostCommand, Launch, PlayerHost, RunState } from "../../protocol/player";
import { isForMissingAsset } from "../../runtime/engine/assets";
import type { FallbackSettings } from "../../runtime/engine/gameTypes";
import { STAND_INS_FILE } from "../../runtime/project/standIns";
import { AudioOutput } from "../audio/audioOutput";
import { loadWorkerScript } from "../common/workerScript";
import { Renderer } from "../renderer/renderer";
import { exportRequestsOf } from "./export/exporter";
import { InputDevices } from "./input/inputDevices";
import { Overlay } from "./overlay/overlay";
import { type PlayerServices, RunLoop } from "./runLoop";
import type { Offer } from "./ui/failureView";
import { PlayerView } from "./ui/playerView";
import { listenForTimelineKeys, TimelineBar } from "./ui/timelineBar";
import { WorkerPool } from "./workerPool";

const MS_BETWEEN_MOVE_REPORTS = 250;

/** Brings the page to life. It then plays whatever the host tells it to. */
export async function startPlayer(host: PlayerHost): Promise<void> {
  const view = new PlayerView(host);
  try {
    // Making the renderer holds this thread, so the worker gets its start first.
    const workers = new WorkerPool(await loadWorkerScript());
    const renderer = await Renderer.create(view.canvas);
    const player = new Player(view, {
      host,
      renderer,
      workers,
      devices: new InputDevices(view.stage, view.canvas),
      audioOutput: new AudioOutput(),
    });
    host.listen((command) => player.obey(command));
    view.onStop(() => player.obey({ type: "stop" }));
    host.send({ type: "ready" });
    renderer.warmUp();
  } catch (error) {
    const outcome = { reason: "failed", failure: toFailure(error) } as const;
    view.showState("ended", outcome);
    view.showFailure(outcome.failure);
    host.send({ type: "ended", outcome });
  }
}

/** Replaces one run with the next, and keeps the view and the host told of its state. */
class Player {
  private run: RunLoop | undefined;
  private exporter: ExportRequests | undefined;
  private state: RunState | undefined;
  private failure: Failure | undefined;
  private reportedMove: { timeline?: unknown; ms: number } = { ms: -Infinity };
  private readonly timelineBar = new TimelineBar((control) => this.control(control));
  private readonly overlay: Overlay;
  private panelVisible = true;
  private nextRefresh = 0;
  /** What the user chose after a game's errors, which its restarts and its other cards keep. */
  private chosen: { game: string; settings: FallbackSettings } | undefined;

  constructor(
    private readonly view: PlayerView,
    private readonly services: PlayerServices,
  ) {
    this.overlay = new Overlay(services.host);
    document.addEventListener("visibilitychange", () => this.reportState());
    listenForTimelineKeys(
      () => this.state !== "running",
      (control) => this.control(control),
    );
  }

  obey(command: HostCommand): void {
    switch (command.type) {
      case "run":
        this.start(command.launch);
        break;
      case "stop":
        this.run?.end({ reason: "stopped" }, { mayExit: true });
        break;
      case "ping":
        this.services.host.send({ type: "pong" });
        break;
      case "exit":
        void Promise.resolve(this.run?.exit()).then(() => this.services.host.send({ type: "exited" }));
        break;
      case "control":
        this.control(command.control);
        break;
      case "overlay":
        this.overlay.obey(command.command);
        break;
      case "reload":
        this.run?.link.reload(command.paths);
        break;
      case "call":
        void answer(command, (name, args) => this.call(name, args)).then((reply) =>
          this.services.host.send(reply),
        );
        break;
      case "setVisible":
        this.panelVisible = command.visible;
        if (!command.visible) this.services.devices.releaseAll();
        break;
    }
    this.reportState();
  }

  /** The page has the pictures, and the worker everything else. */
  private call(name: string, args: unknown[]): unknown {
    if (this.exporter && Object.hasOwn(this.exporter, name)) return handlerOf(this.exporter)(name, args);
    if (this.run?.outcome && name === "record")
      return this.run.recordPast((progress) => this.view.showProgress(progress));
    if (this.run?.past && name === "hasDebuggerEdits") return this.run.past.hasDebuggerEdits;
    return this.run?.link.call(name, args) ?? Promise.reject(new Error(notRunning()));
  }

  private control(control: Control): void {
    if (control.action === "cancel") this.run?.cancelRecording();
    // A refusal means that the run has ended, which shows by itself.
    this.run?.playback.obey(control).catch(() => undefined);
    if (control.action === "takeOver" || control.action === "togglePause") this.view.focusGameIfOnPage();
  }

  private offersFor({ advice, message, stack }: Failure): Offer[] {
    const offers: Offer[] = [];
    if (isForMissingAsset(message)) {
      offers.push({
        id: "use-placeholders",
        label: t`Go on with placeholders`,
        title: t`Use a visible placeholder for each missing file`,
        accept: () => this.changeSettings({ missingAssets: "placeholder" }),
      });
    }
    const { host } = this.services;
    if (advice?.isInOtherFlavour && host.canOpenFiles) {
      offers.push({
        id: "choose-flavour",
        label: t`Choose the engine`,
        title: t`Which engine is this game for?`,
        accept: () => host.send({ type: "chooseFlavour" }),
      });
    }
    if (advice?.missingName !== undefined) offers.push(this.offerToGoWithout(advice.missingName));
    const practice = this.run?.launch.settings.practice;
    if (practice && host.canOpenFiles && offers.length === 0 && stack.length > 0) {
      offers.push({
        id: "set-up",
        label: t`Go through the menus, and use that run as the setup`,
        title: t`This run passed over the game's menus, which may set something that it needs`,
        accept: () => host.send({ type: "setUp" }),
      });
    }
    return offers;
  }

  private offerToGoWithout(name: string): Offer {
    const { host } = this.services;
    if (host.canOpenFiles) {
      return {
        id: "go-without",
        label: t`Go on without it, and note that in ${STAND_INS_FILE}`,
        title: t`Make ${name} do nothing, here and on the command line. Delete its line from the file to undo that`,
        accept: () => host.send({ type: "goWithout", name }),
      };
    }
    return {
      id: "go-without",
      label: t`Go on without it`,
      title: t`Make ${name} do nothing until this page is closed`,
      accept: () => this.changeSettings({ without: [...(this.run?.launch.settings.without ?? []), name] }),
    };
  }

  private changeSettings(changes: FallbackSettings): void {
    if (!this.run) return;
    const { launch } = this.run;
    const game = gameNameOf(launch);
    this.chosen = { game, settings: { ...(this.chosen?.game === game && this.chosen.settings), ...changes } };
    Object.assign(launch.settings, changes);
    this.run.ask("relax", changes).catch(() => undefined);
  }

  private get isHidden(): boolean {
    return !this.panelVisible || document.hidden;
  }

  private start(launch: Launch): void {
    this.run?.end({ reason: "stopped" });
    // A game that is still exiting must not save over what the new one has read.
    this.run?.release();
    if (gameNameOf(launch) === this.chosen?.game) Object.assign(launch.settings, this.chosen.settings);
    const run = (this.run = new RunLoop(launch, this.services));
    this.exporter = exportRequestsOf(run, this.view.canvas);
    this.state = this.failure = undefined;
    this.view.showFailure(undefined);
    this.services.devices.releaseAll();
    this.view.begin(launch.name);

    const refresh = (nowMs: number): void => {
      run.tick(nowMs, this.isHidden);
      this.view.showActivity(nowMs, run);
      this.timelineBar.show(nowMs, run.outcome ? undefined : run);
      this.overlay.show(run.outcome ? undefined : run);
      // The host takes a move to be in the state that it last heard of.
      this.reportState();
      this.reportMove(nowMs, run);
      if (!run.outcome) this.nextRefresh = requestAnimationFrame(refresh);
    };
    cancelAnimationFrame(this.nextRefresh);
    this.nextRefresh = requestAnimationFrame(refresh);
  }

  private reportMove(nowMs: number, { timeline, isPlaying }: RunLoop): void {
    const { reportedMove } = this;
    if (
      timeline === reportedMove.timeline ||
      (isPlaying && nowMs - reportedMove.ms < MS_BETWEEN_MOVE_REPORTS)
    )
      return;
    this.reportedMove = { timeline, ms: nowMs };
    this.services.host.send({ type: "moved", frame: timeline.frame, length: timeline.length });
  }

  private reportFailure({ failure, outcome }: RunLoop): void {
    if (JSON.stringify(failure) === JSON.stringify(this.failure)) return;
    this.failure = failure;
    this.view.showFailure(failure, failure && !outcome ? this.offersFor(failure) : []);
    if (!outcome) this.services.host.send({ type: "failure", failure });
  }

  private reportState(): void {
    if (!this.run) return;
    this.reportFailure(this.run);
    const { outcome, status, launch, timeline, isPlaying } = this.run;
    const stillState = timeline.failure ? "failed" : "paused";
    const liveState = this.isHidden || !isPlaying ? stillState : status ? "running" : "loading";
    const state = outcome ? "ended" : liveState;
    if (state === this.state) return;
    this.state = state;
    this.view.showState(state, outcome);

    const { host } = this.services;
    if (!outcome) return host.send({ type: "state", state: liveState });
    const picture = launch.inputs && status && this.exporter?.screenshot();
    host.send({ type: "ended", outcome, picture });
  }
}

/** A launch at a card or stage has the name of that, not of its mod. */
function gameNameOf({ name, settings }: Launch): string {
  return settings.mod ?? name;
}
