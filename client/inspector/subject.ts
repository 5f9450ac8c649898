import * as vscode from "vscode";
import { t } from "../../l10n";
import { ACTIONS, type SubjectState } from "../../protocol/inspector";
import type { RunController } from "../run/runController";

/** What the views look at: the frame displayed, and the selected object. The page has the last word on both. */
export class Subject implements vscode.Disposable {
  state: SubjectState = {
    isRunning: false,
    isPlaying: false,
    frame: 0,
    length: 0,
    load: 0,
    resourceChanges: 0,
  };
  private readonly changed = new vscode.EventEmitter<void>();
  private readonly selected = new vscode.EventEmitter<number>();
  readonly onDidChange = this.changed.event;
  readonly onDidSelect = this.selected.event;
  private readonly subscriptions: vscode.Disposable;

  constructor(private readonly session: RunController) {
    this.subscriptions = vscode.Disposable.from(
      this.changed,
      this.selected,
      session.listen({
        moved: (frame, length) => this.update({ frame, length }),
        halted: () => this.update({}),
        notice: () => this.update({}),
        reloading: () => this.update({ load: this.state.load + 1 }),
        resources: () => this.update({ resourceChanges: this.state.resourceChanges + 1 }),
        selected: (serial) => this.noteSelection(serial),
      }),
      session.onDidChangeState((state) => {
        if (state === "loading" || state === "ended")
          this.update({ isRunning: false, selection: undefined, load: this.state.load + 1 });
        else this.update({ isRunning: true, isPlaying: state === "running" });
      }),
    );
  }

  select(serial: number | undefined): void {
    this.session.panel.notify.overlay.select(serial);
  }

  async act(action: keyof typeof ACTIONS, serial = this.state.selection): Promise<void> {
    if (serial === undefined) throw new Error(t`Select an object first: pause the game, and click one.`);
    await this.change(this.session.game.edit(serial, ACTIONS[action]));
  }

  /** @param made resolves when the run has changed */
  async change(made: Promise<void>): Promise<void> {
    await made;
    // Its future has changed, and so the path over the picture.
    this.select(this.state.selection);
    this.update({});
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  private noteSelection(serial: number | undefined): void {
    if (serial === this.state.selection) return;
    this.update({ selection: serial });
    if (serial !== undefined) this.selected.fire(serial);
  }

  private update(changes: Partial<SubjectState>): void {
    this.state = { ...this.state, ...changes };
    this.changed.fire();
  }
}
