// What we use of @exodus/bytes. Its own declarations would bring in Node's, so tsconfig.json maps it here.

export function createMultibyteDecoder(encoding: string, isLoose: boolean): (bytes: Uint8Array) => string;
export function createMultibyteEncoder(encoding: string): (text: string) => Uint8Array;
export function createSinglebyteDecoder(encoding: string, isLoose: boolean): (bytes: Uint8Array) => string;
export function createSinglebyteEncoder(encoding: string): (text: string) => Uint8Array;
