// Clocks count frames, and local time is UTC, as for `os.time`.

import type { Argument, NativeFunctions } from "../../lua/library/ffi/calls";
import type { Process } from "./process";

/** A `FILETIME` counts these from 1601, and so does the performance counter from its start. */
const TICKS_PER_MILLISECOND = 10_000;
const UNIX_EPOCH = 116_444_736_000_000_000n;
const SYSTEMTIME_SIZE = 16;
const TIME_ZONE_INFORMATION_SIZE = 172;
const TIME_ZONE_ID_UNKNOWN = 0;

export function timeFunctions(process: Process): NativeFunctions {
  const now = (): number => startTime(process) + uptime(process);
  const getTime = (time: Argument): undefined => void writeSystemTime(time, new Date(now()));
  const getFileTime = (time: Argument): undefined => void time.setInt64(toFileTime(now()));
  const copyFileTime = (from: Argument, to: Argument): boolean => {
    to.setInt64(readFileTime(from));
    return true;
  };
  const tickCount = (): number => Math.floor(uptime(process));
  return {
    GetTickCount: tickCount,
    GetTickCount64: tickCount,
    QueryPerformanceFrequency(result) {
      result.setInt64(1000 * TICKS_PER_MILLISECOND);
      return true;
    },
    QueryPerformanceCounter(result) {
      result.setInt64(Math.round(uptime(process) * TICKS_PER_MILLISECOND));
      return true;
    },
    Sleep: (milliseconds) => void (process.sleptMilliseconds += milliseconds.uint),
    GetSystemTime: getTime,
    GetLocalTime: getTime,
    GetSystemTimeAsFileTime: getFileTime,
    GetSystemTimePreciseAsFileTime: getFileTime,
    GetTimeZoneInformation(zone) {
      zone.bytes(TIME_ZONE_INFORMATION_SIZE).fill(0);
      return TIME_ZONE_ID_UNKNOWN;
    },
    FileTimeToLocalFileTime: copyFileTime,
    LocalFileTimeToFileTime: copyFileTime,
    CompareFileTime: (a, b) => Math.sign(Number(readFileTime(a) - readFileTime(b))),
    FileTimeToSystemTime(from, to) {
      const ticks = readFileTime(from);
      if (ticks < 0) return process.fail("INVALID_PARAMETER");
      const unit = BigInt(TICKS_PER_MILLISECOND);
      writeSystemTime(to, new Date(Number(ticks / unit - UNIX_EPOCH / unit)));
      return true;
    },
    SystemTimeToFileTime(from, to) {
      const date = readSystemTime(from);
      if (date) to.setInt64(toFileTime(date.getTime()));
      return date ? true : process.fail("INVALID_PARAMETER");
    },
    SystemTimeToTzSpecificLocalTime(_zone, from, to) {
      const date = readSystemTime(from);
      if (date) writeSystemTime(to, date);
      return date ? true : process.fail("INVALID_PARAMETER");
    },
  };
}

export function multimediaTimeFunctions(process: Process): NativeFunctions {
  // The clock is exact already, so any period is granted.
  return { timeGetTime: () => Math.floor(uptime(process)), timeBeginPeriod: () => 0, timeEndPeriod: () => 0 };
}

/** Every time of every file is the start of the run. */
export function timeOfFiles(process: Process): bigint {
  return toFileTime(startTime(process));
}

/** In milliseconds. */
export function uptime({ system, sleptMilliseconds }: Process): number {
  // Frames add up to just under a whole number.
  return Math.round(system.clock() * 1e7) / 1e4 + sleptMilliseconds;
}

/** In milliseconds since 1970. */
function startTime({ system }: Process): number {
  return (system.time() - Math.floor(system.clock())) * 1000;
}

function toFileTime(milliseconds: number): bigint {
  return UNIX_EPOCH + BigInt(Math.floor(milliseconds)) * BigInt(TICKS_PER_MILLISECOND);
}

function readFileTime(time: Argument): bigint {
  return time.view(8).getBigInt64(0, true);
}

function fieldsOf(date: Date): number[] {
  return [
    ...[date.getUTCFullYear(), date.getUTCMonth() + 1, date.getUTCDay(), date.getUTCDate()],
    ...[date.getUTCHours(), date.getUTCMinutes(), date.getUTCSeconds(), date.getUTCMilliseconds()],
  ];
}

function writeSystemTime(time: Argument, date: Date): void {
  const view = time.view(SYSTEMTIME_SIZE);
  for (const [i, field] of fieldsOf(date).entries()) view.setUint16(2 * i, field, true);
}

/** Absent if there is no such time. The day of the week does not count. */
function readSystemTime(time: Argument): Date | undefined {
  const fields = [...new Uint16Array(time.bytes(SYSTEMTIME_SIZE).slice().buffer)];
  const [year, month, , day, hour, minute, second, millisecond] = fields;
  const date = new Date(Date.UTC(year, month - 1, day, hour, minute, second, millisecond));
  const isExact = fieldsOf(date).every((field, i) => i === 2 || field === fields[i]);
  return isExact && year >= 1601 && year <= 30827 ? date : undefined;
}
