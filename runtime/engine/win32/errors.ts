import type { NativeFunctions } from "../../lua/library/ffi/calls";
import { tryToAllocate } from "../../lua/library/ffi/libc";
import { allocate, bytesAt } from "../../lua/library/ffi/memory";
import { inBothForms } from "./codePages";
import { ERRORS, type Process } from "./process";

const FORMAT_MESSAGE_ALLOCATE_BUFFER = 0x100;
const FORMAT_MESSAGE_FROM_STRING = 0x400;
const FORMAT_MESSAGE_MAX_WIDTH_MASK = 0xff;

export function errorFunctions(process: Process): NativeFunctions {
  return {
    GetLastError: () => process.lastError,
    SetLastError: (code) => (process.lastError = code.uint),
    GetErrorMode: () => process.errorMode,
    SetErrorMode(mode) {
      const previous = process.errorMode;
      process.errorMode = mode.uint;
      return previous;
    },
    LocalAlloc: (_flags, size) => tryToAllocate(size.number),
    LocalFree: () => undefined,
    ...inBothForms((charset) => ({
      FormatMessage(flags, source, code, _language, buffer, capacity) {
        const known = Object.values(ERRORS).find(([number]) => number === code.uint)?.[1];
        const ending = flags.uint & FORMAT_MESSAGE_MAX_WIDTH_MASK ? " " : "\r\n";
        const text = flags.uint & FORMAT_MESSAGE_FROM_STRING ? charset.read(source) : known && known + ending;
        if (text === undefined) return process.fail("MR_MID_NOT_FOUND");
        const bytes = charset.encode(`${text}\0`);
        const length = bytes.length / charset.unit - 1;
        if (!(flags.uint & FORMAT_MESSAGE_ALLOCATE_BUFFER))
          return length < capacity.uint
            ? charset.write(buffer, capacity.uint, text)
            : process.fail("INSUFFICIENT_BUFFER");
        const address = allocate(Math.max(bytes.length, Math.min(capacity.uint, 0x10000) * charset.unit));
        bytesAt(address, bytes.length).set(bytes);
        buffer.setPointer(address);
        return length;
      },
      OutputDebugString: (text) => void process.world.reporter.log("debug", charset.read(text).trimEnd()),
    })),
  };
}
