// What the extension and the pages that tune the source offer each other: the panel's bar, and the sprite sheet.

import type { Move, SpriteArgument, SpriteField } from "../runtime/project/tuning/calls";
import type { Excerpt } from "../runtime/project/tuning/sources";
import type { MoveSite } from "../runtime/session/inspector/moveTrack";
import type { Point } from "../runtime/session/inspector/worldView";

/** The numbers at the cursor, or those that made the selected object. Other fields refer to them by index. */
export interface Offer {
  /** It stays the same for as long as only the numbers change. */
  id: number;
  numbers: string[];
  excerpts: Excerpt<number>[];
  /** The one that the slider and the keys change. */
  chosen?: number;
  /** A coordinate has an index if it can be dragged, and a value if the source tells it. */
  move?: Move<{ index?: number; value?: number }> & { site?: MoveSite };
}

/** The new text of some of an offer's numbers, by index. */
export type NewNumbers = Record<number, string>;

export interface TuningPage {
  offer(offer: Offer | undefined): void;
  /** The keys have changed these, and the source does not have them yet. */
  showNudged(id: number, numbers: NewNumbers): void;
  /** The next click in the field gives coordinates. */
  startPointing(): void;
}

export interface TuningHost {
  /** The user has selected this object. */
  pick(serial: number): void;
  choose(id: number, index: number): void;
  /** Has the game run with these numbers. No document changes. */
  preview(id: number, numbers: NewNumbers): void;
  /** Puts the last preview into its document. Both resolve after they have sent the offer as it then is. */
  commit(): Promise<void>;
  cancel(): Promise<void>;
  /** @param wasAsked whether the pointing began with `startPointing` */
  insert(point: Point, wasAsked: boolean): void;
}

export interface Slices {
  /** It stays the same for as long as the call is the same one. */
  id: number;
  /** The loader, and where it is called. */
  title: string;
  /** A loader without `x` cuts up the whole texture. */
  fields: Partial<Record<SpriteField, SpriteArgument>>;
  isRect: boolean;
}

export interface Texture {
  path: string;
  bytes: Uint8Array;
}

export interface SheetPage {
  sheet: {
    /** Absent if the call is gone. */
    showSlices(slices: Slices | undefined): void;
    /** Absent if its file is not found. */
    showTexture(texture: Texture | undefined): void;
  };
}

export interface SheetHost {
  editor: {
    ready(): void;
    /** One edit of the call. `showSlices` follows, also if it is refused. */
    edit(id: number, values: Partial<Record<SpriteField, number>>): void;
    chooseTexture(): void;
  };
}
