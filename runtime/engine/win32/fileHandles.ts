import { fromBytes, toBytes } from "../../files/bytes";
import { MAX_SAVED_MEGABYTES, MEGABYTE } from "../../files/limits";
import type { Argument, NativeFunctions } from "../../lua/library/ffi/calls";
import { ROOT } from "../files/workingDirectory";
import { inBothForms } from "./codePages";
import { absence, outcome, readPath } from "./files";
import { INVALID_HANDLE_VALUE, type Process } from "./process";
import { timeOfFiles } from "./time";

const CREATE_NEW = 1;
const CREATE_ALWAYS = 2;
const OPEN_EXISTING = 3;
const OPEN_ALWAYS = 4;
const TRUNCATE_EXISTING = 5;
/** `GENERIC_ALL`, with `GENERIC_READ` and `FILE_READ_DATA`, or with `GENERIC_WRITE` and `FILE_WRITE_DATA`. */
const READ_ACCESS = 0x10000000 | 0x80000000 | 0x1;
const WRITE_ACCESS = 0x10000000 | 0x40000000 | 0x2;
const FILE_APPEND_DATA = 0x4;
/** Also `INVALID_FILE_SIZE`. */
const INVALID_SET_FILE_POINTER = -1;

/** It keeps no contents: each write goes straight to the saves. */
class OpenFile {
  position = 0;

  /** @param path its true one, from the project's root */
  constructor(
    readonly path: string,
    readonly access: number,
  ) {}
}

export function fileHandleFunctions(process: Process): NativeFunctions {
  const { directory } = process.world.files;
  const { saveLayer: overlay } = directory;

  const sizeOf = ({ path }: OpenFile): number => directory.sizeOf({ path });
  /** Of a file that the game has not saved. One that it has deleted meanwhile is empty. */
  const bytesOf = ({ path }: OpenFile): Uint8Array =>
    overlay.stat(path)?.kind === "file" ? directory.read({ path }) : new Uint8Array();
  /** Puts text at the file's position, in place of as much as `replaced`. */
  const splice = (file: OpenFile, text: string, replaced: number): number => {
    if (!(file.access & (WRITE_ACCESS | FILE_APPEND_DATA))) return process.fail("ACCESS_DENIED");
    if (file.position > MAX_SAVED_MEGABYTES * MEGABYTE) return process.fail("DISK_FULL");
    const old = overlay.savedContents(file.path) ?? fromBytes(bytesOf(file));
    if (!(file.access & WRITE_ACCESS)) file.position = old.length;
    const contents =
      old.slice(0, file.position).padEnd(file.position, "\0") + text + old.slice(file.position + replaced);
    const path = `${ROOT}/${file.path}`;
    return outcome(process, path, directory.write(path, contents));
  };
  const seek = (file: OpenFile, distance: number, origin: Argument): number => {
    if (origin.uint > 2) return process.fail("INVALID_PARAMETER");
    const position = distance + (origin.uint === 2 ? sizeOf(file) : origin.uint === 1 ? file.position : 0);
    if (position < 0) return process.fail("NEGATIVE_SEEK");
    file.position = position;
    return 1;
  };

  function create(path: string, access: number, disposition: number): number {
    const exists = directory.findFile(path) !== undefined;
    if (disposition < CREATE_NEW || disposition > TRUNCATE_EXISTING)
      return process.fail("INVALID_PARAMETER", INVALID_HANDLE_VALUE);
    if (exists && disposition === CREATE_NEW) return process.fail("FILE_EXISTS", INVALID_HANDLE_VALUE);
    if (!exists && (disposition === OPEN_EXISTING || disposition === TRUNCATE_EXISTING))
      return process.fail(absence(process, path), INVALID_HANDLE_VALUE);
    const isEmptied = !exists || disposition === CREATE_ALWAYS || disposition === TRUNCATE_EXISTING;
    if (isEmptied && !outcome(process, path, directory.write(path, ""))) return INVALID_HANDLE_VALUE;
    const mayCreate = disposition === CREATE_ALWAYS || disposition === OPEN_ALWAYS;
    process.fail(exists && mayCreate ? "ALREADY_EXISTS" : "SUCCESS");
    return process.open(new OpenFile(directory.findFile(path)?.path ?? "", access));
  }

  const withFile = (handle: Argument, use: (file: OpenFile) => number | boolean, failure?: number): number =>
    process.withHandle(handle, OpenFile, use, failure);

  return {
    ...inBothForms((charset) => ({
      CreateFile: (path, access, _sharing, _security, disposition) =>
        create(readPath(charset, path), access.int, disposition.uint),
    })),
    CloseHandle: (handle) => process.close(handle, OpenFile),
    FlushFileBuffers: (handle) => withFile(handle, () => true),
    ReadFile: (handle, buffer, size, count) =>
      withFile(handle, (file) => {
        count.setUint32(0);
        if (!(file.access & READ_ACCESS)) return process.fail("ACCESS_DENIED");
        const [start, end] = [file.position, file.position + size.uint];
        const saved = overlay.savedContents(file.path);
        const bytes =
          saved === undefined ? bytesOf(file).subarray(start, end) : toBytes(saved.slice(start, end));
        buffer.bytes(bytes.length).set(bytes);
        file.position += bytes.length;
        count.setUint32(bytes.length);
        return true;
      }),
    WriteFile: (handle, buffer, size, count) =>
      withFile(handle, (file) => {
        const isWritten = splice(file, fromBytes(buffer.bytes(size.uint)), size.uint);
        file.position += isWritten && size.uint;
        count.setUint32(isWritten && size.uint);
        return isWritten;
      }),
    SetEndOfFile: (handle) => withFile(handle, (file) => splice(file, "", Infinity)),
    SetFilePointer: (handle, low, high, origin) =>
      withFile(
        handle,
        (file) => {
          const distance = high.isNull ? low.int : high.view(4).getInt32(0, true) * 2 ** 32 + low.uint;
          if (!seek(file, distance, origin)) return INVALID_SET_FILE_POINTER;
          high.setUint32(file.position / 2 ** 32);
          return file.position;
        },
        INVALID_SET_FILE_POINTER,
      ),
    SetFilePointerEx: (handle, distance, result, origin) =>
      withFile(handle, (file) => {
        const isMoved = seek(file, distance.number, origin);
        if (isMoved) result.setInt64(file.position);
        return isMoved;
      }),
    GetFileSize(handle, high) {
      high.setUint32(0);
      return withFile(handle, sizeOf, INVALID_SET_FILE_POINTER);
    },
    GetFileSizeEx: (handle, result) =>
      withFile(handle, (file) => {
        result.setInt64(sizeOf(file));
        return true;
      }),
    GetFileTime: (handle, creation, access, write) =>
      withFile(handle, () => {
        for (const time of [creation, access, write]) time.setInt64(timeOfFiles(process));
        return true;
      }),
  };
}
