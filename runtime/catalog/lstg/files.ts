import { boolean, defaulted, optional, string, table } from "../parameters";
import { PATH } from "../shorthands";
import type { FunctionEntries } from "../types";

const DIRECTORY = string("directory", { is: "path" });
const ARCHIVE = optional(string("archive"));
const SEARCH = defaulted(boolean("search"), false);
const EXISTS = [boolean("exists")] as const;
const EXTENSION = optional(string("extension"));
const ENTRIES = [table("entries")] as const;
const OUTCOME = { results: [boolean("done")], variableResults: true } as const;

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
    en: "Adds a folder to look for files in, ahead of the earlier ones. Before LuaSTG Sub 0.21.101 it comes after them, and must end in a slash.",
    zh: "添加搜索路径，后添加的优先。在 LuaSTG Sub 0.21.101 之前是先添加的优先，且必须以斜杠结尾。",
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
  "lstg.FileManager.RemoveDirectory": {
    parameters: [DIRECTORY],
    ...OUTCOME,
    en: "Removes a folder with all that is in it.",
    zh: "删除文件夹及其中的全部内容。",
  },
  "lstg.FileManager.GetCurrentDirectory": {
    parameters: [],
    results: [string("path")],
    en: "The working folder. Here the game's own folder is always called `Z:/game`.",
    zh: "返回工作目录。此处游戏目录的名称始终为 `Z:/game`。",
  },
  "lstg.FileManager.SetCurrentDirectory": {
    parameters: [DIRECTORY],
    ...OUTCOME,
    en: "Changes the working folder, within the game's own.",
    zh: "在游戏目录之内切换工作目录。",
  },
  "lstg.FileManager.EnumFiles": {
    parameters: [DIRECTORY, EXTENSION, defaulted(boolean("withPacks"), false)],
    results: ENTRIES,
    en: "Lists a folder as `{path, isFolder, pack}` items, or only its files with an extension. Search paths do not apply.",
    zh: "以 `{path, isFolder, pack}` 的形式列出文件夹的内容，或只列出指定扩展名的文件。不使用搜索路径。",
  },
  "lstg.FileManager.EnumFilesEx": {
    parameters: [DIRECTORY, EXTENSION],
    results: ENTRIES,
    en: "`EnumFiles` with the packs included.",
    zh: "同 `EnumFiles`，但包含资源包中的内容。",
  },
  "lstg.FindFiles": {
    parameters: [DIRECTORY, EXTENSION, ARCHIVE],
    results: ENTRIES,
    en: "Lists the files of a folder as `{path, pack}` items: in one pack, or in all of them and on disk.",
    zh: "以 `{path, pack}` 的形式列出文件夹中的文件：限于某个资源包，或包含所有资源包和磁盘。",
  },
  "lstg.ExtractRes": {
    parameters: [PATH, string("target")],
    en: "Copies a file, found through the packs and search paths, to the disk.",
    zh: "按资源包和搜索路径找到文件，并复制到磁盘。",
  },
} as const satisfies FunctionEntries;
