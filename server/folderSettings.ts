import type { Connection } from "vscode-languageserver";
import { URI } from "vscode-uri";
import { type Settings, withDefaults } from "./settings";

/** The editor's settings for each workspace folder, fetched ahead so that the analysis never waits. */
export class FolderSettings {
  /** Whether the client answers requests for settings. */
  canAsk = false;
  /** The folders of a client that cannot be asked for them. */
  fixedFolders?: { uri: string }[];
  loaded: Promise<void> = Promise.resolve();
  /** The longest first, and last the empty one, which every URI starts with. */
  private byPrefix: [string, Settings][] = [];

  constructor(private readonly connection: Connection) {}

  for(uri: string): Settings {
    const path = `${uri}/`;
    const exact = this.byPrefix.find(([prefix]) => prefix && path.startsWith(prefix));
    // On Windows, a workspace may have been opened in another letter case than its files have.
    const found =
      exact ?? this.byPrefix.find(([prefix]) => path.toLowerCase().startsWith(prefix.toLowerCase()));
    return found?.[1] ?? withDefaults();
  }

  reload(): void {
    if (this.canAsk)
      this.loaded = this.fetch().catch((error) => this.connection.console.error(String(error)));
  }

  private async fetch(): Promise<void> {
    const { workspace } = this.connection;
    const folders = this.fixedFolders ?? (await workspace.getWorkspaceFolders()) ?? [];
    const scopes = [...folders.map(({ uri }) => uri).sort((a, b) => b.length - a.length), undefined];
    const [sections, files] = await Promise.all(
      ["luastg", "files"].map((section) =>
        workspace.getConfiguration(scopes.map((scopeUri) => ({ scopeUri, section }))),
      ),
    );
    // An encoding that the editor guesses is known only once the file is open.
    const encodings = files.map((given) => (given?.autoGuessEncoding ? undefined : given?.encoding));
    const paths = folders.map(({ uri }) => URI.parse(uri).fsPath);
    this.byPrefix = scopes.map((scope, index) => [
      scope?.replace(/\/?$/, "/") ?? "",
      withDefaults(
        { ...sections[index], encoding: encodings[index] },
        scope && URI.parse(scope).fsPath,
        paths,
      ),
    ]);
  }
}
