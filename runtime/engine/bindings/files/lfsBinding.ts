import { LFS_FUNCTIONS } from "../../../catalog/modules/lfs";
import { fromText, toText } from "../../../files/bytes";
import { HostError } from "../../../lua/errors";
import type { SystemFailure } from "../../../lua/operatingSystem";
import { LuaTable, type LuaValue } from "../../../lua/values/values";
import type { BindingContext } from "../common/bindingContext";
import { toRecord } from "../common/records";
import { DirectoryListing } from "../common/userdata";

const FONT_FILE = /\.(ttf|ttc|otf)$/i;
const ALWAYS_ZERO = "dev ino nlink uid gid rdev access modification change blocks blksize".split(" ");

/** The engine's cut-down LuaFileSystem. Like `io`, it knows nothing of search paths and packs. */
export function bindLfs({ script, binder, world, profile }: BindingContext): void {
  const { directory } = world.files;
  const methods = binder.methodsOf("lfs.dir");
  const metatable = toRecord(script, { __index: methods });

  function attributes(path: string, request: LuaValue): LuaValue {
    const file = directory.findFile(path);
    const isDirectory = directory.findDirectory(path) !== undefined;
    const mode = isDirectory ? "directory" : file || isPlaceholderFont(path) ? "file" : undefined;
    if (!mode && profile.traits.hasStockLfs) return undefined;
    const size = file ? directory.sizeOf(file) : 0;
    if (request === "mode") return mode;
    if (request === "size") return size;
    const zeros = Object.fromEntries(ALWAYS_ZERO.map((name) => [name, 0]));
    const fields = { ...zeros, mode: mode ?? "other", size, permissions: "-r--r--r--" };
    if (typeof request === "string" || typeof request === "number")
      return (profile.traits.hasStockLfs ? toRecord(script, fields).get(request) : undefined) ?? refuse();
    return toRecord(script, fields, request instanceof LuaTable ? request : undefined);
  }

  /** Checkouts often lack fonts, and games look for one before they load it. */
  function isPlaceholderFont(path: string): boolean {
    const folder = `${path}/..`;
    if (world.settings.missingAssets !== "placeholder" || !FONT_FILE.test(path)) return false;
    return (
      directory.findDirectory(folder) !== undefined &&
      !directory.list(folder).some((name) => FONT_FILE.test(name))
    );
  }

  binder.bind(LFS_FUNCTIONS, {
    "lfs.attributes": (path, request) => attributes(toText(path), request),
    "lfs.dir"(path) {
      if (directory.findDirectory(toText(path)) === undefined)
        throw new HostError(`'${path}' is not a directory`);
      const folder = path.replaceAll("\\", "/").replace(/[^/]$/, "$&/");
      const prefix = profile.traits.listsWholePaths ? folder : "";
      const names = [...(profile.traits.hasStockLfs ? [".", ".."] : []), ...directory.list(toText(path))]
        .map((name) => prefix + fromText(name))
        .reverse();
      return [methods.get("next"), Object.assign(new DirectoryListing(metatable), { names })];
    },
    "lfs.dir:next": (listing) => listing.names.pop(),
    "lfs.dir:close": (listing) => (listing.names = []),
    "lfs.currentdir": () => fromText(directory.currentPath),
    "lfs.chdir": (path) => outcome(directory.enter(toText(path))),
    "lfs.mkdir": (path) => outcome(directory.makeDirectory(toText(path))),
    "lfs.rmdir": (path) => outcome(directory.removeIfEmpty(toText(path))),
    "lfs.link": refuse,
    "lfs.lock": refuse,
    "lfs.lock_dir": refuse,
    "lfs.setmode": refuse,
    "lfs.symlinkattributes": refuse,
    "lfs.touch": refuse,
    "lfs.unlock": refuse,
  });
}

function outcome(failure: SystemFailure | undefined): LuaValue[] {
  return failure ? [undefined, failure.reason, failure.code] : [true];
}

function refuse(): never {
  throw new HostError("not support");
}
