import { basename } from "node:path";
import * as vscode from "vscode";
import { t } from "../../l10n";
import type { NewNumbers, Offer, TuningHost } from "../../protocol/tuning";
import { type SourceLine, spawnLineOf, type StackEntry } from "../../runtime/lua/errors";
import { type Argument, type Literal, replaceLiteral } from "../../runtime/project/tuning/code";
import { stepNumber } from "../../runtime/project/tuning/numberText";
import type { Excerpt, Place } from "../../runtime/project/tuning/sources";
import type { Point } from "../../runtime/session/inspector/worldView";
import type { RunController } from "../run/runController";
import { type Cursor, isSource, openDocument, refuseIfMisread, sourceOf, StepQueue } from "./documents";
import type { Previews } from "./previews";

/** Longer than a held key takes to start repeating. */
const MS_BETWEEN_NUDGES = 700;
/** Of the calls that led to an object. The innermost is often a helper, whose numbers come from its caller. */
const MAX_CALLS = 3;

interface Found {
  offer: Omit<Offer, "id">;
  numbers: { document: vscode.TextDocument; literal: Literal }[];
  /** The same for as long as only the numbers change. */
  identity: string;
}

/** The extension's side of the panel's tuning bar: it finds the numbers to offer, and changes them. */
export class NumberTuning implements TuningHost, vscode.Disposable {
  /** The calls that made the selected object, until the cursor moves. */
  private picked: vscode.Location[] | undefined;
  private found: Found | undefined;
  private isStale = false;
  private id = 0;
  /** The user's choice in the bar, which overrides the cursor's. */
  private chosen: number | undefined;
  /** Key presses that follow each other make one edit. */
  private nudging: { id: number; index: number; text: string; steps: number } | undefined;
  /** The offer whose document the user has been warned of in this drag. */
  private checked: { id: number; isRefused: boolean } | undefined;
  private nudgeTimer: NodeJS.Timeout | undefined;
  private readonly steps = new StepQueue();
  private readonly listeners: vscode.Disposable;

  constructor(
    private readonly session: RunController,
    private readonly cursor: Cursor,
    private readonly previews: Previews,
  ) {
    session.panel.tuning = this;
    this.listeners = vscode.Disposable.from(
      this.steps,
      cursor.onDidMove(() => {
        this.picked = this.chosen = undefined;
        this.sendOfferSoon();
      }),
      vscode.workspace.onDidChangeTextDocument(({ document }) => {
        if (!isSource(document)) return;
        if (this.nudging) this.nudgeTimer?.refresh();
        this.sendOfferSoon();
      }),
      vscode.workspace.onWillSaveTextDocument((event) => {
        if (this.nudging) event.waitUntil(this.steps.add(() => this.finish()));
      }),
      session.onDidChangeState((state) => {
        if (state === "loading" || state === "ended") this.picked = undefined;
        // The page may have gone in the middle of a drag.
        if (state === "ended" && !this.nudging) void this.cancel();
        this.sendOfferSoon();
      }),
    );
  }

  pick(serial: number): void {
    // A refusal means that the game has moved on.
    void this.session.game.spawnStack(serial).then(
      (stack) => this.steps.add(() => this.offerCalls(stack)),
      () => undefined,
    );
  }

  choose(id: number, index: number): void {
    if (id === this.id) this.chosen = index;
    this.sendOfferSoon();
  }

  preview(id: number, numbers: NewNumbers): void {
    void this.steps.add(async () => {
      if (this.nudging) await this.finish();
      if (this.isStale) await this.findNumbers();
      if (id === this.id) this.propose(numbers);
    });
  }

  commit(): Promise<void> {
    return this.steps.add(() => this.finish());
  }

  cancel(): Promise<void> {
    return this.steps.add(() => {
      this.previews.propose(undefined);
      return this.finish();
    });
  }

