import { setImmediate as nextTurn } from "node:timers/promises";
import type { Connection, Diagnostic, TextDocuments } from "vscode-languageserver";
import type { TextDocument } from "vscode-languageserver-textdocument";
import { diagnoseInSteps } from "./diagnostics/diagnose";
import type { ScriptFinder } from "./requests";

const PAUSE_IN_TYPING_MS = 300;

/** Checks the open documents when typing pauses, giving way to requests and giving up at the next change. */
export class DiagnosticsPublisher {
  private timer?: NodeJS.Timeout;
  private generation = 0;

  constructor(
    private readonly connection: Connection,
    private readonly documents: TextDocuments<TextDocument>,
    private readonly scriptAt: ScriptFinder,
  ) {}

  /** A change in one script may alter the findings in any other, but its own matter most. */
  schedule(first?: string): void {
    const generation = ++this.generation;
    clearTimeout(this.timer);
    this.timer = setTimeout(
      () => void this.publishAll(() => generation === this.generation, first),
      PAUSE_IN_TYPING_MS,
    );
  }

  close(uri: string): void {
    void this.connection.sendDiagnostics({ uri, diagnostics: [] });
    this.schedule();
  }

  private async publishAll(isCurrent: () => boolean, first: string | undefined): Promise<void> {
    for (const { uri, version } of this.documents
      .all()
      .sort((a, b) => Number(b.uri === first) - Number(a.uri === first))) {
      const diagnostics: Diagnostic[] = [];
      try {
        const script = await this.scriptAt(uri);
        for (const step of script ? diagnoseInSteps(script) : []) {
          diagnostics.push(...step);
          await nextTurn();
          if (!isCurrent()) return;
        }
        if (isCurrent()) await this.connection.sendDiagnostics({ uri, version, diagnostics });
      } catch (error) {
        this.connection.console.error(`${uri}: ${error instanceof Error ? error.stack : String(error)}`);
      }
    }
  }
}
