import { CONTROLS, type Control, type ControlName, type Controls } from "../../../protocol/controls";
import { toFailure } from "../../../protocol/output";
import type { Failure, Launch, PlayerCommands, PlayerEvents, RunState } from "../../../protocol/player";
import { serviceOf } from "../../../protocol/rpc";
import type { FallbackSettings } from "../../../runtime/engine/gameTypes";
import { NO_INPUT } from "../../../runtime/engine/input/inputState";
import { loadWorkerScript } from "../../common/workerScript";
import type { PlayerHost } from "../hosts/playerHost";
import { InputDevices } from "../input/inputDevices";
import { RunLoop } from "../runLoop";
import { bindControls } from "../ui/controlBindings";
import { offersFor, showFailure } from "../ui/failureView";
import { PlayerView } from "../ui/playerView";
import { TimelineBar } from "../ui/timelineBar";
import { Comparison } from "./comparison";
import { SharedFiles } from "./sharedFiles";
import { Tile, TileGrid } from "./tiles";

const MS_BETWEEN_UPDATES = 100;
const ignore = (): undefined => undefined;

/** Brings the player's page to life as that of Compare. It then plays each launch's `variants` side by side. */
export async function startComparisonPlayer(host: PlayerHost): Promise<void> {
  const view = new PlayerView(host);
  try {
    const workerScript = await loadWorkerScript();
    const player: ComparisonPlayer = new ComparisonPlayer(
      host,
      view,
      workerScript,
      await Tile.create(workerScript, () => player.choose(0)),
    );
    host.page.player = player;
    host.ready();
  } catch (error) {
    reportCrash(host, view, error);
  }
}

function reportCrash(host: PlayerHost, view: PlayerView, error: unknown): void {
  const outcome = { reason: "failed", failure: toFailure(error) } as const;
  view.showState("ended", outcome);
  showFailure(outcome.failure, [], host);
  host.events.ended(outcome);
}

class ComparisonPlayer implements PlayerCommands {
  private readonly controls = serviceOf<Controls>((name, args) => this.control(name, args));
  private readonly timelineBar = new TimelineBar(this.controls);
  private readonly grid: TileGrid;
  private readonly devices: InputDevices;
  private readonly tiles: Tile[];
  /** Launches take their turns, as making a tile takes a while. */
  private launching = Promise.resolve();
  private current: Comparison | undefined;
  private files: SharedFiles | undefined;
  private state: RunState | undefined;
  private failure: Failure | undefined;
  /** What the user chose after an error, which a restart keeps. */
  private relaxed: FallbackSettings = {};
  private isPanelVisible = true;
  private updatedAt = -Infinity;

  constructor(
    private readonly host: PlayerHost,
    private readonly view: PlayerView,
    private readonly workerScript: string,
    first: Tile,
  ) {
    this.tiles = [first];
    this.grid = new TileGrid(view.stage);
    this.devices = new InputDevices(view.stage, first.canvas);
    host.page.controls = this.controls;
    view.onStop(() => this.stop());
    bindControls(this.controls, false, () => this.state !== "running");
  }

  run(launch: Launch): void {
    this.launching = this.launching
      .then(() => this.start(launch))
      .catch((error) => reportCrash(this.host, this.view, error));
  }

  /** Nothing that these runs save is kept, so none needs to call `GameExit`. */
  async exit(): Promise<void> {
    this.stop();
  }

  stop(): void {
    for (const run of this.current?.runs ?? []) run.end({ reason: "stopped" });
  }

  async reload(paths: string[]): Promise<void> {
    this.files?.forget();
    await this.current?.reload(paths);
  }

  readonly setBookmarks = ignore;
  readonly ping = ignore;

  setVisible(isVisible: boolean): void {
    this.isPanelVisible = isVisible;
    if (!isVisible) this.devices.releaseAll();
  }

  choose(index: number): void {
    if (this.current) this.current.chosen = index;
  }

