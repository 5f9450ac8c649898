import { t, tParts } from "../../l10n";
import { ACTIONS, type ChangeRequest, type SubjectState } from "../../protocol/inspector";
import { GROUP_COLORS } from "../../protocol/overlayLayers";
import { spawnLineOf, type StackEntry } from "../../runtime/lua/errors";
import type { ObjectReport } from "../../runtime/session/inspector/objectReport";
import type { TaskReport } from "../../runtime/session/inspector/tasks";
import type { Requests } from "../../runtime/session/requests";
import type { Edit } from "../../runtime/session/timeline/edits";
import type { BrickReport } from "../../runtime/session/values/bricks";
import { type Child, make } from "../common/elements";
import { link, notice, Sections, Sheet, sourceLink } from "./dom";
import type { Host, View } from "./host";
import { Previews } from "./previews";
import { ValueRows } from "./valueRows";

const THUMBNAIL_SIZE = 52;
const LEVELS_SHOWN = 3;

/** Everything about the selected object, and the run's edits. */
export class InspectorView implements View {
  private readonly problem = make("p", { className: "problem", role: "alert", hidden: true });
  private readonly sheet = new Sheet();
  private readonly sections = new Sections();
  private readonly previews: Previews;
  private readonly rows: ValueRows;
  private selection: number | undefined;
  private lastSeen: ObjectReport | undefined;

  constructor(private readonly host: Host) {
    document.body.prepend(this.problem);
    this.previews = new Previews(host);
    this.rows = new ValueRows(
      host,
      async (path, source) =>
        this.selection !== undefined && this.change("assign", this.selection, path, source),
    );
  }

  async update({ isRunning, selection, load }: SubjectState): Promise<void> {
    this.previews.keepFor(load);
    if (selection !== this.selection) this.problem.hidden = true;
    this.selection = selection;
    const edits = isRunning && this.editList(await this.host.ask("edits"));
    if (!isRunning || selection === undefined)
      return this.sheet.show(
        notice(t`Pause the game and click an object in the picture, or choose one under Objects.`),
        edits,
      );

    const { frame, object } = await this.host.ask("inspect", selection, this.rows.openPaths);
    if (!object) return this.sheet.show(this.absence(selection, frame), edits);
    this.lastSeen = object;
    this.rows.compare(object, frame);
    const counted = (title: string, { length }: unknown[], body: Child[]): Child =>
      length > 0 && this.sections.make(title, [title, make("span", "count", String(length))], body);
    this.sheet.show(
      this.header(object),
      edits,
      this.sections.make("Spawned", [t`Spawned`], [this.birth(object)]),
      counted(
        t`Tasks`,
        object.tasks,
        object.tasks.map((task, i) => this.task(task, i)),
      ),
      counted(t`Bricks`, object.bricks, object.bricks.map(brickRow)),
      counted(t`Members`, object.members, [this.rows.list(object.members)]),
      this.sections.make("Properties", [t`Properties`], this.properties(object)),
    );
  }

  private properties({ properties }: ObjectReport): Child[] {
    const unused = properties.filter(({ isUnused }) => isUnused);
    const rest = this.sections.make("unused", [t`${unused.length} more`], [this.rows.grid(unused)], false);
    rest.className = "rest";
    return [this.rows.grid(properties.filter(({ isUnused }) => !isUnused)), unused.length > 0 && rest];
  }

  private editList(edits: readonly Edit[]): Child {
    const heading = [t`Edits`, make("span", "count", String(edits.length))];
    return (
      edits.length > 0 &&
      this.sections.make(
        "Edits",
        heading,
        edits.map((edit) => this.editRow(edit)),
      )
    );
  }

  private editRow(edit: Edit): HTMLElement {
    const { frame, serial, lua, target } = edit;
    const name = `${target?.className ?? t`Object`} #${serial}`;
    const title = t`Remove this edit`;
    const onclick = (): unknown => this.change("removeEdit", edit);
    return make(
      "div",
      "block edit",
      make("code", { title: lua }, lua),
      make(
        "div",
        "faint",
        link(name, t`Select it`, () => this.host.call("select", serial)),
        " · ",
        this.frameLink(frame),
      ),
      make("button", { className: "remove", title, ariaLabel: title, onclick }, "×"),
    );
  }

  private absence(serial: number, frame: number): HTMLElement {
    const seen = this.lastSeen?.serial === serial ? this.lastSeen : undefined;
    const name = `${seen?.classes[0]?.name ?? t`Object`} #${serial}`;
    if (!seen || seen.bornAt <= frame) return notice(t`${name} is gone at frame ${frame}.`);
    return make("p", "notice", ...tParts`${name} is not spawned until ${this.frameLink(seen.bornAt)}.`);
  }

