import { t } from "../../l10n";
import type { SubjectState } from "../../protocol/inspector";
import type { Profile, ProfileRow } from "../../runtime/session/inspector/profiler";
import { make } from "../common/elements";
import { notice, Sections, Sheet, sourceLink } from "./dom";
import type { Host, View } from "./host";

/** Long enough to even out the browser's coarse clock, and to read the figures. */
const MS_BETWEEN_LIVE_REPORTS = 1000;
const MAX_ROWS = 40;
const ROWS_OPEN_AT_FIRST = 3;

const hints = (): Partial<Record<ProfileRow["kind"], string>> => ({
  engine: t`Moving, drawing and testing objects, without their callbacks`,
  other: t`FrameFunc and RenderFunc themselves, with stages and whatever else they call`,
});

/** Frame time by class and callback: of the last second while the game plays, and else of the frames before this one. */
export class ProfileView implements View {
  private readonly sheet = new Sheet();
  private readonly sections = new Sections();
  private liveSince: number | undefined;
  /** The frame and load that the figures of a still game are for. */
  private measured = "";

  constructor(private readonly host: Host) {}

  async update({ isRunning, isPlaying, frame, load }: SubjectState): Promise<void> {
    if (!isRunning || !isPlaying) this.hide();
    if (!isRunning)
      return this.sheet.show(notice(t`Where the time of a running game's frames goes shows here.`));
    if (isPlaying) return this.updateLive();
    if (this.measured === `${load} ${frame}`) return;
    document.body.classList.add("stale");
    const profile = await this.host.ask("profile");
    this.measured = `${load} ${frame}`;
    if (profile) this.draw(profile);
    else this.sheet.show(notice(t`The first frame includes loading, and is not timed.`));
  }

  /** Timing slows a game, so it stops as soon as nobody is looking. */
  hide(): void {
    if (this.liveSince !== undefined) this.host.ask("profileLive", false).catch(() => undefined);
    this.liveSince = undefined;
  }

  private async updateLive(): Promise<void> {
    if (performance.now() - (this.liveSince ?? -Infinity) < MS_BETWEEN_LIVE_REPORTS) return;
    this.liveSince = performance.now();
    this.measured = "";
    const profile = await this.host.ask("profileLive", true);
    if (profile) this.draw(profile);
  }

  private draw({ frames, lastFrame, milliseconds: total, rows }: Profile): void {
    this.sheet.show(
      make(
        "p",
        "total",
        make("b", {}, `${total.toFixed(2)} ms`),
        make("span", "faint", ` ${t`a frame, in frames ${lastFrame - frames + 1} to ${lastFrame}`}`),
      ),
      make("div", "profile", ...rows.slice(0, MAX_ROWS).map((row, rank) => this.row(row, rank, total))),
    );
  }

  private row(
    { name, kind, position, milliseconds, parts }: ProfileRow,
    rank: number,
    total: number,
  ): HTMLElement {
    const label = make(
      "span",
      { className: `label ${kind}`, title: hints()[kind] ?? name },
      position ? sourceLink(this.host, position, name) : name,
    );
    const heading = make("div", "timed", label, ...barAndTime(milliseconds, total));
    if (parts.length === 0) return heading;
    const lines = parts.map((part) =>
      make(
        "div",
        "timed part",
        make("span", "label", part.name, make("span", "faint", callsText(part.calls))),
        ...barAndTime(part.milliseconds, total),
      ),
    );
    return this.sections.make(`${kind} ${name}`, [heading], lines, rank < ROWS_OPEN_AT_FIRST);
  }
}

function barAndTime(milliseconds: number, total: number): HTMLElement[] {
  const bar = make("span", "bar");
  bar.style.setProperty("--share", String(total && milliseconds / total));
  return [bar, make("span", "time", milliseconds.toFixed(3))];
}

function callsText(calls: number | undefined): string {
  return calls === undefined
    ? ""
    : ` ×${calls < 10 ? Number(calls.toPrecision(2)) : Math.round(calls).toLocaleString("en")}`;
}