  /** @param steps may be a fraction */
  nudge(steps: number): Promise<void> {
    return this.steps.add(async () => {
      await this.findNumbers();
      if (this.nudging && (this.nudging.id !== this.id || this.nudging.index !== this.index))
        await this.finish();
      const { id, index, found } = this;
      if (!found || index === undefined)
        return void vscode.window.setStatusBarMessage(
          t`Put the cursor on a number of the running game.`,
          3000,
        );
      const nudging = (this.nudging ??= { id, index, text: found.offer.numbers[index], steps: 0 });
      const numbers = { [index]: stepNumber(nudging.text, (nudging.steps += steps)) };
      clearTimeout(this.nudgeTimer);
      this.nudgeTimer = setTimeout(() => void this.commit(), MS_BETWEEN_NUDGES);
      if (this.propose(numbers)) this.session.panel.notify.tuning.showNudged(id, numbers);
    });
  }

  insert([x, y]: Point, wasAsked: boolean): void {
    void this.steps.add(async () => {
      await this.finish();
      const { uri, range } = this.cursor.location ?? {};
      const document = uri && (await openDocument(uri));
      const [start, end] = [range?.start, range?.end].map((at) => (at && document?.offsetAt(at)) ?? 0);
      const edit = document && sourceOf(document).insertion({ start, end }, `${x}, ${y}`);
      if (!document || !edit)
        throw new Error(
          t`Put the cursor in a script, or select a node that has a position. Then point again.`,
        );
      if (refuseIfMisread(document)) return;
      const isPreviewed = sourceOf(document).isCompleteWith(edit);
      await this.previews.edit(document, [edit], { isPreviewed });
      const editor = vscode.window.visibleTextEditors.find((each) => each.document === document);
      if (!editor) return;
      const after = document.positionAt(edit.start + edit.text.length);
      editor.selection = new vscode.Selection(after, after);
      if (wasAsked) void this.session.navigation.show(document.uri, { viewColumn: editor.viewColumn });
    });
  }

  dispose(): void {
    clearTimeout(this.nudgeTimer);
    this.listeners.dispose();
  }

  private get index(): number | undefined {
    return this.chosen ?? this.found?.offer.chosen;
  }

  /** Gives false if the document must not be edited. */
  private propose(numbers: NewNumbers): boolean {
    const changes = Object.entries(numbers).flatMap(([index, text]) => {
      const number = this.found?.numbers[Number(index)];
      return number ? { ...number, text } : [];
    });
    const document = changes.at(0)?.document;
    if (!document) return false;
    if (this.checked?.id !== this.id) this.checked = { id: this.id, isRefused: refuseIfMisread(document) };
    if (this.checked.isRefused) return false;
    const edits = changes
      .filter(({ literal, text }) => text !== literal.text)
      .map(({ literal, text }) => replaceLiteral(document.getText(), literal, text));
    this.previews.propose(edits.length > 0 ? { document, edits } : undefined);
    return true;
  }

  private async finish(): Promise<void> {
    clearTimeout(this.nudgeTimer);
    this.nudging = this.checked = undefined;
    await this.previews.commit();
    await this.sendOffer();
  }

  private sendOfferSoon(): void {
    this.isStale = true;
    if (this.session.state !== "ended" || this.found) this.steps.addSoon(() => this.sendOffer());
  }

  private async sendOffer(): Promise<void> {
    await this.findNumbers();
    const { found, id, index: chosen } = this;
    this.session.panel.notify.tuning.offer(found && { ...found.offer, id, chosen });
  }

  private async findNumbers(): Promise<void> {
    this.isStale = false;
    const found =
      this.session.state === "ended"
        ? undefined
        : await (this.picked ? this.inCalls(this.picked) : this.atCursor());
    if (found?.identity !== this.found?.identity) [this.id, this.chosen] = [this.id + 1, undefined];
    this.found = found;
  }

