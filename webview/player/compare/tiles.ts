import { t } from "../../../l10n";
import { element, make } from "../../common/elements";
import { Renderer } from "../../renderer/renderer";
import type { RunLoop } from "../runLoop";
import { WorkerPool } from "../workerPool";

/** In pixels, as in the style sheet. */
const CAPTION_HEIGHT = 22;
const GAP = 4;

/** One run's place on the page. It outlasts the run, as a renderer and a worker are slow to make. */
export class Tile {
  readonly root: HTMLElement;
  private readonly label = make("b");
  private readonly figures = make("span");
  private readonly caption = make("button", {}, this.label, this.figures);
  private readonly note = make("p", { role: "status" });

  static async create(workerScript: string, choose: () => void): Promise<Tile> {
    const workers = new WorkerPool(workerScript);
    const canvas = make("canvas");
    return new Tile(canvas, await Renderer.create(canvas), workers, choose);
  }

  private constructor(
    readonly canvas: HTMLCanvasElement,
    readonly renderer: Renderer,
    readonly workers: WorkerPool,
    choose: () => void,
  ) {
    this.caption.title = t`Show this run's graph and marks on the timeline`;
    this.root = make("figure", { onclick: choose }, this.caption, canvas, this.note);
    // The keys stay with the game.
    this.root.onmousedown = (event) => {
      event.preventDefault();
      element("stage").focus();
    };
  }

  /** Cheap to call at every refresh. */
  show({ launch, status, failure, outcome, timeline }: RunLoop, hits: number, isChosen: boolean): void {
    const objects = status && t`${status.objectCount.toLocaleString("en")} objects`;
    const ending = outcome?.reason === "finished" ? t`The game quit at frame ${outcome.frame}.` : "";
    setText(this.label, launch.name);
    setText(this.figures, [hits > 0 && t`${hits} hits`, objects].filter(Boolean).join(" · "));
    setText(this.note, failure ? t`An error after frame ${timeline.frame}` : ending);
    if (this.caption.ariaPressed !== String(isChosen)) this.caption.ariaPressed = String(isChosen);
    // The canvas still holds the last run's frame.
    this.canvas.classList.toggle("empty", !status);
    this.note.classList.toggle("error", failure !== undefined);
  }
}

/** Shows tiles in as many columns as makes them largest. */
export class TileGrid {
  private readonly root = make("div", { id: "tiles" });
  private size = { width: 0, height: 0 };
  private layout = "";

  constructor(stage: HTMLElement) {
    stage.prepend(this.root);
    new ResizeObserver(([{ contentRect }]) => (this.size = contentRect)).observe(stage);
  }

  set(tiles: readonly Tile[]): void {
    this.root.replaceChildren(...tiles.map(({ root }) => root));
  }

  /** Cheap to call at every refresh. */
  fit(aspect: number): void {
    const count = this.root.childElementCount;
    const widths = Array.from({ length: count }, (_, index) => {
      const [columns, rows] = [index + 1, Math.ceil(count / (index + 1))];
      const height = (this.size.height - GAP) / rows - GAP - CAPTION_HEIGHT;
      return Math.floor(Math.min((this.size.width - GAP) / columns - GAP, height * aspect));
    });
    const width = Math.max(...widths);
    const layout = `repeat(${widths.indexOf(width) + 1}, ${Math.max(width, 1)}px)`;
    if (layout + aspect === this.layout) return;
    this.layout = layout + aspect;
    this.root.style.gridTemplateColumns = layout;
    this.root.style.setProperty("--aspect", String(aspect));
  }
}

/** Writing even the same text makes the page lay itself out again. */
function setText(target: HTMLElement, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}
