import { any, boolean, integer, ofType, optional, string, table } from "../parameters";
import { onlyIn, PATH } from "../shorthands";
import type { FunctionEntries } from "../types";

const archive = ofType("lstg.Archive");
const SELF = archive("self");
const PACK = [optional(archive("pack"))] as const;
const LISTING = { parameters: [SELF, string("directory")], results: [table("entries")] } as const;

const LOAD = {
  parameters: [PATH, any("password"), any("passwordAfterPriority")],
  results: PACK,
  en: "Mounts a zip file, or returns nil. Its files then beat loose ones. The pack loaded first wins, but before LuaSTG Sub 0.21.104 the last did.",
  zh: "挂载 zip 资源包，失败时返回 nil。其中的文件优先于散装文件。先挂载的资源包优先，但在 LuaSTG Sub 0.21.104 之前是后挂载的优先。",
} as const;
const UNLOAD = {
  parameters: [PATH],
  results: [boolean("unloaded")],
  en: "Unmounts a pack, by the path it was loaded with.",
  zh: "按加载时的路径卸载资源包。",
} as const;

export const PACK_FUNCTIONS = {
  "lstg.LoadPack": LOAD,
  "lstg.LoadPackSub": {
    parameters: [PATH],
    results: PACK,
    flavours: ["sub", "explus"],
    en: "Mounts a zip file with the password that is built into the engine: here, the stock one.",
    zh: "使用引擎内置的密码挂载 zip 资源包，此处为默认密码。",
  },
  "lstg.UnloadPack": UNLOAD,
  "lstg.FileManager.LoadArchive": LOAD,
  "lstg.FileManager.UnloadArchive": UNLOAD,
  "lstg.FileManager.UnloadAllArchive": { parameters: [], en: "Unmounts every pack.", zh: "卸载全部资源包。" },
  "lstg.FileManager.ArchiveExist": {
    parameters: [PATH],
    results: [boolean("mounted")],
    en: "Whether a pack is mounted.",
    zh: "判断资源包是否已挂载。",
  },
  "lstg.FileManager.GetArchive": {
    parameters: [PATH],
    results: PACK,
    en: "A pack that is mounted.",
    zh: "返回已挂载的资源包。",
  },
  "lstg.FileManager.EnumArchives": {
    parameters: [],
    results: [table("packs")],
    en: "The mounted packs, in the order that they are searched, as `{path, 0}` items.",
    zh: "按搜索顺序以 `{path, 0}` 的形式列出各资源包。",
  },
  "lstg.Archive:IsValid": {
    parameters: [SELF],
    results: [boolean("valid")],
    en: "Whether the pack can be read. Before LuaSTG Sub 0.21.104, unmounting it ends that.",
    zh: "判断资源包是否可读。在 LuaSTG Sub 0.21.104 之前，卸载后即不可读。",
  },
  "lstg.Archive:GetName": {
    parameters: [SELF],
    results: [optional(string("path"))],
    en: "The path that the pack was loaded with.",
    zh: "返回加载资源包时使用的路径。",
  },
  "lstg.Archive:GetPriority": {
    parameters: [SELF],
    results: [integer("priority")],
    en: "Always 0: the engine ignores priorities.",
    zh: "始终为 0：引擎忽略优先级。",
  },
  "lstg.Archive:SetPriority": {
    parameters: [SELF, any("priority")],
    en: "Has no effect, as in the real engine.",
    zh: "与原引擎一样，不起作用。",
  },
  "lstg.Archive:FileExist": {
    parameters: [SELF, string("path")],
    results: [boolean("exists")],
    en: "Whether the pack holds a file.",
    zh: "判断资源包中是否存在该文件。",
  },
  "lstg.Archive:EnumFiles": {
    ...LISTING,
    en: "Lists a folder of the pack as `{path, isFolder}` items.",
    zh: "以 `{path, isFolder}` 的形式列出资源包中某个文件夹的内容。",
  },
  "lstg.Archive:ListFiles": {
    ...LISTING,
    en: "Lists a folder of the pack and all those below it.",
    zh: "递归列出资源包中某个文件夹的内容。",
  },
  "lstg.Archive:__tostring": {
    parameters: [SELF],
    results: [string("text")],
    en: "Names the pack.",
    zh: "返回含资源包路径的文本。",
  },
} as const satisfies FunctionEntries;

const LOADED = [boolean("loaded")] as const;

export const EARLIER_PACK_FORMS = onlyIn(["sub<0.21.104"], {
  "lstg.LoadPack": {
    parameters: [PATH, any("password")],
    results: LOADED,
    en: "Mounts a zip file. Its files then beat loose ones, and those of earlier packs.",
    zh: "挂载 zip 资源包。其中的文件优先于散装文件和之前挂载的资源包。",
  },
  "lstg.LoadPackSub": { ...PACK_FUNCTIONS["lstg.LoadPackSub"], flavours: ["sub<0.21.104"], results: LOADED },
  "lstg.UnloadPack": { parameters: UNLOAD.parameters, en: UNLOAD.en, zh: UNLOAD.zh },
  "lstg.Archive:ListFiles": {
    parameters: [SELF],
    results: LISTING.results,
    en: "Lists all that is in the pack as `{path, isFolder}` items.",
    zh: "以 `{path, isFolder}` 的形式列出资源包中的全部内容。",
  },
});
