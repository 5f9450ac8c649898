// Dates in the C locale. A `Date` here holds local time in its UTC fields, which keeps the host's zone out.

import { HostError } from "../../errors";
import type { OperatingSystem } from "../../operatingSystem";
import { toNumber } from "../../values/numbers";
import type { LuaTable } from "../../values/values";

const DAY = 86_400_000;
const WEEKDAYS = "Sunday Monday Tuesday Wednesday Thursday Friday Saturday".split(" ");
const MONTHS = "January February March April May June July August September October November December".split(
  " ",
);
const COMPOSITES: Partial<Record<string, string>> = {
  c: "%a %b %e %H:%M:%S %Y",
  D: "%m/%d/%y",
  F: "%Y-%m-%d",
  h: "%b",
  r: "%I:%M:%S %p",
  R: "%H:%M",
  T: "%H:%M:%S",
  x: "%m/%d/%y",
  X: "%H:%M:%S",
};

type Fields = Record<"sec" | "min" | "hour" | "day" | "month" | "year" | "wday" | "yday", number>;

export function dateFields(date: Date): Fields {
  const newYear = new Date(0).setUTCFullYear(date.getUTCFullYear());
  return {
    sec: date.getUTCSeconds(),
    min: date.getUTCMinutes(),
    hour: date.getUTCHours(),
    day: date.getUTCDate(),
    month: date.getUTCMonth() + 1,
    year: date.getUTCFullYear(),
    wday: date.getUTCDay() + 1,
    yday: Math.floor((date.getTime() - newYear) / DAY) + 1,
  };
}

/** C's `mktime`. */
export function timeOf(table: LuaTable, system: OperatingSystem): number | undefined {
  const field = (key: string, fallback?: number): number => {
    const number = toNumber(table.get(key));
    if (number !== undefined) return Math.trunc(number);
    if (fallback === undefined) throw new HostError(`field '${key}' missing in date table`);
    return fallback;
  };
  const [day, month, year] = [field("day"), field("month"), field("year")];
  const midnight = new Date(0).setUTCFullYear(year, month - 1, day) / 1000;
  const local = midnight + field("hour", 12) * 3600 + field("min", 0) * 60 + field("sec", 0);
  return Number.isNaN(local) ? undefined : local - system.utcOffset(local - system.utcOffset(local));
}

/** C's `strftime`. */
export function formatDate(template: string, date: Date, utcOffset: number): string {
  const conversions = conversionsOf(date, utcOffset);
  const expand = (text: string): string =>
    text.replace(/%[EO]?([^])/g, (whole, letter: string) => {
      const composite = COMPOSITES[letter];
      return composite ? expand(composite) : String(conversions[letter] ?? whole);
    });
  return expand(template);
}

function conversionsOf(date: Date, utcOffset: number): Partial<Record<string, string | number>> {
  const { sec, min, hour, day, month, year, wday, yday } = dateFields(date);
  const sinceMonday = (wday + 5) % 7;
  const thursday = dateFields(new Date(date.getTime() + (3 - sinceMonday) * DAY));
  const minutes = Math.abs(utcOffset) / 60;
  const zone = `${utcOffset < 0 ? "-" : "+"}${twoDigits(minutes / 60)}${twoDigits(minutes % 60)}`;
  return {
    "%": "%",
    a: WEEKDAYS[wday - 1].slice(0, 3),
    A: WEEKDAYS[wday - 1],
    b: MONTHS[month - 1].slice(0, 3),
    B: MONTHS[month - 1],
    C: twoDigits(year / 100),
    d: twoDigits(day),
    e: String(day).padStart(2),
    g: twoDigits(thursday.year % 100),
    G: thursday.year,
    H: twoDigits(hour),
    I: twoDigits(hour % 12 || 12),
    j: String(yday).padStart(3, "0"),
    m: twoDigits(month),
    M: twoDigits(min),
    n: "\n",
    p: hour < 12 ? "AM" : "PM",
    S: twoDigits(sec),
    t: "\t",
    u: sinceMonday + 1,
    U: twoDigits((yday + 7 - wday) / 7),
    V: twoDigits((thursday.yday + 6) / 7),
    w: wday - 1,
    W: twoDigits((yday + 6 - sinceMonday) / 7),
    y: twoDigits(year % 100),
    Y: year,
    z: zone,
    Z: utcOffset === 0 ? "GMT" : zone,
  };
}

function twoDigits(x: number): string {
  return String(Math.floor(x)).padStart(2, "0");
}