  private async start(launch: Launch): Promise<void> {
    const { host, tiles } = this;
    const { variants = [] } = launch;
    this.stop();
    for (let index = tiles.length; index < variants.length; index++)
      tiles.push(await Tile.create(this.workerScript, () => this.choose(index)));
    host.files.beginRun?.();
    const files = (this.files = new SharedFiles(host.files, variants.length));
    const runs = variants.map(({ name, settings }, index) => {
      const own = {
        ...launch,
        name,
        variants: undefined,
        settings: { ...launch.settings, ...settings, ...this.relaxed },
      };
      return new RunLoop(own, {
        renderer: tiles[index].renderer,
        workers: tiles[index].workers,
        // The runs are silent, and what they print and save is dropped.
        host: { files, events: serviceOf<PlayerEvents>(ignore) },
        audioOutput: { play: ignore, silence: ignore },
        devices: { sample: () => NO_INPUT },
        showProgress: ignore,
        loadsOnDemand: true,
      });
    });
    this.current = new Comparison(runs, host.events, () => this.devices.sample());
    this.state = undefined;
    this.grid.set(tiles.slice(0, runs.length));
    this.devices.releaseAll();
    this.view.begin(launch.name);
    this.refreshSoon(this.current);
  }

  private control(name: ControlName, args: unknown[]): void {
    const control: Control = CONTROLS[name];
    if (this.current) Promise.resolve(control.run(this.current, ...(args as never[]))).catch(ignore);
    if (control.focusesGame) this.view.focusGameIfOnPage();
  }

  private refreshSoon(comparison: Comparison): void {
    requestAnimationFrame((nowMs) => {
      if (comparison !== this.current) return;
      const { runs } = comparison;
      const isHidden = !this.isPanelVisible || document.hidden;
      comparison.tick(nowMs, isHidden);
      const hasEnded = runs.every(({ outcome }) => outcome);
      const { canvas } = this.tiles[runs.findIndex(({ status }) => status)] ?? {};
      this.grid.fit(canvas ? canvas.width / canvas.height : 1);
      this.view.showProgress(runs.find(({ progress }) => progress)?.progress);
      this.timelineBar.show(nowMs, hasEnded ? undefined : comparison);
      if (hasEnded || nowMs - this.updatedAt >= MS_BETWEEN_UPDATES) {
        this.updatedAt = nowMs;
        runs.forEach((run, index) =>
          this.tiles[index].show(run, comparison.hitsOf(index), index === comparison.chosen),
        );
        this.showFailure(comparison);
        void comparison.fetchEvents();
      }
      this.reportState(comparison, hasEnded ? "ended" : stateOf(comparison, isHidden));
      if (!hasEnded) this.refreshSoon(comparison);
    });
  }

  /** That of the chosen run, or else the first. */
  private showFailure({ runs, chosen, game }: Comparison): void {
    const run = [runs[chosen], ...runs].find(({ failure }) => failure);
    const failure = run?.failure && { ...run.failure, message: `${run.launch.name}: ${run.failure.message}` };
    if (JSON.stringify(failure) === JSON.stringify(this.failure)) return;
    this.failure = failure;
    const relax = (changes: FallbackSettings): void => {
      Object.assign(this.relaxed, changes);
      for (const { launch } of runs) Object.assign(launch.settings, changes);
      void game.relax(changes);
    };
    // The offers that need the editor act on the game's own panel.
    const offers =
      run?.failure && !run.outcome
        ? offersFor(run.failure, run.launch.settings, { ...this.host, isEditor: false }, relax)
        : [];
    showFailure(failure, offers, this.host);
  }

  private reportState({ runs: [{ outcome }] }: Comparison, state: RunState): void {
    if (state === this.state) return;
    this.state = state;
    this.view.showState(state, state === "ended" ? outcome : undefined);
    if (state !== "ended") this.host.events.state(state);
    else if (outcome) this.host.events.ended(outcome);
  }
}

function stateOf({ runs, isPlaying }: Comparison, isHidden: boolean): RunState {
  if (runs.every(({ timeline, outcome }) => timeline.failure ?? outcome)) return "failed";
  if (!isPlaying || isHidden) return "paused";
  return runs.every(({ status, failure, outcome }) => status ?? failure ?? outcome) ? "running" : "loading";
}
