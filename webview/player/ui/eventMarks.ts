import { t, tParts } from "../../../l10n";
import type { Controls, Playback } from "../../../protocol/controls";
import type { MarkedEvent } from "../../../runtime/session/playtest/playReport";
import { element, make } from "../../common/elements";

const FRAMES_PER_SECOND = 60;
/** Nearer marks of one kind would cover each other, so the first stands for them all. */
const MIN_PIXELS_APART = 7;

export interface MarkedRun extends Playback {
  /** Selects an object. */
  readonly onReselect: ((serial: number | undefined) => void) | undefined;
}

/** A mark on the timeline for each hit and for the end of each card, and a row that tells of the chosen one. */
export class EventMarks {
  private readonly marks = make("div", { id: "events", role: "group", ariaLabel: t`Hits and cards` });
  private readonly row = make("div", { id: "event", hidden: true });
  private readonly text = make("span", { role: "status" });
  private readonly buttons = new Map<MarkedEvent, HTMLElement>();
  private run: MarkedRun | undefined;
  private events: MarkedEvent[] = [];
  private revision = -1;
  private isFetching = false;
  private chosen: MarkedEvent | undefined;

  constructor(private readonly controls: Controls) {
    this.row.append(
      button("‹", t`Previous mark`, () => this.step(-1)),
      button("›", t`Next mark`, () => this.step(1)),
      this.text,
      button(t`Go to it`, t`Go to the frame of this mark`, () => this.goTo(this.chosen?.frame ?? 1)),
      button("×", t`Close`, () => this.describe(undefined)),
    );
    element("track").append(this.marks);
    element("timeline").prepend(this.row);
  }

  /** Asks the run for the events that are new. It rejects if the run has ended. */
  async update(run: MarkedRun): Promise<void> {
    if (run !== this.run) this.begin(run);
    if (this.isFetching) return;
    this.isFetching = true;
    const { revision, events } = await run.game.events(this.revision, this.events.length);
    if (run !== this.run) return;
    const { chosen } = this;
    const isRenewed = revision !== this.revision;
    this.events = isRenewed ? events : this.events.concat(events);
    this.revision = revision;
    this.isFetching = false;
    if (isRenewed)
      this.describe(events.find(({ frame, kind }) => frame === chosen?.frame && kind === chosen.kind));
    this.placeMarks(run.timeline.length);
  }

  private begin(run: MarkedRun): void {
    Object.assign(this, { run, events: [], revision: -1, isFetching: false });
    this.describe(undefined);
    this.placeMarks(0);
  }

  /** A mark that stays is the same element, so that it keeps its focus and its tooltip. */
  private placeMarks(length: number): void {
    const minFrames = (MIN_PIXELS_APART * length) / Math.max(element("track").clientWidth, 1);
    const shown = new Map<MarkedEvent, number>();
    const lastOfKind = new Map<string, MarkedEvent>();
    for (const event of this.events) {
      const last = lastOfKind.get(event.kind);
      const first = last && event.frame - last.frame < minFrames ? last : event;
      lastOfKind.set(event.kind, first);
      shown.set(first, (shown.get(first) ?? 0) + 1);
    }
    for (const [event, mark] of this.buttons)
      if (!shown.has(event) && this.buttons.delete(event)) mark.remove();
    for (const [event, count] of shown) {
      const mark = this.buttons.get(event) ?? this.addMark(event);
      const summary = sentenceOf(event, (place) => place).join("");
      mark.ariaLabel = count > 1 ? `${summary} (+${count - 1})` : summary;
      mark.title = `${mark.ariaLabel}\n${t`Click to go to a second before.`}`;
    }
  }

  private addMark(event: MarkedEvent): HTMLElement {
    const mark = button("", "", () => this.choose(event));
    mark.dataset.kind = event.kind;
    // A long run has too many marks to tab through. The row's buttons reach the others.
    mark.tabIndex = event === this.events[0] ? 0 : -1;
    mark.style.setProperty("--frame", String(event.frame));
    this.buttons.set(event, mark);
    this.marks.append(mark);
    return mark;
  }

  private step(by: number): void {
    const event: MarkedEvent | undefined = this.chosen && this.events[this.events.indexOf(this.chosen) + by];
    if (event) this.choose(event);
  }

  private choose(event: MarkedEvent): void {
    this.describe(event);
    this.goTo(event.frame - FRAMES_PER_SECOND);
    if (event.kind === "hit") this.run?.onReselect?.(event.serial);
  }

  private goTo(frame: number): void {
    this.controls.showBookmark({ name: "", frame: Math.max(frame, 1) });
  }

  private describe(event: MarkedEvent | undefined): void {
    const { run } = this;
    this.chosen = event;
    this.row.hidden = !event;
    const link = (place: string, file: string, line: number): Node | string =>
      document.body.matches(".in-editor") ? button(place, file, () => run?.host.open({ file, line })) : place;
    this.text.replaceChildren(...(event ? sentenceOf(event, link) : []));
  }
}

function sentenceOf<Link>(
  event: MarkedEvent,
  link: (place: string, file: string, line: number) => Link,
): (string | Link)[] {
  const { frame } = event;
  switch (event.kind) {
    case "hit": {
      const { bullet, file, line } = event;
      if (bullet === null) return [t`Frame ${frame}: a script hit the player`];
      if (file === null || line === null) return [t`Frame ${frame}: hit by ${bullet}`];
      const place = link(`${file.split("/").at(-1)}:${line}`, file, line);
      return tParts`Frame ${String(frame)}: hit by ${bullet}, made at ${place}`;
    }
    case "capture":
      return [t`Frame ${frame}: captured ${event.card}`];
    case "timeout":
      return [t`Frame ${frame}: time ran out in ${event.card || t`a non-spell`}`];
    case "defeat":
      return [t`Frame ${frame}: end of ${event.card || t`a non-spell`}`];
    case "stageEnd":
      return [t`Frame ${frame}: end of the stage`];
    case "gameOver":
      return [t`Frame ${frame}: game over`];
  }
}

/** A click leaves the focus with the game. */
function button(label: string, title: string, onclick: () => void): HTMLElement {
  const onmousedown = (event: MouseEvent): void => event.preventDefault();
  return make("button", { title, ariaLabel: label.length > 1 ? null : title, onclick, onmousedown }, label);
}