  private async offerCalls(stack: readonly StackEntry[]): Promise<void> {
    const spawnLine = spawnLineOf(stack);
    const isInMod = spawnLine?.file?.startsWith("mod/");
    const lines = stack
      .slice(spawnLine && stack.indexOf(spawnLine))
      .flatMap(({ file, line }) =>
        file && line && (!isInMod || file.startsWith("mod/")) ? { file, line } : [],
      );
    const locations = await Promise.all(lines.map((line) => this.locate(line)));
    // A function that calls itself is in the stack more than once.
    const unique = new Map(
      locations.flat().map((each) => [`${String(each.uri)} ${each.range.start.line}`, each]),
    );
    [this.picked, this.chosen] = [[...unique.values()], undefined];
    await this.sendOffer();
  }

  /** None for a script that is not on disk. */
  private async locate({ file, line }: SourceLine): Promise<vscode.Location[]> {
    const path = this.session.folder?.fileOf(file);
    const document = path === undefined ? undefined : await openDocument(vscode.Uri.file(path));
    const moved = document && this.previews.lineIn("editor", document, line);
    return document && moved ? [new vscode.Location(document.uri, new vscode.Position(moved - 1, 0))] : [];
  }

  private async inCalls(calls: vscode.Location[]): Promise<Found | undefined> {
    const parts = [];
    for (const { uri, range } of calls) {
      const [document, line] = [await openDocument(uri), range.start.line + 1];
      const label = `${basename(uri.fsPath)}:${line}`;
      const excerpts = (document && sourceOf(document).calledAt(line)) ?? [];
      if (document && excerpts.length > 0)
        parts.push({ document, line, excerpts: excerpts.map((excerpt) => ({ label, ...excerpt })) });
      if (parts.length === MAX_CALLS) break;
    }
    const found = indexNumbers(parts);
    return { ...found, offer: { ...found.offer, chosen: found.numbers.length > 0 ? 0 : undefined } };
  }

  private async atCursor(): Promise<Found | undefined> {
    const { location } = this.cursor;
    const isInGame = location && this.previews.pathOf(location.uri) !== undefined;
    const document = isInGame ? await openDocument(location.uri) : undefined;
    if (!location || !document) return undefined;
    const offset = document.offsetAt(location.range.start);
    const { excerpts, move, isWhole }: Place = sourceOf(document).at(offset);
    if (excerpts.length === 0 && !move) return undefined;
    const found = indexNumbers([
      { document, line: move?.firstLine ?? location.range.start.line + 1, excerpts },
    ]);
    const indexAt = (at: number | undefined): number | undefined => {
      const index = found.numbers.findIndex(
        ({ literal }) => at !== undefined && literal.start <= at && at <= literal.end,
      );
      return index < 0 ? undefined : index;
    };
    found.offer.chosen = indexAt(offset) ?? (isWhole && excerpts.length > 0 ? 0 : undefined);
    if (!move) return found;
    const { curve, isRelative, points } = move;
    const coordinate = ({ value, literal }: Argument): { value?: number; index?: number } => ({
      value,
      index: indexAt(literal?.start),
    });
    found.offer.move = {
      curve,
      isRelative,
      points: points.map(([x, y]) => [coordinate(x), coordinate(y)]),
      site: await this.previews.siteOf(document, move.firstLine, move.lastLine),
    };
    return found;
  }
}

function indexNumbers(parts: { document: vscode.TextDocument; line: number; excerpts: Excerpt[] }[]): Found {
  const numbers: Found["numbers"] = [];
  const excerpts = parts.flatMap(({ document, excerpts }) =>
    excerpts.map(({ label, parts }) => ({
      label,
      parts: parts.map((part) =>
        typeof part === "string" ? part : numbers.push({ document, literal: part }) - 1,
      ),
    })),
  );
  // A number that changes its sign may gain a space or parentheses.
  const shape = JSON.stringify(excerpts).replace(/[ ()]/g, "");
  return {
    offer: { numbers: numbers.map(({ literal }) => literal.text), excerpts },
    numbers,
    identity: parts.map(({ document, line }) => `${document.fileName}:${line}`).join() + shape,
  };
}
