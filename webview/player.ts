import { toFailure } from "./failure";
import { InputDevices } from "./input/inputDevices";
import type { HostCommand, Launch, PlayerHost, RunState } from "./protocol";
import { Renderer } from "./renderer/renderer";
import { Run, type Equipment } from "./run";
import { PlayerView } from "./ui/playerView";

/** Brings the page to life. It then plays whatever the host tells it to. */
export async function startPlayer(host: PlayerHost): Promise<void> {
  const view = new PlayerView(host);
  try {
    const [renderer, workerUrl] = await Promise.all([Renderer.create(view.canvas), loadWorkerScript()]);
    const player = new Player(view, {
      host,
      renderer,
      workerUrl,
      devices: new InputDevices(view.stage, view.canvas),
    });
    host.listen((command) => player.obey(command));
    view.onStop(() => player.obey({ type: "stop" }));
    host.send({ type: "ready" });
  } catch (error) {
    const outcome = { reason: "failed", failure: toFailure(error) } as const;
    view.showState("ended", outcome);
    host.send({ type: "ended", outcome });
  }
}

/** A webview may start workers from blobs alone. */
async function loadWorkerScript(): Promise<string> {
  const response = await fetch(document.body.dataset.worker ?? "");
  if (!response.ok) throw new Error(`The engine could not be loaded (${response.status}).`);
  return URL.createObjectURL(new Blob([await response.text()], { type: "text/javascript" }));
}

/** Replaces one run with the next, and keeps the view and the host told of its state. */
class Player {
  private run: Run | undefined;
  private state: RunState | undefined;
  private panelVisible = true;
  private nextRefresh = 0;

  constructor(
    private readonly view: PlayerView,
    private readonly equipment: Equipment,
  ) {
    document.addEventListener("visibilitychange", () => this.reportState());
  }

  obey(command: HostCommand): void {
    switch (command.type) {
      case "run":
        this.start(command.launch);
        break;
      case "stop":
        this.run?.end({ reason: "stopped" });
        break;
      case "setVisible":
        this.panelVisible = command.visible;
        if (!command.visible) this.equipment.devices.releaseAll();
        break;
    }
    this.reportState();
  }

  private get paused(): boolean {
    return !this.panelVisible || document.hidden;
  }

  private start(launch: Launch): void {
    this.run?.end({ reason: "stopped" });
    const run = (this.run = new Run(launch, this.equipment));
    this.state = undefined;
    this.equipment.devices.releaseAll();
    this.view.begin(launch.name);

    const refresh = (nowMs: number): void => {
      run.tick(nowMs, this.paused);
      this.view.showActivity(nowMs, run);
      this.reportState();
      if (!run.outcome) this.nextRefresh = requestAnimationFrame(refresh);
    };
    cancelAnimationFrame(this.nextRefresh);
    this.nextRefresh = requestAnimationFrame(refresh);
  }

  private reportState(): void {
    if (!this.run) return;
    const { outcome, status, launch } = this.run;
    const liveState = this.paused ? "paused" : status ? "running" : "loading";
    const state = outcome ? "ended" : liveState;
    if (state === this.state) return;
    this.state = state;
    this.view.showState(state, outcome);

    const { host } = this.equipment;
    if (!outcome) return host.send({ type: "state", state: liveState });
    const picture = launch.inputs && status && this.view.canvas.toDataURL("image/png").split(",")[1];
    host.send({ type: "ended", outcome, picture });
  }
}
