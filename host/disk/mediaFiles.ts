import { readFileSync } from "node:fs";
import { extname } from "node:path";
import { checkDestination, replaceFile } from "./replaceFile";

/** The bytes that a file of each format starts with. */
const SIGNATURES = { png: "\x89PNG", gif: "GIF8", webm: "\x1aE\xdf\xa3" };

export type MediaFormat = keyof typeof SIGNATURES;

/** @throws Error if the path is taken by anything but a file of that format, by its name or its contents */
export function checkMediaDestination(file: string, format: MediaFormat): void {
  checkDestination(
    file,
    (path) =>
      extname(path).toLowerCase() === `.${format}` ||
      readFileSync(path).toString("latin1", 0, 4) === SIGNATURES[format],
  );
}

export async function writeMedia(file: string, format: MediaFormat, base64: string): Promise<void> {
  checkMediaDestination(file, format);
  await replaceFile(file, Buffer.from(base64, "base64"));
}
