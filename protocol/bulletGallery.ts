// Insert Bullet: what the extension asks the language server, and what it and the gallery's page offer each other.

/** A request, with `{ textDocument }`, for `GalleryRow[]`. */
export const BULLET_GALLERY = "luastg/bulletGallery";

/** A request, with `{ textDocument, position }` and a `BulletChoice`, for a `BulletEdit`. */
export const BULLET_EDIT = "luastg/bulletEdit";

/** Each as its code, such as `grain_a` or `"rice"`. */
export interface BulletChoice {
  style: string;
  colour: string;
}

export interface GalleryRow {
  style: string;
  /** About its hitbox. */
  note: string;
  /** `picture` is a `data:` address, and `rgb` stands in for it where the game's art is missing. */
  bullets: { colour: string; picture?: string; rgb?: number }[];
}

/** It replaces a number of characters on each side of the cursor. */
export interface BulletEdit {
  before: number;
  after: number;
  snippet: string;
}

export interface GalleryHost {
  gallery: {
    rows(): GalleryRow[];
    /** With nothing, the user has given up. */
    choose(choice?: BulletChoice): void;
  };
}
