import { serviceOf } from "../../protocol/rpc";
import type { RunEvents } from "../../protocol/worker";
import type { Game } from "../../runtime/engine/game";
import { type SaveEntry, type SaveChange, saveChanges } from "../../runtime/files/saves";
import { verifyReplay } from "../../runtime/session/recording/replayVerdict";
import { OutputBuffer } from "./outputBuffer";

const MS_BETWEEN_RESOURCE_CHECKS = 1000;
const MS_BETWEEN_SIGNS_OF_LIFE = 1000;

/** Tells the page what a game prints, saves and loads. Each change is told once, and none too often. */
export class RunReporter {
  readonly output = new OutputBuffer();
  /** These send the output first, so that the host has everything in the order in which it happened. */
  readonly events = serviceOf<RunEvents>((name, args) => {
    this.flushOutput();
    Reflect.apply(this.page[name], this.page, args);
  });
  saves: SaveReporter | undefined;
  private reportedResources = "";
  private reportedVerdict: string | undefined;
  private resourcesCheckedAt = -Infinity;
  private aliveAt = 0;

  constructor(private readonly page: RunEvents) {}

  followSaves(atStart: readonly SaveEntry[]): void {
    this.saves = new SaveReporter(atStart, (changes) => this.events.saved(changes));
  }

  flushOutput(): void {
    const entries = this.output.take();
    if (entries.length) this.page.output(entries);
  }

  /** The watchdog's clock. While the watchdog reads it, it can still end the script, so a long load is no hang. */
  now(): number {
    const now = performance.now();
    if (now - this.aliveAt < MS_BETWEEN_SIGNS_OF_LIFE) return now;
    this.page.alive();
    return (this.aliveAt = now);
  }

  reportReload(): void {
    this.events.reloading();
    this.output.renew();
    this.reportedVerdict &&= "";
  }

  reportVerdict({ replayPlayback: playback }: Game): void {
    if (!playback) return;
    const verdict = playback.isOver ? verifyReplay(playback) : undefined;
    if (verdict?.text === this.reportedVerdict) return;
    this.reportedVerdict = verdict?.text;
    if (verdict) this.output.add({ level: verdict.summary.inSync ? "info" : "warning", text: verdict.text });
    this.events.replayVerdict(playback.replay.name, verdict);
  }

  /** Unless `isDue`, it looks only once in a while. */
  reportResources(game: Game | undefined, { isDue }: { isDue: boolean }): void {
    if (!isDue && performance.now() - this.resourcesCheckedAt < MS_BETWEEN_RESOURCE_CHECKS) return;
    this.resourcesCheckedAt = performance.now();
    const names = game?.resourceNames();
    const text = JSON.stringify(names);
    if (!names || text === this.reportedResources) return;
    this.reportedResources = text;
    this.page.resources(names);
  }
}

/** A game may add to its log in every frame. */
const MS_BETWEEN_REPORTS = 500;

/** Keeps the host's stored saves equal to a game's. A replay comes to the same ones, and so stores nothing. */
export class SaveReporter {
  private latest: readonly SaveEntry[];
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private reported: readonly SaveEntry[],
    private readonly report: (changes: SaveChange[]) => void,
  ) {
    this.latest = reported;
  }

  note(saves: readonly SaveEntry[]): void {
    this.latest = saves;
    if (this.timer === undefined) this.flush();
  }

  flush(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (this.latest === this.reported) return;
    const changes = saveChanges(this.reported, this.latest);
    this.reported = this.latest;
    if (changes.length > 0) this.report(changes);
    this.timer = setTimeout(() => this.flush(), MS_BETWEEN_REPORTS);
  }
}
