import { type Layer, LAYERS } from "../../../protocol/overlayLayers";
import type { OverlayCommands, PlayerEvents } from "../../../protocol/player";
import type { Remote } from "../../../protocol/rpc";
import type { SourceLine } from "../../../runtime/lua/errors";
import type { HeatMap } from "../../../runtime/session/dodge/heatMap";
import type { ObjectLabel } from "../../../runtime/session/inspector/outline";
import type { Focus, OverlayData } from "../../../runtime/session/inspector/overlayData";
import type { Requests } from "../../../runtime/session/requests";
import { element } from "../../common/elements";
import { HeatMapLayer } from "./heatMapLayer";
import { OverlayCanvas } from "./overlayCanvas";
import type { Pen } from "./pen";
import { listenForSelectionKeys, Pointer } from "./pointer";

/** The footer's buttons for the layers. */
class Switches {
  readonly on = new Set<Layer>(["path", "spawns"]);
  private readonly switched = new Set<Layer>();

  constructor(private readonly onChange: () => void) {
    for (const layer of Object.keys(LAYERS) as Layer[]) {
      element(`layer-${layer}`).onclick = () => this.toggle(layer);
      this.mark(layer);
    }
  }

  /** Switches a layer on, unless the user has ever switched it. */
  suggest(layer: Layer): void {
    if (!this.switched.has(layer)) this.toggle(layer);
  }

  toggle(layer: Layer): void {
    this.switched.add(layer);
    if (!this.on.delete(layer)) this.on.add(layer);
    this.mark(layer);
    this.onChange();
  }

  private mark(layer: Layer): void {
    element(`layer-${layer}`).ariaPressed = String(this.on.has(layer));
  }
}

/** A frame must be displayed for this long before its future is played. */
const MS_BEFORE_PREDICTING = 200;
const ALWAYS_SHOWN: Layer[] = ["hitboxes", "velocities", "bounds", "grid"];

export interface OverlaidRun {
  readonly status: { frame: number } | undefined;
  readonly scene: OverlayData | undefined;
  readonly isPlaying: boolean;
  readonly game: Remote<Requests>;
  onReselect: ((serial: number | undefined) => void) | undefined;
}

/** A tool that draws on the field too. */
export interface OverlayTool {
  readonly needsField: boolean;
  /** Called for each frame that is displayed, and each pause, of a run or of none. */
  show(run: OverlaidRun | undefined): void;
  /** There is no pen while nothing needs the field. */
  draw(pen: Pen | undefined): void;
  /** The user has selected this object. */
  pick(serial: number): void;
}

/** What is drawn over the game, and which object is selected. The worker composes it for each frame. */
export class Overlay implements OverlayCommands {
  tool: OverlayTool | undefined;
  private readonly canvas = new OverlayCanvas();
  private readonly switches = new Switches(() => this.refocus());
  private readonly pointer = new Pointer({
    pick: async (point) => this.run?.game.pick(point).catch(() => undefined),
    hover: (object) => this.hover(object),
    choose: (object) => this.select(object?.serial),
    follow: (object) => this.follow(object),
  });
  private run: OverlaidRun | undefined;
  private shown: Pick<OverlaidRun, "status" | "isPlaying"> | undefined;
  private scene: OverlayData | undefined;
  private selection: number | undefined;
  private hovered: number | undefined;
  private line: SourceLine | undefined;
  private predictionTimer = 0;

  constructor(private readonly events: PlayerEvents) {
    new ResizeObserver(() => this.draw()).observe(element("stage"));
    listenForSelectionKeys({
      isStill: () => this.run?.isPlaying === false,
      move: (by) => this.moveSelection(by),
    });
  }

  toggle(layer: Layer): void {
    this.switches.toggle(layer);
  }

  suggest(layer: Layer): void {
    this.switches.suggest(layer);
  }

  select(serial: number | undefined): void {
    this.setSelection(serial);
    if (serial !== undefined) this.tool?.pick(serial);
  }

