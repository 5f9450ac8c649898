// Several files in one body: for each, its length in four bytes and then its content.

const LENGTH_BYTES = 4;
const UNREADABLE = 0xffffffff;

export function joinFiles(files: readonly (Uint8Array | null)[]): Uint8Array {
  const body = new Uint8Array(files.reduce((sum, file) => sum + LENGTH_BYTES + (file?.length ?? 0), 0));
  const view = new DataView(body.buffer);
  let at = 0;
  for (const file of files) {
    view.setUint32(at, file?.length ?? UNREADABLE);
    body.set(file ?? [], at + LENGTH_BYTES);
    at += LENGTH_BYTES + (file?.length ?? 0);
  }
  return body;
}

export function splitFiles(body: Uint8Array): (Uint8Array | null)[] {
  const view = new DataView(body.buffer, body.byteOffset);
  const files = [];
  for (let at = 0; at < body.byteLength;) {
    const length = view.getUint32(at);
    at += LENGTH_BYTES;
    files.push(length === UNREADABLE ? null : body.slice(at, (at += length)));
  }
  return files;
}
