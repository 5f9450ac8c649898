import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Slices } from "../../protocol/tuning";
import type { ImageSize } from "../../runtime/files/projectFiles";
import { followPointer } from "../common/pointer";
import { canDrag, dragged, type Grip, type Values } from "./slicing";

const HANDLE_PIXELS = 4;
/** How far the grid's handle stands off its corner, which the first cell may share. */
const GRID_HANDLE_GAP = 12;
const MIN_ZOOM = 0.05;
const MAX_ZOOM = 48;
/** The most that a new call is enlarged to fill the page. */
const MAX_FITTED_ZOOM = 6;
const FITTED_MARGIN_PIXELS = 48;
const WHEEL_PIXELS_TO_DOUBLE = 400;
const MAX_DRAWN_CELLS = 2000;
const MIN_NUMBERED_CELL_PIXELS = 28;
const SIDES = {
  nw: [0, 0],
  n: [0.5, 0],
  ne: [1, 0],
  e: [1, 0.5],
  se: [1, 1],
  s: [0.5, 1],
  sw: [0, 1],
  w: [0, 0.5],
};

export interface Image extends ImageSize {
  url: string;
}

interface Props {
  image: Image;
  slices: Slices;
  values: Values;
  /** The view is fitted to the rectangle whenever this changes. */
  fitKey: string;
  propose(changes: Partial<Values>): void;
  commit(changes: Partial<Values>): void;
}

/** The texture, with the call's cells and hitboxes over it. The marks keep their size at any zoom. */
export function Board({ image, slices, values, fitKey, propose, commit }: Props): VNode {
  const board = useRef<SVGSVGElement>(null);
  const [view, setView] = useState({ left: 0, top: 0, zoom: 1 });
  const { x, y, width, height, columns, rows, a, b } = values;
  const { left, top, zoom } = view;

  useLayoutEffect(() => {
    const room = board.current?.getBoundingClientRect();
    if (!room) return;
    const [across, down] = [width * columns, height * rows];
    const fit = (space: number, size: number): number => (space - FITTED_MARGIN_PIXELS) / Math.abs(size || 1);
    const most = Math.min(fit(room.width, across), fit(room.height, down), MAX_FITTED_ZOOM);
    const zoom = Math.max(most, MIN_ZOOM);
    setView({
      left: room.width / 2 - (x + across / 2) * zoom,
      top: room.height / 2 - (y + down / 2) * zoom,
      zoom,
    });
  }, [fitKey]);

  const zoomAt = (event: WheelEvent): void => {
    event.preventDefault();
    const room = board.current?.getBoundingClientRect();
    const [atX, atY] = [event.clientX - (room?.left ?? 0), event.clientY - (room?.top ?? 0)];
    const next = Math.max(MIN_ZOOM, Math.min(zoom * 2 ** (-event.deltaY / WHEEL_PIXELS_TO_DOUBLE), MAX_ZOOM));
    setView({ left: atX - ((atX - left) * next) / zoom, top: atY - ((atY - top) * next) / zoom, zoom: next });
  };
  const pan = (event: PointerEvent): void =>
    follow(event, (dx, dy) => setView({ left: left + dx, top: top + dy, zoom }));
  const gripping = (grip: Grip): object => ({
    "data-grip": grip,
    onPointerDown(event: PointerEvent): void {
      if (event.button !== 0) return;
      event.stopPropagation();
      let changes = {};
      follow(
        event,
        (dx, dy) => propose((changes = dragged(slices, values, grip, dx / zoom, dy / zoom))),
        (isCancelled) => (isCancelled ? propose({}) : commit(changes)),
      );
    },
  });
  const handle = (grip: Grip, atX: number, atY: number): VNode | false =>
    canDrag(slices, values, grip) && (
      <circle class="handle" cx={atX} cy={atY} r={HANDLE_PIXELS} {...gripping(grip)} />
    );

  const [x0, y0, w, h] = [left + x * zoom, top + y * zoom, width * zoom, height * zoom];
  const box = (atX: number, atY: number, across: number, down: number): string =>
    `M${atX} ${atY}h${across}v${down}h${-across}z`;
  const cells = Array.from({ length: Math.min(columns * rows, MAX_DRAWN_CELLS) }, (_, i) => [
    x0 + (i % columns) * w,
    y0 + Math.floor(i / columns) * h,
  ]);
  const [rx, ry] = [Math.abs(a) * zoom, Math.abs(b) * zoom];
  const hitboxOf = ([atX, atY]: number[]): string =>
    slices.isRect
      ? box(atX + w / 2 - rx, atY + h / 2 - ry, 2 * rx, 2 * ry)
      : `M${atX + w / 2 - rx} ${atY + h / 2}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0`;
  const grid = box(x0, y0, w * columns, h * rows);
  const texture = { x: left, y: top, width: image.width * zoom, height: image.height * zoom };
  const isNumbered = cells.length > 1 && Math.min(w, h) >= MIN_NUMBERED_CELL_PIXELS;
  return (
    <svg ref={board} id="board" onWheel={zoomAt} onPointerDown={pan}>
      <pattern id="checks" width="16" height="16" patternUnits="userSpaceOnUse">
        <path d="M0 0h16v16h-16z" fill="#2b2b30" />
        <path d="M0 0h8v16h8v-8h-16z" fill="#38383f" />
      </pattern>
      <rect {...texture} fill="url(#checks)" />
      <image {...texture} href={image.url} class={zoom >= 1 ? "sharp" : ""} />
      <path class="shade" d={box(texture.x, texture.y, texture.width, texture.height) + grid} />
      <path class="cells" d={cells.map(([atX, atY]) => box(atX, atY, w, h)).join("")} />
      <path class="hitbox" d={cells.map(hitboxOf).join("")} />
      {isNumbered &&
        cells.map(([atX, atY], i) => (
          <text x={atX + 4} y={atY + 12}>
            {i + 1}
          </text>
        ))}
      <path class="outline" d={grid} {...(canDrag(slices, values, "all") && gripping("all"))} />
      {Object.entries(SIDES).map(([grip, [across, down]]) =>
        handle(grip as Grip, x0 + across * w, y0 + down * h),
      )}
      {handle("grid", x0 + w * columns + GRID_HANDLE_GAP, y0 + h * rows + GRID_HANDLE_GAP)}
      {b !== 0 && handle("b", x0 + w / 2, y0 + h / 2 + ry)}
      {handle("a", x0 + w / 2 + rx, y0 + h / 2)}
    </svg>
  );
}

/** Gives how far the pointer is from the press. */
function follow(
  down: PointerEvent,
  move: (dx: number, dy: number) => void,
  end?: (isCancelled: boolean) => void,
): void {
  followPointer(down, document.body, (to) => move(to.clientX - down.clientX, to.clientY - down.clientY), end);
}
