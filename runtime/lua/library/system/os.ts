import { OS } from "../../../catalog/lua/os";
import { invalidOption, numberAt } from "../arguments";
import type { Library } from "../library";
import { dateFields, formatDate, timeOf } from "./dates";
import { type OpenFiles, toResults } from "./files";

const LOCALE_CATEGORIES = ["all", "collate", "ctype", "monetary", "numeric", "time"];

export function openOs({ script, system, binder }: Library, files: OpenFiles): void {
  binder.bind(OS, {
    "os.clock": () => system.clock(),
    "os.time": (date) => (date ? timeOf(date, system) : Math.floor(system.time())),
    "os.date": (format, given) => {
      const time = Math.trunc(given ?? system.time());
      const isUtc = format.startsWith("!");
      const offset = isUtc ? 0 : system.utcOffset(time);
      const date = new Date((time + offset) * 1000);
      if (Number.isNaN(date.getTime())) return undefined;
      const template = format.slice(Number(isUtc));
      if (template !== "*t") return formatDate(template, date, offset);
      const table = script.createTable();
      for (const [key, value] of Object.entries(dateFields(date))) table.set(key, value);
      table.set("isdst", false);
      return table;
    },
    "os.difftime": (later, earlier) => Math.trunc(later) - Math.trunc(earlier),
    "os.getenv": (name) => system.environmentVariable(name),
    "os.remove": (path) => {
      files.flushAll();
      return toResults(system.remove(path), path);
    },
    "os.rename": (from, to) => {
      files.flushAll();
      return toResults(system.rename(from, to), from);
    },
    "os.tmpname": () => system.temporaryName(),
    "os.setlocale": (locale, category) => {
      if (!LOCALE_CATEGORIES.includes(category)) throw invalidOption(2, category);
      return !locale || locale === "C" || locale === "POSIX" ? "C" : undefined;
    },
    "os.exit": (status = true) => {
      const code = typeof status === "boolean" ? Number(!status) : Math.trunc(numberAt(1, [status]));
      files.flushAll();
      system.exit(code);
    },
  });
}
