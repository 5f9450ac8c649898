import type { SaveStore } from "../../host/disk/saveStore";
import { t } from "../../l10n";
import type { SaveChange } from "../../runtime/files/saves";
import type { GamePanel } from "./gamePanel";
import type { PreparedRun } from "./prepareRun";
import type { RunOutput } from "./runOutput";

/** Stores what the running game writes to its disk. */
export class RunSaves {
  private store: SaveStore | undefined;

  constructor(
    private readonly panel: GamePanel,
    private readonly output: RunOutput,
  ) {
    panel.events.add({ saved: (changes) => void this.apply(changes) });
  }

  /** Reads the saves again, as the run before may have added to them when it exited. */
  begin({ launch, store }: PreparedRun): void {
    this.store = store;
    try {
      if (store) launch.settings.saves = store.load();
    } catch {
      // Those read a moment ago will do.
    }
  }

  /** Ends the game if these are its saves, and stores nothing more of it. */
  stopSavingTo({ filesFolder }: SaveStore): void {
    if (this.store?.filesFolder !== filesFolder) return;
    this.store = undefined;
    this.panel.stop();
  }

  private async apply(changes: SaveChange[]): Promise<void> {
    try {
      for (const text of (await this.store?.apply(changes)) ?? [])
        this.output.write({ level: "warning", text });
    } catch (error) {
      const text = t`The game's saves were not stored. ${(error as Error).message}`;
      this.output.write({ level: "error", text });
    }
  }
}
