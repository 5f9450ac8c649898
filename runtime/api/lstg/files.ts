import { boolean, defaulted, optional, string, table } from "../parameters";
import type { FunctionEntries } from "../types";
import { PATH } from "./shorthands";

const DIRECTORY = string("directory", { is: "path" });
const ARCHIVE = optional(string("archive"));
const SEARCH = defaulted(boolean("search"), false);
const EXISTS = [boolean("exists")] as const;

export const FILE_FUNCTIONS = {
  "lstg.DoFile": {
    parameters: [PATH, ARCHIVE],
    variableResults: true,
    writtenIn: "lua",
    en: "Runs a script, found through the search paths, and returns its results. It runs again at every call.",
    zh: "按搜索路径找到脚本并执行，返回其结果。每次调用都会重新执行。",
  },
  "lstg.LoadTextFile": {
    parameters: [PATH, ARCHIVE],
    results: [optional(string("contents"))],
    variableResults: true,
    en: "The bytes of a file, found through the search paths, or nothing.",
    zh: "按搜索路径找到文件并返回其内容，找不到则不返回值。",
  },
  "lstg.FileManager.AddSearchPath": {
    parameters: [DIRECTORY],
    en: "Adds a folder to look for files in, ahead of the earlier ones.",
    zh: "添加搜索路径，后添加的优先。",
  },
  "lstg.FileManager.RemoveSearchPath": {
    parameters: [DIRECTORY],
    en: "Removes a search path.",
    zh: "移除一个搜索路径。",
  },
  "lstg.FileManager.ClearSearchPath": {
    parameters: [],
    en: "Removes all search paths.",
    zh: "移除全部搜索路径。",
  },
  "lstg.FileManager.FileExist": {
    parameters: [PATH, SEARCH],
    results: EXISTS,
    en: "Whether a file exists in the game's folder, or with `search` on any search path.",
    zh: "判断游戏目录中是否存在该文件；`search` 为真时也查找搜索路径。",
  },
  "lstg.FileManager.FileExistEx": {
    parameters: [PATH],
    results: EXISTS,
    en: "Whether a file exists in the game's folder or on any search path.",
    zh: "判断游戏目录或搜索路径中是否存在该文件。",
  },
  "lstg.FileManager.DirectoryExist": {
    parameters: [DIRECTORY, SEARCH],
    results: EXISTS,
    en: "Whether a folder exists in the game's folder, or with `search` on any search path.",
    zh: "判断游戏目录中是否存在该文件夹；`search` 为真时也查找搜索路径。",
  },
  "lstg.FileManager.CreateDirectory": {
    parameters: [DIRECTORY],
    results: [boolean("created")],
    en: "Creates a folder and its parents. False if it was there already.",
    zh: "创建文件夹及其上级文件夹。已存在时返回 false。",
  },
  "lstg.FileManager.EnumFiles": {
    parameters: [DIRECTORY, optional(string("extension"))],
    results: [table("entries")],
    en: "Lists a folder as `{path, isFolder}` items, or only its files with an extension. Search paths do not apply.",
    zh: "以 `{path, isFolder}` 的形式列出文件夹的内容，或只列出指定扩展名的文件。不使用搜索路径。",
  },
} as const satisfies FunctionEntries;
