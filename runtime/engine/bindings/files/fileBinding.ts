import { FILE_FUNCTIONS } from "../../../catalog/lstg/files";
import { fromBytes, fromText, toText } from "../../../files/bytes";
import { HostError } from "../../../lua/errors";
import type { SystemFailure } from "../../../lua/operatingSystem";
import type { LuaTable, LuaValue } from "../../../lua/values/values";
import { type FolderItem, listLoose, listPacked } from "../../files/listings";
import type { BindingContext } from "../common/bindingContext";

export function bindFiles({ script, binder, world: { files, reporter } }: BindingContext): void {
  const { directory } = files;

  function toList(items: FolderItem[], describe: (item: FolderItem) => LuaValue[]): LuaTable {
    return script.createTable(
      items.map((item) => script.createTable([fromText(item.path), ...describe(item)])),
    );
  }

  function enumerate(path: string, extension = "", withPacks: boolean): LuaTable {
    const filter = { folder: toText(path), extension: toText(extension) };
    const items = [...(withPacks ? listPacked(files.packs, filter) : []), ...listLoose(directory, filter)];
    return toList(items, ({ path, pack }) => [path.endsWith("/"), ...(pack ? [fromText(pack)] : [])]);
  }

  binder.bind(FILE_FUNCTIONS, {
    "lstg.LoadTextFile"(path, archive) {
      const where = [toText(path), archive && toText(archive)] as const;
      const file = files.find(...where);
      const hint = !file && files.hintFor(...where);
      if (hint) reporter.warnOnce(`can't load file '${toText(path)}'${hint}.`);
      return file ? [fromBytes(files.read(file))] : [];
    },
    "lstg.ExtractRes"(path, target) {
      const file = files.find(toText(path));
      if (!file || directory.write(toText(target), fromBytes(files.read(file))))
        throw new HostError(`failed to extract resource '${path}' to '${target}'.`);
    },
    "lstg.FindFiles"(path, extension = "", archive = "") {
      const filter = { folder: toText(path), extension: toText(extension) };
      const items = [...listPacked(files.packs, filter), ...listLoose(directory, filter)].filter(
        (item) => !item.path.endsWith("/") && (archive === "" || item.pack === toText(archive)),
      );
      return toList(items, ({ pack }) => [pack ? fromText(pack) : false]);
    },
    "lstg.FileManager.AddSearchPath": (path) => files.addSearchPath(toText(path)),
    "lstg.FileManager.RemoveSearchPath": (path) => files.removeSearchPath(toText(path)),
    "lstg.FileManager.ClearSearchPath": () => files.clearSearchPaths(),
    "lstg.FileManager.FileExist": (path, search) =>
      search ? files.hasFile(toText(path)) : directory.findFile(toText(path)) !== undefined,
    "lstg.FileManager.FileExistEx": (path) => files.hasFile(toText(path)),
    "lstg.FileManager.DirectoryExist": (path, search) =>
      search ? files.hasDirectory(toText(path)) : directory.findDirectory(toText(path)) !== undefined,
    "lstg.FileManager.CreateDirectory": (path) => directory.createDirectory(toText(path)),
    "lstg.FileManager.RemoveDirectory": (path) => outcome(directory.removeAll(toText(path))),
    "lstg.FileManager.GetCurrentDirectory": () => fromText(directory.currentPath),
    "lstg.FileManager.SetCurrentDirectory": (path) => outcome(directory.enter(toText(path))),
    "lstg.FileManager.EnumFiles": enumerate,
    "lstg.FileManager.EnumFilesEx": (path, extension) => enumerate(path, extension, true),
  });
}

function outcome(failure: SystemFailure | undefined): LuaValue[] {
  return failure ? [false, failure.reason, failure.code] : [true];
}
