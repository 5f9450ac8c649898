import { FILE_UTILS_FUNCTIONS } from "../../../../catalog/flavours/x/files";
import { fromBytes, fromText, toBytes, toText } from "../../../../files/bytes";
import { HostError } from "../../../../lua/errors";
import { LuaTable, type LuaValue } from "../../../../lua/values/values";
import { checkFor, convertArgument } from "../../../bindings/common/bindingContext";
import type { PrivateFunction } from "../../../bindings/common/builtinScripts";
import type { XState } from "../state";
import { asFolder, FileUtils } from "./fileUtils";
import { formatPropertyList, parsePropertyList } from "./propertyList";
import { chained } from "./tables";

const STRING = checkFor("string");

export function bindFileUtils(x: XState): void {
  const { script, binder } = x;
  const { directory } = x.world.files;
  const toList = (paths: readonly string[]): LuaTable => script.createTable(paths.map(fromText));
  const write = (path: string, contents: string): boolean => !directory.write(toText(path), contents);
  const read = (path: string): string | undefined => {
    const bytes = x.fileUtils.read(toText(path));
    return bytes && fromBytes(bytes);
  };
  const setLookup = (names: LuaValue): void => {
    const entries = names instanceof LuaTable ? [...names.entries()] : [];
    x.fileUtils.purge();
    x.fileUtils.lookup = new Map(entries.map(([from, to]) => [textAt(2, from), textAt(2, to)]));
  };
  const newName = (name: string): string => fromText(x.fileUtils.lookup.get(toText(name)) ?? toText(name));

  binder.bind(FILE_UTILS_FUNCTIONS, {
    "cc.FileUtils:fullPathForFilename": (_, path) => fromText(x.fileUtils.fullPath(toText(path))),
    "cc.FileUtils:fullPathFromRelativeFile": (_, name, other) =>
      other.slice(0, other.lastIndexOf("/") + 1) + newName(name),
    "cc.FileUtils:getNewFilename": (_, name) => newName(name),
    "cc.FileUtils:getFileExtension": (_, path) =>
      (/\.[^.]*$/.exec(path)?.[0] ?? "").replace(/[A-Z]/g, (letter) => letter.toLowerCase()),
    "cc.FileUtils:getSuitableFOpen": (_, path) => path,
    "cc.FileUtils:isAbsolutePath": (_, path) => x.fileUtils.isAbsolute(toText(path)),
    "cc.FileUtils:isFileExist": (_, path) => x.fileUtils.hasFile(toText(path)),
    "cc.FileUtils:isDirectoryExist": (_, path) => x.fileUtils.hasFolder(toText(path)),
    "cc.FileUtils:getFileSize"(_, path) {
      const file = directory.findFile(toText(path));
      return file ? directory.sizeOf(file) : 0;
    },
    "cc.FileUtils:getStringFromFile": (_, path) => read(path) ?? "",
    "cc.FileUtils:getDataFromFile": (_, path) => read(path),
    "cc.FileUtils:listFiles": (_, path) => toList(x.fileUtils.list(toText(path))),
    "cc.FileUtils:listFilesRecursively": (_, path) => toList(x.fileUtils.listRecursively(toText(path))),

    "cc.FileUtils:writeStringToFile": (_, contents, path) => write(path, contents),
    "cc.FileUtils:createDirectory": (_, path) =>
      x.fileUtils.hasFolder(toText(path)) || directory.createDirectory(toText(path)),
    "cc.FileUtils:removeDirectory": (_, path) =>
      directory.findDirectory(toText(path)) !== undefined && !directory.removeAll(toText(path)),
    "cc.FileUtils:removeFile": (_, path) => !directory.remove(toText(path)),
    "cc.FileUtils:renameFile"(_, first, second, third) {
      const [from, to] = (third === undefined ? [first, second] : [first + second, first + third]).map(
        toText,
      );
      const [source, old] = [directory.findFile(from), directory.findFile(to)];
      if (source && source.path === old?.path) return true;
      if (source && old) directory.remove(to);
      return !directory.rename(from, to);
    },

    "cc.FileUtils:getValueMapFromFile": (_, path) => parsePropertyList(script, read(path) ?? "", "dict"),
    "cc.FileUtils:getValueVectorFromFile": (_, path) => parsePropertyList(script, read(path) ?? "", "array"),
    "cc.FileUtils:getValueMapFromData": (_, text, length) =>
      parsePropertyList(script, text.slice(0, length), "dict"),
    "cc.FileUtils:writeValueMapToFile": (_, values, path) => write(path, formatPropertyList(values, "dict")),
    "cc.FileUtils:writeToFile": (_, values, path) => write(path, formatPropertyList(values, "dict")),
    "cc.FileUtils:writeValueVectorToFile": (_, values, path) =>
      write(path, formatPropertyList(values, "array")),

    "cc.FileUtils:addSearchPath": chained((_, path, atFront) =>
      x.fileUtils.addSearchPath(toText(path), atFront),
    ),
    "cc.FileUtils:setSearchPaths": chained((_, paths) => x.fileUtils.setSearchPaths(textsIn(paths))),
    "cc.FileUtils:getSearchPaths": () => toList(x.fileUtils.searchPaths),
    "cc.FileUtils:getOriginalSearchPaths": () => toList(x.fileUtils.originalSearchPaths),
    "cc.FileUtils:addSearchResolutionsOrder": chained((_, folder, atFront) =>
      x.fileUtils.resolutions[atFront ? "unshift" : "push"](asFolder(toText(folder))),
    ),
    "cc.FileUtils:setSearchResolutionsOrder": chained((_, list) => {
      const folders = textsIn(list).map(asFolder);
      x.fileUtils.purge();
      x.fileUtils.resolutions = folders.includes("") ? folders : [...folders, ""];
    }),
    "cc.FileUtils:getSearchResolutionsOrder": () => toList(x.fileUtils.resolutions),
    "cc.FileUtils:setFilenameLookupDictionary": chained((_, names) => setLookup(names)),
    "cc.FileUtils:loadFilenameLookup": chained((_, path) =>
      setLookup(parsePropertyList(script, read(path) ?? "", "dict").get("filenames")),
    ),
    "cc.FileUtils:setDefaultResourceRootPath": chained((_, path) => x.fileUtils.setRoot(toText(path))),
    "cc.FileUtils:getDefaultResourceRootPath": () => fromText(x.fileUtils.root),
    "cc.FileUtils:setWritablePath": chained((_, path) => (x.fileUtils.writablePath = toText(path))),
    "cc.FileUtils:getWritablePath": () => fromText(x.fileUtils.writablePath),
    "cc.FileUtils:setPopupNotify": chained((_, isOn) => (x.fileUtils.isPopupNotify = isOn)),
    "cc.FileUtils:isPopupNotify": () => x.fileUtils.isPopupNotify,
    "cc.FileUtils:purgeCachedEntries": chained(() => x.fileUtils.purge()),
    "cc.FileUtils:destroyInstance": () => (x.fileUtils = new FileUtils(x.world.files)),
  });
}

