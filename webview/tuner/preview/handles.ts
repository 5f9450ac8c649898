// The rings by which the master and the player are moved.

import { element } from "../../ui/elements";
import type { PatternDocument } from "../document";
import type { Pattern } from "../pattern/pattern";

const HANDLES = ["master", "player"] as const;
const FIELD = { width: 384, height: 448 };
const ARROWS: Record<string, [number, number] | undefined> = {
  ArrowLeft: [-4, 0],
  ArrowRight: [4, 0],
  ArrowUp: [0, 4],
  ArrowDown: [0, -4],
};

export function enableHandles(file: PatternDocument): void {
  for (const name of HANDLES) {
    const handle = element(name);
    const moveTo = (x: number, y: number): void =>
      file.change(({ preview }) => (preview[name] = [inside(x, FIELD.width), inside(y, FIELD.height)]));

    handle.onpointerdown = ({ pointerId }) => handle.setPointerCapture(pointerId);
    handle.onpointermove = ({ pointerId, clientX, clientY }) => {
      if (!handle.hasPointerCapture(pointerId)) return;
      const { left, top, width, height } = element("field").getBoundingClientRect();
      moveTo(((clientX - left) / width - 0.5) * FIELD.width, (0.5 - (clientY - top) / height) * FIELD.height);
    };
    handle.onlostpointercapture = () => file.commit();
    handle.onkeydown = (event) => {
      const [step, position] = [ARROWS[event.key], file.pattern?.preview[name]];
      if (!step || !position) return;
      event.preventDefault();
      moveTo(position[0] + step[0], position[1] + step[1]);
      file.commit();
    };
  }
}

export function placeHandles({ preview }: Pattern): void {
  for (const name of HANDLES) {
    const [x, y] = preview[name];
    element(name).style.left = `${50 + (100 * inside(x, FIELD.width)) / FIELD.width}%`;
    element(name).style.top = `${50 - (100 * inside(y, FIELD.height)) / FIELD.height}%`;
  }
}

function inside(coordinate: number, span: number): number {
  return Math.round(Math.max(-span / 2, Math.min(coordinate, span / 2)));
}
