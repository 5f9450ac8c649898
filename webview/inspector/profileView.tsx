import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../../l10n";
import type { ViewState } from "../../protocol/inspector";
import type { Profile, ProfileRow } from "../../runtime/session/inspector/profiler";
import { Fold } from "../common/controls";
import { game, SourceLink, useReport } from "./host";
import { type ProfileReport, reportOnProfile } from "./reports";

const MAX_ROWS = 40;
const ROWS_OPEN_AT_FIRST = 3;

const hints = (): Partial<Record<ProfileRow["kind"], string>> => ({
  engine: t`Moving, drawing and testing objects, without their callbacks`,
  other: t`FrameFunc and RenderFunc themselves, with stages and whatever else they call`,
});

/** Frame time by class and callback. */
export function ProfileView({ state }: { state: ViewState }): VNode {
  const [report, isStale] = useReport<ProfileReport>(state, (last) => reportOnProfile(game, state, last));
  const isLive = state.isVisible && state.isRunning && state.isPlaying;
  // Timing slows a game, so it stops as soon as nobody is looking.
  useLayoutEffect(() => () => void (isLive && game.profileLive(false).catch(() => undefined)), [isLive]);
  const notice = report?.pausedAt
    ? t`The first frame includes loading, and is not timed.`
    : t`This view shows which code takes the time in each frame of a running game.`;
  return (
    <main aria-busy={isStale}>
      {report?.profile ? <Times {...report.profile} /> : <p class="notice">{notice}</p>}
    </main>
  );
}

function Times({ frames, lastFrame, milliseconds: total, rows }: Profile): VNode {
  return (
    <div class="profile">
      <p>
        <b>{total.toFixed(2)} ms</b>{" "}
        <span class="faint">{t`a frame, in frames ${lastFrame - frames + 1} to ${lastFrame}`}</span>
      </p>
      {rows.slice(0, MAX_ROWS).map((row, rank) => (
        <Row
          key={`${row.kind} ${row.name} ${row.position?.file} ${row.position?.line}`}
          {...row}
          total={total}
          open={rank < ROWS_OPEN_AT_FIRST}
        />
      ))}
    </div>
  );
}

function Row(props: ProfileRow & { total: number; open: boolean }): VNode {
  const { name, kind, position, milliseconds, parts, total, open } = props;
  const heading = (
    <div class="timed">
      <span class={`label ${kind}`} title={hints()[kind] ?? name}>
        <SourceLink at={position} text={name} />
      </span>
      <Time milliseconds={milliseconds} total={total} />
    </div>
  );
  if (parts.length === 0) return heading;
  return (
    <Fold summary={heading} open={open}>
      {parts.map((part) => (
        <div class="timed part">
          <span class="label">
            {part.name} <span class="faint">{callsText(part.calls)}</span>
          </span>
          <Time milliseconds={part.milliseconds} total={total} />
        </div>
      ))}
    </Fold>
  );
}

function Time({ milliseconds, total }: { milliseconds: number; total: number }): VNode {
  return (
    <>
      <span class="bar" style={{ "--share": String(total && milliseconds / total) }} />
      <span class="time">{milliseconds.toFixed(3)}</span>
    </>
  );
}

function callsText(calls: number | undefined): string {
  return calls === undefined
    ? ""
    : `×${calls < 10 ? Number(calls.toPrecision(2)) : Math.round(calls).toLocaleString("en")}`;
}
