// What the tree of an Editor Sharp file and its editor in the extension offer each other. Lines count from 1.

import type { Problem } from "../runtime/formats/editorSharp/document";
import type { LineEdit } from "../runtime/formats/editorSharp/sharpFile";
import type { UserNodes } from "../runtime/formats/editorSharp/userNodes";
import type { PicturedValue } from "./languageServer";

export const SHARP_VIEW_TYPE = "luastg.sharpTree";

/** That of a Code node's editor. Its paths are those of the node's file, followed by a folder and a name. */
export const CODE_SCHEME = "luastg-node";

export interface Marks {
  /** Each message starts with the attribute at fault, if there is one. */
  problems: Problem[];
  breakpoints: number[];
  /** Where the debugger has stopped. */
  stop?: number;
  /** Those of the project's other files. */
  userNodes?: UserNodes;
}

/** A completion for a field. It replaces what lies between `start` and the cursor. */
export interface Suggestion {
  label: string;
  /** A codicon. */
  icon: string;
  detail?: string;
  text: string;
  start: number;
}

export interface TypeChoice {
  type: string;
  title: string;
  icon: string;
}

export interface SharpPage {
  document: {
    /** The document's text, when anything but the page has changed it. Each has a higher `revision`. */
    receive(text: string, revision: number): void;
    mark(marks: Marks): void;
    reveal(line: number): void;
  };
}

export interface SharpHost {
  editor: {
    ready(): void;
    /** Dropped unless `revision` is the newest, so that the page never writes over what it has not seen. */
    edit(edits: LineEdit[], revision: number): void;
    select(line: number): void;
    pickType(title: string, choices: TypeChoice[]): Promise<string | undefined>;
    toggleBreakpoint(line: number): Promise<void>;
    /** Runs the card or stage that the node is in. */
    run(line: number, isFromNode: boolean): Promise<void>;
    editCode(line: number, key: string | number): Promise<void>;
    /** For a field that has this text, with the cursor at an offset. Call `endTyping` when the field is left. */
    complete(line: number, key: string | number, text: string, offset: number): Promise<Suggestion[]>;
    endTyping(): void;
    /** A `data:` address, or nothing. */
    pictureOf(value: PicturedValue): Promise<string>;
    /** For the selected node, which must load an image. */
    sliceImage(): Promise<void>;
    /** Opens the script or the other tree that a node includes. */
    openIncluded(line: number): Promise<void>;
    showLua(line: number): Promise<void>;
    openAsText(line: number): Promise<void>;
  };
}
