// The extension as the views see it: its services, the answers that they wait for, and links into the editor.

import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ViewHost, ViewPage, ViewState } from "../../protocol/inspector";
import type { SourceLine } from "../../runtime/lua/errors";
import { Link } from "../common/controls";
import { connectToExtension } from "../common/elements";

/** Looking at a past frame takes a replay, which is not worth starting in the middle of a scrub. */
const PAST_FRAME_DEBOUNCE_MS = 150;

const page: ViewPage = { view: { show: () => undefined } };
export const { game, editor } = connectToExtension<ViewHost, ViewPage>(page).call;

export function followState(show: (state: ViewState) => void): void {
  page.view = { show };
  void editor.ready();
}

/**
 * Asks the game again after each change of `state` or `input`, one question at a time.
 * @returns the last answer, and whether a newer one is due that may take a while
 */
export function useReport<Report>(
  state: ViewState,
  ask: (last: Report | undefined) => Promise<Report | undefined>,
  input?: unknown,
): [report: Report | undefined, isStale: boolean] {
  const [answer, setAnswer] = useState<{ state: ViewState; input: unknown; report?: Report }>();
  const queue = useRef<Promise<Report | undefined>>(Promise.resolve(undefined));
  const isPast = state.isRunning && state.frame < state.length;
  useLayoutEffect(() => {
    if (!state.isVisible || (isPast && state.isPlaying)) return undefined;
    let isWanted = true;
    const update = async (last: Report | undefined): Promise<Report | undefined> => {
      if (!isWanted) return last;
      // A refusal means that the game has moved on or ended, of which a new state will tell.
      const report = await ask(last).catch(() => last);
      setAnswer({ state, input, report });
      return report;
    };
    const enqueue = (): unknown => (queue.current = queue.current.then(update));
    const timer = setTimeout(enqueue, isPast ? PAST_FRAME_DEBOUNCE_MS : 0);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [state, input]);
  const isAnswered = answer?.state === state && answer.input === input;
  return [answer?.report, !isAnswered && (isPast || !state.isPlaying)];
}

/** A link to a line, under the file's name unless there is other text. Without a line, the text alone. */
export function SourceLink({ at, text }: { at: SourceLine | undefined; text?: string }): VNode {
  if (!at) return <>{text}</>;
  const { file, line } = at;
  return (
    <Link title={`${file}:${line}`} onClick={() => void editor.open({ file, line })}>
      {text ?? `${file.split("/").pop()}:${line}`}
    </Link>
  );
}
