// The part of Microsoft's C library that needs the system. The rest is in lua/library/ffi/libc.ts.

import type { Argument, NativeFunctions } from "../../lua/library/ffi/calls";
import { allocate, bytesAt } from "../../lua/library/ffi/memory";
import { NO_SUCH_FILE, type SystemFailure } from "../../lua/operatingSystem";
import { ANSI, type Charset, WIDE } from "./codePages";
import { inert } from "./desktop";
import { entryAt, fullPath, readPath } from "./files";
import type { Process } from "./process";
import { uptime } from "./time";

const ERANGE = 34;

export function cRuntimeFunctions(process: Process, libc: { errno: number }): NativeFunctions {
  const { directory } = process.world.files;
  const status = (failure: SystemFailure | undefined): number => {
    libc.errno = failure?.code ?? libc.errno;
    return failure ? -1 : 0;
  };
  const functionsFor = (charset: Charset): NativeFunctions => {
    const pathOf = (path: Argument): string => readPath(charset, path);
    return {
      access: (path) => status(entryAt(process, pathOf(path)) ? undefined : NO_SUCH_FILE),
      mkdir: (path) => status(directory.makeDirectory(pathOf(path))),
      rmdir: (path) => status(directory.removeIfEmpty(pathOf(path))),
      chdir: (path) => status(directory.enter(pathOf(path))),
      remove: (path) => status(directory.remove(pathOf(path))),
      unlink: (path) => status(directory.remove(pathOf(path))),
      rename: (from, to) => status(directory.rename(pathOf(from), pathOf(to))),
      getcwd(buffer, capacity) {
        const bytes = charset.encode(`${fullPath(process, ".")}\0`);
        if (!buffer.isNull && bytes.length > capacity.int * charset.unit) return void (libc.errno = ERANGE);
        const address = buffer.isNull ? allocate(bytes.length) : buffer.address;
        bytesAt(address, bytes.length).set(bytes);
        return address;
      },
      getenv: () => undefined,
      ...inert(process, { system: 0 }),
    };
  };
  const named = (prefix: string, charset: Charset): NativeFunctions =>
    Object.fromEntries(Object.entries(functionsFor(charset)).map(([name, call]) => [prefix + name, call]));
  const time = (result: Argument): number => {
    result.setInt64(process.system.time());
    return process.system.time();
  };
  return {
    ...named("", ANSI),
    ...named("_", ANSI),
    ...named("_w", WIDE),
    time,
    _time64: time,
    clock: () => Math.floor(uptime(process)),
    exit: (code) => process.system.exit(code.int),
  };
}