  private header(object: ObjectReport): HTMLElement {
    const { serial, classes, group, groupName, picture } = object;
    const [own, ...bases] = classes.map(({ name, position }) =>
      position ? sourceLink(this.host, position, name) : name,
    );
    const dot = make("span", "dot");
    dot.style.background = GROUP_COLORS[group];
    return make(
      "header",
      {},
      picture && this.previews.draw(picture, THUMBNAIL_SIZE),
      make(
        "div",
        "identity",
        make("h1", {}, own, make("span", "faint", ` #${serial}`)),
        bases.length > 0 &&
          make("div", "faint", t`extends`, " ", ...bases.flatMap((base, i) => (i ? [" › ", base] : [base]))),
        make("div", "faint", dot, groupName ?? t`group ${group}`),
      ),
      this.actions(object),
    );
  }

  private actions({ serial, status, isSuspended }: ObjectReport): HTMLElement {
    const action = (name: keyof typeof ACTIONS, label: string, title: string): HTMLElement =>
      make(
        "button",
        {
          id: `action ${name}`,
          className: "action",
          title,
          onclick: () => this.change("edit", serial, ACTIONS[name]),
        },
        label,
      );
    return make(
      "div",
      "actions",
      isSuspended
        ? action("resume", t`Resume`, t`Let it move and run again`)
        : action("suspend", t`Suspend`, t`Hold it still, with its timer, frame callback and tasks`),
      action("kill", t`Kill`, t`Call Kill on it`),
      action("delete", t`Delete`, t`Call Del on it`),
      status !== "normal" && make("span", "badge", status === "del" ? t`deleted` : t`killed`),
      isSuspended && make("span", "badge", t`suspended`),
    );
  }

  private birth({ bornAt, spawnStack }: ObjectReport): HTMLElement {
    const when = bornAt === 0 ? [t`While the game loaded`] : tParts`At ${this.frameLink(bornAt)}`;
    return make(
      "div",
      { id: "spawn", className: "block" },
      make("div", "faint", ...when, spawnStack.length === 0 && t`, by the core scripts`),
      ...this.stack("spawn", spawnStack, spawnLineOf(spawnStack)),
    );
  }

  private task({ start, stack, framesLeft }: TaskReport, index: number): HTMLElement {
    const state =
      stack.length === 0 ? t`is not waiting` : framesLeft ? t`waits ${framesLeft} frames` : t`waits`;
    const name = start ? sourceLink(this.host, start, t`Task ${index + 1}`) : t`Task ${index + 1}`;
    return make(
      "div",
      "block task",
      make("div", "faint", name, ` ${state}`),
      ...this.stack(`task ${index}`, stack),
    );
  }

  private stack(key: string, levels: readonly StackEntry[], chief = levels.at(0)): HTMLElement[] {
    const lines = levels.map(({ file, source, line, what }, i) =>
      make(
        "div",
        levels[i] === chief ? "level chief" : "level",
        file !== undefined && line ? sourceLink(this.host, { file, line }) : `${source}:${line}`,
        make("span", { className: "faint", title: what }, what.replace(/^function ('(.*)'|<.*>)$/, "$2")),
      ),
    );
    const shown = Math.max(LEVELS_SHOWN, levels.findIndex((level) => level === chief) + 1);
    if (lines.length <= shown + 1) return lines;
    const rest = lines.splice(shown);
    return [...lines, this.sections.make(key, [t`${rest.length} more`], rest, false)];
  }

  private frameLink(frame: number): HTMLElement {
    return link(t`frame ${frame}`, t`Go to this frame`, () => this.host.call("goTo", frame));
  }

  /** @returns whether it was made */
  private async change<Name extends ChangeRequest>(
    request: Name,
    ...args: Parameters<Requests[Name]>
  ): Promise<boolean> {
    const error = await this.host.call("change", request, ...args).catch((thrown: Error) => thrown);
    this.problem.hidden = !error;
    this.problem.textContent = error?.message.replace(/^edit:\d+: /, "") ?? "";
    return !error;
  }
}

function brickRow({ name, kind, fired, isOn, isSuspended, links }: BrickReport): HTMLElement {
  const state = isSuspended ? t`suspended` : fired ? t`fired` : isOn && t`on`;
  return make(
    "div",
    "block brick",
    make(
      "div",
      "level",
      name,
      make("span", "faint", kind),
      state && make("span", fired ? "changed" : "", state),
    ),
    links.length > 0 && make("div", "faint", `→ ${links.join(", ")}`),
  );
}
