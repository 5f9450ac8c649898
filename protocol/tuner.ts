// What the tuner's page and its editor in the extension say to each other.

/** The document's text, when it was changed by anything but the page. Each has a higher `revision`. */
export interface ToTuner {
  text: string;
  revision: number;
}

export type FromTuner =
  | { type: "ready" }
  /** Dropped unless `revision` is the newest, so that the page never writes over what it has not seen. */
  | { type: "edit"; text: string; revision: number }
  | { type: "export"; lua: string }
  | { type: "openAsText" };