  lightUp(line: SourceLine | undefined): void {
    this.line = line;
    this.refocus();
  }

  showHeatMap(map: HeatMap | undefined): void {
    if (!map && !this.canvas.heatMap) return;
    this.canvas.heatMap = map && new HeatMapLayer(map);
    this.refocus();
  }

  /** Cheap to call at every refresh. */
  show(run: OverlaidRun | undefined): void {
    if (run !== this.run) {
      this.run = run;
      if (run) run.onReselect = (serial) => this.setSelection(serial);
      this.tool?.show(undefined);
      this.select(undefined);
      this.pointer.setEnabled(false);
      this.accept(undefined);
    }
    if (!run || (run.status === this.shown?.status && run.isPlaying === this.shown?.isPlaying)) return;
    if (run.status !== this.shown?.status) this.accept(run.scene);
    const before = this.shown;
    this.shown = { status: run.status, isPlaying: run.isPlaying };
    this.pointer.setEnabled(!run.isPlaying);
    this.tool?.show(run);
    if (run.isPlaying !== before?.isPlaying && this.switches.on.has("future")) return this.refocus();
    // The same frame again comes of a reload, and not of a scrub that is about to move on.
    if (run.status?.frame === before?.status?.frame) void this.predictFuture();
    this.predictSoon();
  }

  /** Resolves once the paths of all bullets are drawn, if they are wanted. */
  async predictFuture(): Promise<void> {
    if (this.focus.showsFuture) await this.acceptAnswer(this.run?.game.predictFuture());
  }

  /** For when what is wanted over the picture has changed. */
  refocus(): void {
    void this.acceptAnswer(this.run?.game.setFocus(this.focus));
    this.predictSoon();
  }

  draw(): void {
    const { selection, hovered } = this;
    const pen = this.canvas.draw(this.scene, { layers: this.switches.on, selection, hovered });
    this.tool?.draw(pen);
  }

  private setSelection(serial: number | undefined): void {
    if (serial !== undefined || this.selection !== undefined) this.events.selected(serial);
    this.selection = serial;
    this.refocus();
  }

  private async moveSelection(by: number): Promise<ObjectLabel | undefined> {
    const object = await this.run?.game.neighbour(this.selection ?? null, by).catch(() => undefined);
    this.select(object?.serial);
    return object;
  }

  private hover(object: ObjectLabel | undefined): void {
    if (object?.serial === this.hovered) return;
    this.hovered = object?.serial;
    this.refocus();
  }

  private follow({ spawn }: ObjectLabel): void {
    const { file, line } = spawn ?? {};
    if (file !== undefined && line !== undefined) this.events.open({ file, line });
  }

  private get focus(): Focus {
    const { on } = this.switches;
    return {
      isAlwaysShown:
        this.hovered !== undefined ||
        this.canvas.heatMap !== undefined ||
        this.tool?.needsField === true ||
        ALWAYS_SHOWN.some((layer) => on.has(layer)),
      selection: this.selection,
      showsPath: on.has("path"),
      showsFuture: on.has("future") && this.run?.isPlaying === false,
      line: on.has("spawns") ? this.line : undefined,
    };
  }

  /** This also corrects overlay data that was already on its way when the focus changed. */
  private predictSoon(): void {
    clearTimeout(this.predictionTimer);
    const { run } = this;
    if (!run?.status || run.isPlaying) return;
    this.predictionTimer = setTimeout(() => {
      void this.predictFuture();
      void this.acceptAnswer(run.game.predictPath());
    }, MS_BEFORE_PREDICTING);
  }

  private async acceptAnswer(answer: Promise<OverlayData | undefined> | undefined): Promise<void> {
    try {
      const scene = await answer;
      if (!scene || scene.frame === this.run?.status?.frame) this.accept(scene);
    } catch {
      // The run has moved on or ended, and its next frame brings a scene of its own.
    }
  }

  private accept(scene: OverlayData | undefined): void {
    if (!scene && !this.scene) return;
    this.scene = scene;
    this.draw();
  }
}
