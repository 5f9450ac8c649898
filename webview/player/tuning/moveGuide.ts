import { t } from "../../../l10n";
import type { NewNumbers, Offer } from "../../../protocol/tuning";
import { sampleCurve } from "../../../runtime/project/tuning/curves";
import { numberIn, setNumber } from "../../../runtime/project/tuning/numberText";
import type { Point } from "../../../runtime/session/inspector/worldView";
import { element, make } from "../../common/elements";
import type { OverlaidRun } from "../overlay/overlay";
import { addCircle, type Pen } from "../overlay/pen";
import { type DragListener, onDrag } from "./drag";
import { roundFor } from "./pointing";

const COLOR = "#ffb347";
/** The search replays some seconds, which is not worth starting for a cursor that is only passing. */
const MS_BEFORE_SEARCHING = 200;
/** A search covers some seconds around its frame, so a step needs no other. */
const FRAMES_BETWEEN_SEARCHES = 90;
/** A point outside the stage has its handle at the edge. */
const EDGE_PIXELS = 8;
const FINE_MOVEMENT = 0.25;

export interface NumberChanger {
  /** Starts a drag that changes some of the offer's numbers. */
  change(numbersAfter: (...moved: Parameters<DragListener["move"]>) => NewNumbers): DragListener | undefined;
}

/** Draws the path of the move at the cursor, with a handle on each point. */
export class MoveGuide {
  private readonly handles = make("div", { id: "move-handles" });
  private readonly note = make(
    "p",
    { id: "move-note", hidden: true },
    t`Go to where this move happens, to see its path.`,
  );
  private shown: Offer | undefined;
  private run: OverlaidRun | undefined;
  private pen: Pen | undefined;
  /** Where the game's object went, from its start. The source cannot tell that. */
  private track: Point[] | undefined;
  /** The frame displayed at the last search for this move. */
  private searched: { frame: number } | undefined;
  private searchTimer = 0;

  constructor(
    private readonly changer: NumberChanger,
    private readonly redraw: () => void,
  ) {
    element("stage").append(this.handles, this.note);
  }

  offer(offer: Offer | undefined): void {
    const isAnother = offer?.id !== this.shown?.id;
    const hasChanged = JSON.stringify(offer?.move) !== JSON.stringify(this.shown?.move);
    if (isAnother) this.forget();
    this.shown = offer;
    const handles = (offer?.move?.points ?? []).map(([x, y], i) => {
      const isFixed = x.index === undefined && y.index === undefined;
      const handle = make("div", { className: isFixed ? "fixed" : "", hidden: true });
      if (!isFixed) onDrag(handle, () => this.dragPoint(i));
      return handle;
    });
    this.handles.replaceChildren(...handles);
    if (isAnother || (hasChanged && !this.isAllInSource)) this.searchSoon();
  }

  show(run: OverlaidRun | undefined): void {
    if (run !== this.run) this.forget();
    this.run = run;
    const distance = Math.abs((run?.status?.frame ?? 0) - (this.searched?.frame ?? 0));
    const hasMovedOn = run?.isPlaying === false && distance > FRAMES_BETWEEN_SEARCHES;
    // While the game plays, each search would make it stutter.
    if (hasMovedOn || (!this.searched && this.searchTimer === 0)) this.searchSoon();
  }

  draw(pen: Pen | undefined): void {
    this.pen = pen;
    const { move } = this.shown ?? {};
    const points = this.points();
    this.handles.hidden = !pen;
    if (!pen || !move) return;
    const start = this.track?.[0];
    const known = points.filter((point) => point !== undefined);
    const corners = start ? [start, ...known] : known;
    const isWhole = start && known.length > 0 && known.length === points.length;
    if (known.length > 1) pen.stroke(polyline(pen, corners), COLOR, 0.75, [3, 4]);
    const path = polyline(pen, isWhole ? sampleCurve(move.curve, corners) : (this.track ?? []));
    if (start) addCircle(path, pen.place(...start), 2);
    pen.stroke(path, COLOR, 2);

    const { offsetWidth, offsetHeight } = this.handles;
    const within = (at: number, size: number): string =>
      `${Math.max(EDGE_PIXELS, Math.min(at, size - EDGE_PIXELS))}px`;
    points.forEach((point, i) => {
      const handle = this.handles.children[i] as HTMLElement;
      handle.hidden = !point;
      if (!point) return;
      const [x, y] = pen.place(...point);
      Object.assign(handle.style, { left: within(x, offsetWidth), top: within(y, offsetHeight) });
    });
  }

  private get isAllInSource(): boolean {
    return this.shown?.move?.points.flat().every(({ value }) => value !== undefined) ?? true;
  }

  /** In the world. A point is absent if neither the source nor the game tells where it is. */
  private points(): (Point | undefined)[] {
    const { move, numbers = [] } = this.shown ?? {};
    const origin = move?.isRelative ? this.track?.[0] : [0, 0];
    return (move?.points ?? []).map((point, i, all) => {
      // Every move ends on its last point.
      const seen = i === all.length - 1 ? this.track?.at(-1) : undefined;
      const [x, y] = point.map(({ index, value }, axis) => {
        const given = index === undefined ? value : numberIn(numbers[index]);
        return given === undefined ? seen?.[axis] : origin && origin[axis] + given;
      });
      return x === undefined || y === undefined ? undefined : [x, y];
    });
  }

  private dragPoint(i: number): DragListener | undefined {
    const { shown, pen } = this;
    if (!shown?.move || !pen) return undefined;
    const [point, texts] = [shown.move.points[i], [...shown.numbers]];
    let [across, down] = [0, 0];
    return this.changer.change((dx, dy, isFine) => {
      across += dx * (isFine ? FINE_MOVEMENT : 1);
      down += dy * (isFine ? FINE_MOVEMENT : 1);
      const [from, to] = [pen.locate(0, 0), pen.locate(across, down)];
      const numbers: NewNumbers = {};
      point.forEach(({ index }, axis) => {
        if (index === undefined) return;
        numbers[index] = setNumber(
          texts[index],
          numberIn(texts[index]) + roundFor(pen, to[axis] - from[axis]),
        );
      });
      return numbers;
    });
  }

  private forget(): void {
    this.track = this.searched = undefined;
    this.note.hidden = true;
  }

  private searchSoon(): void {
    clearTimeout(this.searchTimer);
    this.searchTimer = this.shown?.move?.site
      ? window.setTimeout(() => void this.search(), MS_BEFORE_SEARCHING)
      : 0;
  }

  private async search(): Promise<void> {
    this.searchTimer = 0;
    const { run, shown } = this;
    if (!run?.status || !shown?.move?.site) return;
    const searched = (this.searched = { frame: run.status.frame });
    try {
      const track = await run.game.findMoveTrack(shown.move.site);
      if (searched !== this.searched) return;
      this.track = track ?? this.track;
      this.note.hidden = this.track !== undefined;
      this.redraw();
    } catch {
      // A jump or a reload has cancelled it, and the frame that comes of that starts another.
      if (searched === this.searched) this.searched = undefined;
    }
  }
}

function polyline(pen: Pen, points: readonly Point[]): Path2D {
  const path = new Path2D();
  for (const point of points) path.lineTo(...pen.place(...point));
  return path;
}
