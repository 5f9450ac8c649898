import { GROUP_COLORS } from "../../../protocol/overlayLayers";
import type { ObjectLabel } from "../../../runtime/session/inspector/outline";
import { element, make } from "../../common/elements";

const GAP = 14;

/** Names an object beside a point of the page, or without one in the corner of the stage. */
export function showNameTag(
  object: ObjectLabel | undefined,
  point?: { clientX: number; clientY: number },
): void {
  const tag = element("name-tag");
  tag.hidden = !object;
  if (!object) return;
  const { className, serial, group, spawn } = object;
  // What the keyboard selects is read aloud, but not all that the pointer crosses.
  tag.ariaLive = point ? "off" : "polite";
  tag.replaceChildren(make("b", {}, className), make("span", {}, ` #${serial}`));
  if (spawn) tag.append(make("div", {}, `${spawn.source.split("/").pop()}:${spawn.line}`));
  tag.style.setProperty("--group", GROUP_COLORS[group]);

  const stage = element("stage").getBoundingClientRect();
  const beside = (at: number, size: number, room: number): string =>
    `${Math.max(0, at + GAP + size < room ? at + GAP : at - GAP - size)}px`;
  tag.style.left = beside(point ? point.clientX - stage.left : 0, tag.offsetWidth, stage.width);
  tag.style.top = beside(point ? point.clientY - stage.top : 0, tag.offsetHeight, stage.height);
}
