import { entriesIn } from "../../../catalog/lstg/history";
import { EARLIER_PACK_FORMS, PACK_FUNCTIONS } from "../../../catalog/lstg/packs";
import { fromText, toBytes, toText } from "../../../files/bytes";
import { BUILT_IN_PASSWORD } from "../../../formats/zip/zipArchive";
import { formatNumber } from "../../../lua/values/numbers";
import type { LuaTable, LuaValue } from "../../../lua/values/values";
import { packedFolder } from "../../files/listings";
import type { Pack } from "../../files/pack";
import { PackHandle } from "../../files/packs";
import type { BindingContext } from "../common/bindingContext";

export function bindPacks({ script, binder, world }: BindingContext): void {
  const { packs } = world.files;
  const toHandle = (pack: Pack | undefined): LuaValue => pack && new PackHandle(metatable, pack);

  /** A priority may come before the password. */
  function load(path: string, second?: LuaValue, third?: LuaValue): LuaValue {
    const password = third ?? second;
    const text = typeof password === "number" ? formatNumber(password) : password;
    return toHandle(packs.mount(toText(path), typeof text === "string" ? toBytes(text) : undefined));
  }

  function prioritize(handle: LuaValue, priority: LuaValue): LuaValue {
    if (world.traits.hasPackPriorities && handle instanceof PackHandle && typeof priority === "number")
      handle.pack.priority = Math.trunc(priority);
    return handle;
  }

  function packOf({ pack }: PackHandle): Pack | undefined {
    return world.traits.invalidatesArchives && !packs.withPath(pack.path) ? undefined : pack;
  }

  function list(handle: PackHandle, folder: string, depth: "children" | "all"): LuaTable {
    const names = packOf(handle)?.list(packedFolder(toText(folder)), depth) ?? [];
    return script.createTable(names.map((name) => script.createTable([fromText(name), name.endsWith("/")])));
  }

  binder.bind(PACK_FUNCTIONS, {
    "lstg.LoadPack": load,
    "lstg.LoadPackSub": (path) => load(path, BUILT_IN_PASSWORD),
    "lstg.UnloadPack": (path) => packs.unmount(toText(path)),
    "lstg.FileManager.LoadArchive": (path, second, third) => prioritize(load(path, second, third), second),
    "lstg.FileManager.UnloadArchive": (path) => packs.unmount(toText(path)),
    "lstg.FileManager.UnloadAllArchive": () => packs.mounted.clear(),
    "lstg.FileManager.ArchiveExist": (path) => packs.withPath(toText(path)) !== undefined,
    "lstg.FileManager.GetArchive": (path) => toHandle(packs.withPath(toText(path))),
    "lstg.FileManager.EnumArchives": () =>
      script.createTable(
        packs.inSearchOrder().map(({ path, priority }) => script.createTable([fromText(path), priority])),
      ),
    "lstg.Archive:IsValid": (handle) => packOf(handle) !== undefined,
    "lstg.Archive:GetName": (handle) => packOf(handle) && fromText(handle.pack.path),
    "lstg.Archive:GetPriority": ({ pack }) => pack.priority,
    "lstg.Archive:SetPriority": prioritize,
    "lstg.Archive:FileExist": (handle, path) =>
      packOf(handle)?.hasFile(toText(path).replaceAll("\\", "/")) ?? false,
    "lstg.Archive:EnumFiles": (handle, folder) => list(handle, folder, "children"),
    "lstg.Archive:ListFiles": (handle, folder) => list(handle, folder, "all"),
    "lstg.Archive:__tostring": ({ pack }) => `lstg.Archive("${fromText(pack.path)}")`,
  });
  binder.bind(entriesIn(world.settings.flavour, EARLIER_PACK_FORMS), {
    "lstg.LoadPack": (path, password) => load(path, password) !== undefined,
    "lstg.LoadPackSub": (path) => load(path, BUILT_IN_PASSWORD) !== undefined,
    "lstg.UnloadPack": (path) => packs.unmount(toText(path)),
    "lstg.Archive:ListFiles": (handle) => list(handle, "", "all"),
  });
  const metatable = binder.metatableOf("lstg.Archive");
}
