import { any, boolean, callable, ofType, optional, string } from "../parameters";
import { PATH } from "../shorthands";
import type { FunctionEntries } from "../types";

const listing = ofType("lfs.dir");
const OUTCOME = { results: [optional(boolean("done"))], variableResults: true } as const;
const REFUSED = {
  parameters: [],
  en: "Raises `not support`, as in the real engine.",
  zh: "与原引擎一样，抛出 `not support` 错误。",
} as const;

export const LFS_FUNCTIONS = {
  "lfs.attributes": {
    parameters: [PATH, any("request")],
    results: [any("attributes")],
    en: 'A table about a file or folder, or just its `"mode"` or `"size"`. Times are always 0.',
    zh: '返回文件或文件夹的属性表，或只返回 `"mode"` 或 `"size"`。各项时间始终为 0。',
  },
  "lfs.dir": {
    parameters: [PATH],
    results: [callable("next"), listing("listing")],
    en: "Iterates over the names in a folder, without `.` and `..`.",
    zh: "遍历文件夹中的名称，不含 `.` 和 `..`。",
  },
  "lfs.dir:next": {
    parameters: [listing("self")],
    results: [optional(string("name"))],
    en: "The next name.",
    zh: "返回下一个名称。",
  },
  "lfs.dir:close": { parameters: [listing("self")], en: "Ends the listing.", zh: "结束遍历。" },
  "lfs.currentdir": {
    parameters: [],
    results: [string("path")],
    en: "The working folder. Here the game's own folder is always called `Z:/game`.",
    zh: "返回工作目录。此处游戏目录的名称始终为 `Z:/game`。",
  },
  "lfs.chdir": {
    parameters: [PATH],
    ...OUTCOME,
    en: "Changes the working folder, within the game's own.",
    zh: "在游戏目录之内切换工作目录。",
  },
  "lfs.mkdir": { parameters: [PATH], ...OUTCOME, en: "Creates a folder.", zh: "创建文件夹。" },
  "lfs.rmdir": {
    parameters: [PATH],
    ...OUTCOME,
    en: "Removes an empty folder, or a file.",
    zh: "删除空文件夹或文件。",
  },
  "lfs.link": REFUSED,
  "lfs.lock": REFUSED,
  "lfs.lock_dir": REFUSED,
  "lfs.setmode": REFUSED,
  "lfs.symlinkattributes": REFUSED,
  "lfs.touch": REFUSED,
  "lfs.unlock": REFUSED,
} as const satisfies FunctionEntries;
