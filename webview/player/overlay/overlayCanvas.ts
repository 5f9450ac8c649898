import type { Layer } from "../../../protocol/overlayLayers";
import { shapesOf } from "../../../runtime/session/frames/laserNodes";
import { ObjectIndex } from "../../../runtime/session/frames/objectIndex";
import type { OverlayData } from "../../../runtime/session/inspector/overlayData";
import { element } from "../../common/elements";
import { drawBounds, drawGrid } from "./field";
import type { HeatMapLayer } from "./heatMapLayer";
import {
  drawFuture,
  drawHitboxes,
  drawHover,
  drawLit,
  drawPath,
  drawSelection,
  drawVelocities,
} from "./marks";
import { Pen } from "./pen";

const DIMMING = "#0008";
/** The picture shrinks no further than this to make room for the bounds. */
const MIN_ZOOM = 0.6;
const BOUNDS_MARGIN = 6;

export interface Choices {
  layers: ReadonlySet<Layer>;
  selection: number | undefined;
  hovered: number | undefined;
}

/** A canvas over the whole stage, at the display's own resolution. */
export class OverlayCanvas {
  heatMap: HeatMapLayer | undefined;
  private readonly canvas = element<HTMLCanvasElement>("overlay");
  private readonly picture = element("picture");

  /** @returns the pen, for what else is to be drawn in the world */
  draw(scene: OverlayData | undefined, { layers, selection, hovered }: Choices): Pen | undefined {
    const stage = this.canvas.getBoundingClientRect();
    const context = this.clear(stage);
    this.picture.style.scale = scene && layers.has("bounds") ? String(this.zoomToFit(scene, stage)) : "";
    if (!scene || !context) return undefined;

    const { left, top, width, height } = this.picture.getBoundingClientRect();
    const toStage = new DOMMatrix([width, 0, 0, height, left - stage.left, top - stage.top]);
    const pen = new Pen(context, toStage.multiply(new DOMMatrix(scene.view.toPicture)));
    const { viewport } = scene.view;
    const corner = toStage.transformPoint({ x: viewport.left, y: viewport.top });
    const field = new DOMRect(
      corner.x,
      corner.y,
      (viewport.right - viewport.left) * width,
      (viewport.bottom - viewport.top) * height,
    );
    const fieldPath = new Path2D();
    fieldPath.rect(field.x, field.y, field.width, field.height);

    context.save();
    if (!layers.has("bounds")) context.clip(fieldPath);
    this.heatMap?.draw(pen);
    const objectIndex = new ObjectIndex(scene.objects);
    drawLit(
      pen,
      scene.lit.map((index) => objectIndex.at(index)),
    );
    if (layers.has("bounds")) drawBounds(pen, scene.bounds);
    if (layers.has("hitboxes") || layers.has("velocities")) {
      context.fillStyle = DIMMING;
      context.globalCompositeOperation = "destination-over";
      context.fill(fieldPath);
      context.globalCompositeOperation = "source-over";
    }
    if (layers.has("grid")) drawGrid(pen, scene.view, field);
    if (layers.has("hitboxes")) drawHitboxes(pen, [...shapesOf(objectIndex, scene.laserNodes)]);
    if (layers.has("velocities")) drawVelocities(pen, [...objectIndex]);
    if (scene.future) drawFuture(pen, scene.future);
    if (scene.path) drawPath(pen, scene.path);
    const [chosen, pointedAt] = [selection, hovered].map((serial) => objectIndex.find(serial ?? -1));
    if (pointedAt && hovered !== selection) drawHover(pen, pointedAt);
    if (chosen) {
      const shapes = [...shapesOf(objectIndex.copy(chosen.serial), scene.laserNodes)];
      drawSelection(
        pen,
        chosen,
        shapes.filter(({ serial }) => serial === chosen.serial),
      );
    }
    context.restore();
    return pen;
  }

  private clear(stage: DOMRect): CanvasRenderingContext2D | null {
    const { canvas } = this;
    const [width, height] = [stage.width, stage.height].map((size) => Math.round(size * devicePixelRatio));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const context = canvas.getContext("2d");
    if (!context) return null;
    context.reset();
    context.scale(devicePixelRatio, devicePixelRatio);
    context.lineJoin = "round";
    context.font = `10px ${getComputedStyle(canvas).fontFamily}`;
    return context;
  }

  /** Bounds lie outside the field, and so often outside the picture. */
  private zoomToFit({ bounds, view }: OverlayData, stage: DOMRect): number {
    const toPicture = new DOMMatrix(view.toPicture);
    const limits = [
      { x: bounds.left, y: bounds.top },
      { x: bounds.right, y: bounds.bottom },
    ].flatMap((corner) => {
      const { x, y } = toPicture.transformPoint(corner);
      return [
        (stage.width / 2 - BOUNDS_MARGIN) / (Math.abs(x - 0.5) * this.picture.offsetWidth),
        (stage.height / 2 - BOUNDS_MARGIN) / (Math.abs(y - 0.5) * this.picture.offsetHeight),
      ];
    });
    return Math.max(MIN_ZOOM, Math.min(1, ...limits));
  }
}
