// What the language client and the server say to each other beyond the Language Server Protocol.

import type { ResourceKind } from "../runtime/catalog/types";

/** By the folder of a game, a list of the folders outside it that the user lets it read. */
export type AllowedFolders = Readonly<Record<string, unknown>>;

/** The `initializationOptions` of our own client. The server expects nothing but the standard of any other. */
export interface ClientOptions {
  isExtension?: boolean;
}

/** The scheme of the core scripts' URIs, which have no files. */
export const CORE_SCRIPT_SCHEME = "luastg-core";

/** A request, with `{ uri }`, for a core script's text. */
export const READ_CORE_SCRIPT = "luastg/readCoreScript";

/** A request, with the position at which a texture's name ends, for that texture's `TextureFile`. */
export const READ_TEXTURE = "luastg/readTexture";

export interface TextureFile {
  path: string;
  base64: string;
}

/** A notification, with `RunningResources`. */
export const DID_LOAD_RESOURCES = "luastg/didLoadResources";

export interface RunningResources {
  /** The URI of the running project's folder. */
  root: string;
  names: readonly { kind: ResourceKind; name: string }[];
}

/** A request, with `PicturedValue` and a `textDocument` of the game, for the address of a small picture, or "". */
export const VALUE_PICTURE = "luastg/valuePicture";

/** Both are Lua, as typed into a node. */
export interface PicturedValue {
  value: string;
  /** For a bullet style. */
  color?: string;
}
