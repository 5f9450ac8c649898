// What the tuner's page and its editor in the extension offer each other.

export interface TunerPage {
  document: {
    /** The document's text, when anything but the page has changed it. Each has a higher `revision`. */
    receive(text: string, revision: number): void;
  };
}

export interface TunerHost {
  editor: {
    ready(): void;
    /** Dropped unless `revision` is the newest, so that the page never writes over what it has not seen. */
    edit(text: string, revision: number): void;
    showLua(lua: string): Promise<void>;
    openAsText(): Promise<void>;
  };
}
