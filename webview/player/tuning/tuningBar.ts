import { t } from "../../../l10n";
import type { Remote } from "../../../protocol/rpc";
import type { NewNumbers, Offer, TuningHost, TuningPage } from "../../../protocol/tuning";
import { FINE_STEP, stepNumber } from "../../../runtime/project/tuning/numberText";
import { element, make } from "../../common/elements";
import type { OverlaidRun, Overlay, OverlayTool } from "../overlay/overlay";
import type { Pen } from "../overlay/pen";
import { type DragListener, keepFromGame, onDrag } from "./drag";
import { MoveGuide, type NumberChanger } from "./moveGuide";
import { Pointing } from "./pointing";

const PIXELS_PER_STEP = 4;

/** The row under the game with the numbers that can be dragged, and the tools that work on the field. */
export class TuningBar implements TuningPage, OverlayTool, NumberChanger {
  private readonly code = make("div", { id: "tuning-code" });
  private readonly slider = make("div", {
    id: "tuning-slider",
    title: t`Drag to change the number. Shift takes smaller steps, and Escape cancels. In the editor, press Alt+[ and Alt+].`,
  });
  private readonly guide = new MoveGuide(this, () => this.overlay.draw());
  private readonly pointing: Pointing;
  private shown: Offer | undefined;
  /** Those that are under way, or not yet in the source. An offer waits for them, as its numbers may be older. */
  private dragCount = 0;
  private waiting: { offer: Offer | undefined } | undefined;
  private chips: HTMLElement[] = [];
  private run: OverlaidRun | undefined;

  constructor(
    private readonly host: Remote<TuningHost>,
    private readonly overlay: Overlay,
  ) {
    this.pointing = new Pointing(
      (...args) => void host.insert(...args),
      () => overlay.refocus(),
    );
    const tools = make("span", { id: "tuning-tools" }, element("layer-future"), this.pointing.button);
    const bar = make("nav", { id: "tuning", ariaLabel: t`Tuning` }, this.code, this.slider, tools);
    bar.addEventListener("mousedown", keepFromGame);
    element("timeline").before(bar);
    onDrag(this.slider, () => this.scrub(this.shown?.chosen));
    overlay.tool = this;
    this.render();
  }

  get needsField(): boolean {
    return this.shown?.move !== undefined || this.pointing.isOn;
  }

  offer(offer: Offer | undefined): void {
    this.waiting = this.dragCount > 0 ? { offer } : undefined;
    if (this.waiting) return;
    if (JSON.stringify(offer) === JSON.stringify(this.shown)) return;
    const { needsField } = this;
    this.shown = offer;
    this.render();
    this.guide.offer(offer);
    if (needsField === this.needsField) this.overlay.draw();
    else this.overlay.refocus();
  }

  showNudged(id: number, numbers: NewNumbers): void {
    if (id === this.shown?.id) this.showNumbers(numbers);
  }

  startPointing(): void {
    this.pointing.start({ wasAsked: true });
  }

  show(run: OverlaidRun | undefined): void {
    this.run = run;
    if (!run) this.pointing.stop();
    this.pointing.button.disabled = !run;
    this.guide.show(run);
  }

  draw(pen: Pen | undefined): void {
    this.pointing.pen = pen;
    this.guide.draw(pen);
  }

  pick(serial: number): void {
    void this.host.pick(serial);
  }

  change(numbersAfter: (...moved: Parameters<DragListener["move"]>) => NewNumbers): DragListener | undefined {
    const { shown, host } = this;
    if (!shown) return undefined;
    this.dragCount++;
    let sent: string | undefined;
    return {
      move: (...moved) => {
        const numbers = numbersAfter(...moved);
        if (JSON.stringify(numbers) === sent) return;
        sent = JSON.stringify(numbers);
        void host.preview(shown.id, numbers);
        this.showNumbers(numbers);
      },
      end: (isCancelled) => {
        const ended = sent === undefined ? Promise.resolve() : (isCancelled ? host.cancel : host.commit)();
        void ended.finally(() => {
          this.dragCount--;
          if (this.waiting) this.offer(this.waiting.offer);
        });
      },
    };
  }

  private scrub(index: number | undefined): DragListener | undefined {
    const { shown, slider } = this;
    if (!shown || index === undefined) return undefined;
    void this.host.choose(shown.id, (shown.chosen = index));
    this.markChosen();
    const text = shown.numbers[index];
    let [steps, pixels] = [0, 0];
    const drag = this.change((dx, _, isFine) => {
      slider.style.setProperty("--offset", `${(pixels += dx)}px`);
      steps += (dx / PIXELS_PER_STEP) * (isFine ? FINE_STEP : 1);
      return { [index]: stepNumber(text, isFine ? steps : Math.round(steps)) };
    });
    return (
      drag && {
        ...drag,
        end: (isCancelled) => {
          slider.style.removeProperty("--offset");
          drag.end(isCancelled);
        },
      }
    );
  }

  private showNumbers(numbers: NewNumbers): void {
    for (const [index, text] of Object.entries(numbers)) {
      if (this.shown) this.shown.numbers[Number(index)] = text;
      this.chips[Number(index)].textContent = text;
    }
    // A move has a path of its own.
    if (this.shown?.move) this.overlay.draw();
    else if (this.run?.isPlaying === false) this.overlay.suggest("future");
  }

  private render(): void {
    const { numbers = [], excerpts = [] } = this.shown ?? {};
    this.chips = numbers.map((text, index) => {
      const chip = make("b", { title: t`Drag to change it` }, text);
      onDrag(chip, () => this.scrub(index));
      return chip;
    });
    const pieces = excerpts.map(({ label, parts }) =>
      make(
        "code",
        {},
        label && make("i", {}, `${label}\u00a0`),
        ...parts.map((part) => (typeof part === "string" ? part : this.chips[part])),
      ),
    );
    const hint =
      this.shown && !this.shown.move
        ? t`The call that made this object has no numbers to change.`
        : t`To tune a number, put the cursor on it or select a bullet.`;
    this.code.replaceChildren(...(pieces.length > 0 ? pieces : [hint]));
    this.markChosen();
    this.chips[this.shown?.chosen ?? -1]?.scrollIntoView({ block: "nearest" });
  }

  private markChosen(): void {
    const chosen = this.shown?.chosen;
    this.chips.forEach((chip, index) => chip.classList.toggle("chosen", index === chosen));
    this.slider.hidden = this.chips.length === 0;
    this.slider.inert = chosen === undefined;
  }
}
