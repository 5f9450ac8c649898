import { t } from "../../../l10n";
import type { Playback } from "../../../protocol/controls";
import type { DodgeCommands } from "../../../protocol/player";
import type { DodgeQuery, FoundRoute } from "../../../runtime/session/dodge/dodgeRequests";
import type { HeatMap } from "../../../runtime/session/dodge/heatMap";
import { FRAMES_PER_SECOND, MAX_MARGIN, MAX_SPAN_FRAMES } from "../../../runtime/session/dodge/route";
import { element, make } from "../../common/elements";

const DEFAULT_SECONDS = 30;

interface DodgedRun extends Playback {
  /** What the progress bar is to say. Cancel removes it. */
  activity: string | undefined;
  readonly link: { events: { add(events: { reloading(): void }): unknown } };
}

/** The rows under the game that ask whether it can be dodged, and where it is safe. */
export class DodgeBar implements DodgeCommands {
  private readonly toggle = element("toggle-dodge");
  private readonly margin = numberField({ value: "0", min: "0", max: String(MAX_MARGIN), step: "any" });
  private readonly keyChanges = numberField({
    required: false,
    placeholder: t`any`,
    max: String(FRAMES_PER_SECOND),
  });
  private readonly seconds = numberField({
    value: String(DEFAULT_SECONDS),
    max: String(MAX_SPAN_FRAMES / FRAMES_PER_SECOND),
  });
  private readonly shoots = make("input", { type: "checkbox" });
  private readonly isWholeCard = make("input", { type: "checkbox", checked: true });
  private readonly status = make("p", { role: "status" });
  private readonly fields = make(
    "fieldset",
    {},
    make("button", { type: "submit" }, t`Find a Way Through`),
    button(t`Map Safe Spots`, () => this.mapSafeSpots()),
    field(t`Keep this gap between the player's hitbox and any other`, t`Margin`, this.margin),
    field(t`The most changes of the keys in any second`, t`Key changes/s`, this.keyChanges),
    field(t`Hold the shoot key throughout`, this.shoots, t`Shoot`),
    field(
      t`Start at the beginning of the card, and not at the displayed frame`,
      this.isWholeCard,
      t`Whole card`,
    ),
    field(t`How far to look when no card is being played`, t`Otherwise`, this.seconds, t`seconds`),
  );
  private readonly form = make("form", { id: "dodge", hidden: true }, this.fields, this.status);
  private run: DodgedRun | undefined;

  constructor(private readonly showHeatMap: (map: HeatMap | undefined) => void) {
    this.toggle.onclick = () => this.setOpen(this.form.hidden !== false);
    this.form.onsubmit = (event) => {
      event.preventDefault();
      this.findWayThrough();
    };
    element("timeline").before(this.form);
  }

  /** Cheap to call at every refresh. Without a run, the controls are out of use. */
  show(run: DodgedRun | undefined): void {
    if (run === this.run) return;
    this.run = run;
    this.fields.disabled = !run;
    this.clear();
    run?.link.events.add({ reloading: () => run === this.run && this.clear() });
  }

  findWayThrough(): void {
    void this.work(t`Searching for a way through`, async (run, query) => {
      const found = await run.game.findRoute(query, {
        maxKeyChanges: this.keyChanges.valueAsNumber || undefined,
        shoots: this.shoots.checked,
      });
      if (!found) return;
      this.status.replaceChildren(found.text);
      if (found.replacesInput === false) await this.playRoute(run, found);
      if (!found.replacesInput) return;
      const watch = button(t`Watch it, in place of your keys after frame ${found.from}`, () => {
        watch.remove();
        this.playRoute(run, found).catch((error: unknown) => this.fail(run, error));
      });
      this.status.append(" ", watch);
    });
  }

  mapSafeSpots(): void {
    void this.work(t`Mapping the threats`, async (run, query) => {
      let map = await run.game.mapThreats(query);
      while (map) {
        this.showHeatMap(this.form.hidden ? undefined : map);
        this.status.replaceChildren(describeMap(map));
        if (!map.hasNext || !run.activity) return;
        run.activity = t`Standing at place ${map.tries + 1}`;
        map = await run.game.confirmSafeSpot();
      }
    });
  }

  private async work(
    label: string,
    act: (run: DodgedRun, query: DodgeQuery) => Promise<void>,
  ): Promise<void> {
    const { run, form, fields } = this;
    this.setOpen(true);
    if (!run || fields.disabled || !form.reportValidity()) return;
    this.status.replaceChildren();
    Object.assign(run, { isPaused: true, activity: label });
    fields.disabled = true;
    try {
      await act(run, {
        isWholeCard: this.isWholeCard.checked,
        frames: this.seconds.valueAsNumber * FRAMES_PER_SECOND,
        margin: this.margin.valueAsNumber,
      });
    } catch (error) {
      this.fail(run, error);
    } finally {
      run.activity = undefined;
      if (run === this.run) fields.disabled = false;
    }
  }

  /** A way through plays from its start. Any other route is shown where it ends. */
  private async playRoute(run: DodgedRun, { survived, frames }: FoundRoute): Promise<void> {
    run.isPaused = true;
    await run.game.playRoute();
    run.loopStart = undefined;
    run.bookmarks = run.bookmarks.filter(({ frame }) => frame <= frames);
    element("stage").focus();
    if (survived) run.isPaused = false;
    else await run.game.goTo(frames);
  }

  private fail(run: DodgedRun, error: unknown): void {
    if (run === this.run) this.status.replaceChildren((error as Error).message);
  }

  private setOpen(isOpen: boolean): void {
    this.form.hidden = !isOpen;
    this.toggle.ariaExpanded = String(isOpen);
    if (!isOpen) this.showHeatMap(undefined);
  }

  private clear(): void {
    this.status.replaceChildren();
    this.showHeatMap(undefined);
  }
}

function describeMap({ firstFrame, lastFrame, counts, spots, tries, untried }: HeatMap): string {
  const most = counts.reduce((a, b) => Math.max(a, b));
  const places = spots.map(({ x, y }) => `(${Math.round(x)}, ${Math.round(y)})`).join(" ");
  return [
    t`Frames ${firstFrame} to ${lastFrame}. The brightest place is threatened in ${most} frames.`,
    tries + untried === 0 && t`No place is safe throughout.`,
    tries > 0 && t`Places tried: ${tries}. Safe: ${places || t`none`}.`,
    untried > 0 && t`More that look safe, not tried: ${untried}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

function numberField(properties: Partial<HTMLInputElement>): HTMLInputElement {
  return make("input", { type: "number", required: true, min: "1", ...properties });
}

function field(title: string, ...parts: (Node | string)[]): HTMLElement {
  return make("label", { title }, ...parts);
}

function button(label: string, onclick: () => void): HTMLElement {
  return make("button", { type: "button", onclick }, label);
}
