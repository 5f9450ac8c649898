import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t, tParts } from "../../l10n";
import { ACTIONS, type ViewState } from "../../protocol/inspector";
import { GROUP_COLORS } from "../../protocol/overlayLayers";
import { spawnLineOf, type StackEntry } from "../../runtime/lua/errors";
import type { ObjectReport } from "../../runtime/session/inspector/objectReport";
import type { TaskReport } from "../../runtime/session/inspector/tasks";
import type { Edit } from "../../runtime/session/timeline/edits";
import type { BrickReport } from "../../runtime/session/values/bricks";
import { Button, Fold, Link, Section } from "../common/controls";
import { editor, game, SourceLink, useReport } from "./host";
import { ImagePreview } from "./previews";
import { reportOnSelection, type SelectionReport } from "./reports";
import { Members, problemOf, Properties, type RowContext } from "./valueRows";

const THUMBNAIL_SIZE = 52;
const LEVELS_SHOWN = 3;

/** Shows why a change of the run was refused, if it is. */
type Watch = (change: Promise<void>) => void;

/** Everything about the selected object, and the run's edits. */
export function ObjectView({ state }: { state: ViewState }): VNode {
  const { selection, load } = state;
  const [openPaths, setOpenPaths] = useState<string[]>([]);
  const [problem, setProblem] = useState<{ selection?: number; text?: string }>({});
  const [report, isStale] = useReport<SelectionReport>(
    state,
    (last) => reportOnSelection(game, state, openPaths, last),
    openPaths,
  );
  const { edits = [], seen, isFound } = report ?? {};
  const watch: Watch = (change) => void problemOf(change).then((text) => setProblem({ selection, text }));
  const toggle = (path: string): void =>
    setOpenPaths((open) => (open.includes(path) ? open.filter((each) => each !== path) : [...open, path]));
  return (
    <main aria-busy={isStale}>
      {problem.text && problem.selection === selection && (
        <p class="problem" role="alert">
          {problem.text}
        </p>
      )}
      {seen && isFound ? <Header object={seen.object} load={load} watch={watch} /> : <Absence {...report} />}
      <Section heading={t`Edits`} count={edits.length} open>
        {edits.map((edit) => (
          <EditRow edit={edit} watch={watch} />
        ))}
      </Section>
      {/* Hidden and not removed, so that what was folded stays folded. */}
      <div hidden={!isFound}>{seen && <Details {...seen} openPaths={openPaths} toggle={toggle} />}</div>
    </main>
  );
}

function Absence({ absent, seen }: Partial<SelectionReport>): VNode {
  if (!absent)
    return <p class="notice">{t`Pause the game and click an object in it, or choose one under Objects.`}</p>;
  const { serial, frame } = absent;
  const object = seen?.object.serial === serial ? seen.object : undefined;
  const name = `${object?.classes[0]?.name ?? t`Object`} #${serial}`;
  return (
    <p class="notice">
      {object && object.bornAt > frame
        ? tParts`${name} is not spawned until ${<FrameLink frame={object.bornAt} />}.`
        : t`${name} no longer exists at frame ${frame}.`}
    </p>
  );
}

function Header({ object, load, watch }: { object: ObjectReport; load: number; watch: Watch }): VNode {
  const { serial, classes, group, groupName, picture, status, isSuspended } = object;
  const [own, ...bases] = classes.map(({ name, position }) => <SourceLink at={position} text={name} />);
  const action = (name: keyof typeof ACTIONS, icon: string, label: string, title: string): VNode => (
    <Button icon={icon} title={title} onClick={() => watch(game.edit(serial, ACTIONS[name]))}>
      {label}
    </Button>
  );
  return (
    <header>
      {picture && <ImagePreview picture={picture} load={load} size={THUMBNAIL_SIZE} />}
      <div class="identity">
        <h1>
          {own} <span class="faint">#{serial}</span>
        </h1>
        {bases.length > 0 && (
          <div class="faint">
            {t`extends`} {bases.map((base, index) => [index > 0 && " › ", base])}
          </div>
        )}
        <div class="faint">
          <span class="dot" style={{ background: GROUP_COLORS[group] }} />
          {groupName ?? t`group ${group}`}
          {status !== "normal" && <span class="badge">{status === "del" ? t`deleted` : t`killed`}</span>}
          {isSuspended && <span class="badge">{t`suspended`}</span>}
        </div>
      </div>
      <div class="actions">
        {isSuspended
          ? action("resume", "debug-continue", t`Resume`, t`Let it move and run again`)
          : action("suspend", "debug-pause", t`Suspend`, t`Stop its motion, timer, frame callback and tasks`)}
        {action("kill", "flame", t`Kill`, t`Call Kill on it`)}
        {action("delete", "trash", t`Delete`, t`Call Del on it`)}
      </div>
    </header>
  );
}