/** What scripts/x/native/files.lua and resources.lua cannot do in Lua. */
export function fileHelpers(x: XState): Record<string, PrivateFunction> {
  const { script } = x;
  const { files } = x.world;
  const { packs } = files;

  function compile(path: string): LuaValue {
    const file = files.find(x.fileUtils.resolve(toText(path)));
    if (!file) throw new HostError(`can't load script [${path}]`);
    return script.load(files.readScript(file), `@${fromText(file.path)}`);
  }

  function readPacked(pack: string, path: LuaValue): string {
    const file = files.find(textAt(2, path), toText(pack));
    return file ? fromBytes(files.read(file)) : "";
  }

  return {
    compile: [1, (path: LuaValue) => compile(fromText(textAt(1, path)))],
    resolve: [2, (path: LuaValue, position: number) => fromText(x.fileUtils.resolve(textAt(position, path)))],
    isPacked: [1, (path: LuaValue) => x.fileUtils.isPacked(textAt(2, path))],
    mount: [
      2,
      (path: LuaValue, password: LuaValue) =>
        packs.mount(textAt(2, path), password ? toBytes(String(password)) : undefined) !== undefined,
    ],
    unmount: [1, (path: LuaValue) => packs.unmount(textAt(2, path))],
    packHas: [
      2,
      (pack: string, path: LuaValue) => packs.withPath(toText(pack))?.names.has(textAt(2, path)) ?? false,
    ],
    packedNames: [
      1,
      (pack: string) => script.createTable([...(packs.withPath(toText(pack))?.names ?? [])].map(fromText)),
    ],
    readPacked: [2, readPacked],
  };
}

function textAt(position: number, value: LuaValue): string {
  return toText(convertArgument<string>(STRING, value, position));
}

function textsIn(list: LuaTable): string[] {
  return Array.from({ length: list.length() }, (_, i) => textAt(2, list.get(i + 1)));
}
