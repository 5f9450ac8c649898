import { t } from "../../l10n";
import { MAX_CLIP_FRAMES } from "../../protocol/export";
import type { TimelineState } from "../../protocol/player";
import type { FrameRange } from "../../runtime/session/timeline/timeline";

const SUGGESTED_FRAMES = 180;

/** The loop, or else the frames that lead up to the one on show. */
export function suggestRange({ frame, loop }: TimelineState): string {
  const { from, to } = loop ?? { from: Math.max(1, frame - SUGGESTED_FRAMES + 1), to: frame };
  return `${from}-${to}`;
}

/** Reads `FROM-TO`, or else says what is wrong with it. */
export function parseRange(text: string): FrameRange | string {
  const [, from, to] = (/^\s*(\d+)\s*[-–]\s*(\d+)\s*$/.exec(text) ?? []).map(Number);
  if (!(from >= 1)) return t`Give the first and the last frame, such as 1-180.`;
  if (to < from) return t`The last frame comes before the first.`;
  if (to - from >= MAX_CLIP_FRAMES) return t`A clip can have ${MAX_CLIP_FRAMES} frames at most.`;
  return { from, to };
}