function EditRow({ edit, watch }: { edit: Edit; watch: Watch }): VNode {
  const { frame, serial, lua, target } = edit;
  return (
    <div class="block edit">
      <code title={lua}>{lua}</code>
      <div class="faint">
        <Link title={t`Select it`} onClick={() => void editor.select(serial)}>
          {target?.className ?? t`Object`} #{serial}
        </Link>
        {" · "}
        <FrameLink frame={frame} />
      </div>
      <Button icon="close" title={t`Remove this edit`} onClick={() => watch(game.removeEdit(edit))} />
    </div>
  );
}

function Details(context: RowContext): VNode {
  const { bornAt, spawnStack, tasks, bricks, members } = context.object;
  return (
    <>
      <Section heading={t`Spawned`} open>
        <div id="spawn" class="block">
          <div class="faint">
            {bornAt === 0 ? t`While the game loaded` : tParts`At ${<FrameLink frame={bornAt} />}`}
            {spawnStack.length === 0 && t`, by the core scripts`}
          </div>
          <Stack levels={spawnStack} main={spawnLineOf(spawnStack)} />
        </div>
      </Section>
      <Section heading={t`Tasks`} count={tasks.length} open>
        {tasks.map((task, index) => (
          <Task {...task} number={index + 1} />
        ))}
      </Section>
      <Section heading={t`Bricks`} count={bricks.length} open>
        {bricks.map((brick) => (
          <Brick {...brick} />
        ))}
      </Section>
      <Section heading={t`Members`} count={members.length} open>
        <Members rows={members} context={context} />
      </Section>
      <Section heading={t`Properties`} open>
        <Properties context={context} />
      </Section>
    </>
  );
}

function Task({ start, stack, framesLeft, number }: TaskReport & { number: number }): VNode {
  const state =
    stack.length === 0 ? t`is not waiting` : framesLeft ? t`waits ${framesLeft} frames` : t`waits`;
  return (
    <div class="block task">
      <div class="faint">
        <SourceLink at={start} text={t`Task ${number}`} /> {state}
      </div>
      <Stack levels={stack} main={stack.at(0)} />
    </div>
  );
}

/** @param main the level that matters most, which is never folded away */
function Stack({ levels, main }: { levels: readonly StackEntry[]; main?: StackEntry }): VNode {
  const lines = levels.map((level) => {
    const { file, source, line, what } = level;
    return (
      <div class={level === main ? "level main" : "level"}>
        {file !== undefined && line ? <SourceLink at={{ file, line }} /> : `${source}:${line}`}
        <span class="faint" title={what}>
          {what.replace(/^function ('(.*)'|<.*>)$/, "$2")}
        </span>
      </div>
    );
  });
  const shown = Math.max(LEVELS_SHOWN, levels.findIndex((level) => level === main) + 1);
  const rest = lines.length > shown + 1 ? lines.splice(shown) : [];
  return (
    <>
      {lines}
      {rest.length > 0 && <Fold summary={t`${rest.length} more`}>{rest}</Fold>}
    </>
  );
}

function Brick({ name, kind, fired, isOn, isSuspended, links }: BrickReport): VNode {
  return (
    <div class="block brick">
      <div class="level">
        {name}
        <span class="faint">{kind}</span>
        <span class={fired ? "changed" : ""}>
          {isSuspended ? t`suspended` : fired ? t`fired` : isOn && t`on`}
        </span>
      </div>
      {links.length > 0 && <div class="faint">→ {links.join(", ")}</div>}
    </div>
  );
}

function FrameLink({ frame }: { frame: number }): VNode {
  return <Link title={t`Go to this frame`} onClick={() => void editor.goTo(frame)}>{t`frame ${frame}`}</Link>;
}
