// LuaSTG-x's files: Cocos2d-x's `FileUtils`, and the engine's own packs.

import {
  any,
  boolean,
  callable,
  defaulted,
  integer,
  ofType,
  optional,
  string,
  table,
} from "../../parameters";
import { does, gives, onlyIn } from "../../shorthands";
import { inertMethods, inLua, singleton } from "./cocos/entries";

const SELF = any("self");
const PATH = string("path", { is: "path" });
const FULL_PATH = string("fullPath");
const DONE = boolean("succeeded");
const FRONT = defaulted(boolean("atFront"), false);
const LIST = table("paths");

export const FILE_UTILS_FUNCTIONS = onlyIn(["x"], {
  "cc.FileUtils:fullPathForFilename": gives(
    FULL_PATH,
    [SELF, PATH],
    "Finds a file or folder through the packs and search paths. The result is empty if there is none.",
    "在资源包和搜索路径中查找文件或目录，找不到则返回空字符串。",
  ),
  "cc.FileUtils:fullPathFromRelativeFile": gives(
    string("path"),
    [SELF, string("name"), string("otherFile")],
    "The path that a name has in the folder of another file.",
    "返回名称在另一文件所在目录中的路径。",
  ),
  "cc.FileUtils:getNewFilename": gives(
    string("name"),
    [SELF, string("name")],
    "What the lookup dictionary puts in place of a name.",
    "返回查找字典中替代该名称的名称。",
  ),
  "cc.FileUtils:getFileExtension": gives(
    string("extension"),
    [SELF, string("path")],
    "The end of a path from its last dot, in lower case.",
    "返回路径中从最后一个点开始的部分（小写）。",
  ),
  "cc.FileUtils:getSuitableFOpen": gives(
    string("path"),
    [SELF, string("path")],
    "The path to give to `io.open`. Here it is the same.",
    "返回可传给 `io.open` 的路径。此处原样返回。",
  ),
  "cc.FileUtils:isAbsolutePath": gives(
    boolean("isAbsolute"),
    [SELF, string("path")],
    "Whether a path needs no search path: it has a drive, or is in a pack.",
    "判断路径是否无需搜索路径：带盘符，或位于资源包中。",
  ),
  "cc.FileUtils:isFileExist": gives(
    boolean("exists"),
    [SELF, string("path")],
    "Whether a file can be found.",
    "判断能否找到该文件。",
  ),
  "cc.FileUtils:isDirectoryExist": gives(
    boolean("exists"),
    [SELF, string("path")],
    "Whether a folder can be found.",
    "判断能否找到该目录。",
  ),
  "cc.FileUtils:getFileSize": gives(
    integer("bytes"),
    [SELF, FULL_PATH],
    "The size of a loose file, or 0. Search paths do not apply.",
    "返回磁盘文件的大小，没有则为 0。不使用搜索路径。",
  ),
  "cc.FileUtils:getStringFromFile": gives(
    string("contents"),
    [SELF, PATH],
    "A file's contents. They are empty if there is no such file.",
    "返回文件内容，文件不存在则为空字符串。",
  ),
  "cc.FileUtils:getDataFromFile": gives(
    optional(string("contents")),
    [SELF, PATH],
    "A file's contents, or nil.",
    "返回文件内容，没有则为 nil。",
  ),
  "cc.FileUtils:listFiles": gives(
    LIST,
    [SELF, PATH],
    "The full paths of all that is in a folder, with `./` and `../`. Those of folders end in `/`.",
    "返回目录中各项的完整路径（含 `./` 和 `../`），目录以 `/` 结尾。",
  ),
  "cc.FileUtils:listFilesRecursively": gives(
    LIST,
    [SELF, PATH],
    "The full paths of all that is in a folder, at any depth.",
    "递归返回目录中各项的完整路径。",
  ),
  "cc.FileUtils:writeStringToFile": gives(
    DONE,
    [SELF, string("contents"), FULL_PATH],
    "Writes a file, which is kept in the saves.",
    "写入文件，文件保存在存档中。",
  ),
  "cc.FileUtils:createDirectory": gives(
    DONE,
    [SELF, FULL_PATH],
    "Makes a folder and those above it.",
    "创建目录及其上级目录。",
  ),
  "cc.FileUtils:removeDirectory": gives(
    DONE,
    [SELF, FULL_PATH],
    "Removes a folder with all that is in it.",
    "删除目录及其全部内容。",
  ),
  "cc.FileUtils:removeFile": gives(DONE, [SELF, FULL_PATH], "Removes a file.", "删除文件。"),
  "cc.FileUtils:renameFile": gives(
    DONE,
    [SELF, string("fromOrFolder"), string("toOrFrom"), optional(string("to"))],
    "Moves a file, over any that is there. With three arguments, the first is the folder of both names.",
    "移动文件并覆盖已有文件。三个参数时，第一个是两个名称所在的目录。",
  ),
  "cc.FileUtils:getValueMapFromFile": gives(
    table("values"),
    [SELF, PATH],
    "Reads a property list that is a dictionary.",
    "读取内容为字典的 plist 文件。",
  ),
  "cc.FileUtils:getValueVectorFromFile": gives(
    table("values"),
    [SELF, PATH],
    "Reads a property list that is an array.",
    "读取内容为数组的 plist 文件。",
  ),
  "cc.FileUtils:getValueMapFromData": gives(
    table("values"),
    [SELF, string("text"), optional(integer("length"))],
    "Reads the text of a property list that is a dictionary.",
    "解析内容为字典的 plist 文本。",
  ),
  "cc.FileUtils:writeValueMapToFile": gives(
    DONE,
    [SELF, table("values"), FULL_PATH],
    "Writes a table as a property list.",
    "把表写为 plist 文件。",
  ),
  "cc.FileUtils:writeToFile": gives(
    DONE,
    [SELF, table("values"), FULL_PATH],
    "The same as `writeValueMapToFile`.",
    "同 `writeValueMapToFile`。",
  ),
  "cc.FileUtils:writeValueVectorToFile": gives(
    DONE,
    [SELF, table("values"), FULL_PATH],
    "Writes a list as a property list.",
    "把列表写为 plist 文件。",
  ),
  "cc.FileUtils:addSearchPath": gives(
    SELF,
    [SELF, string("path"), FRONT],
    "Adds a folder to search, after the others unless `atFront`.",
    "添加搜索目录；除非 `atFront` 为真，否则排在最后。",
  ),
  "cc.FileUtils:setSearchPaths": gives(
    SELF,
    [SELF, LIST],
    "Replaces the search paths. The root is searched last, unless it is among them.",
    "替换搜索路径。若其中没有根目录，则最后搜索根目录。",
  ),
  "cc.FileUtils:getSearchPaths": gives(
    LIST,
    [SELF],
    "The full paths of the folders that are searched, in order.",
    "按顺序返回各搜索目录的完整路径。",
  ),
  "cc.FileUtils:getOriginalSearchPaths": gives(
    LIST,
    [SELF],
    "The search paths as they were given.",
    "返回传入时原样的搜索路径。",
  ),
  "cc.FileUtils:addSearchResolutionsOrder": gives(
    SELF,
    [SELF, string("folder"), FRONT],
    "Adds a subfolder to try just before a file's own name.",
    "添加一个子目录，查找时插在文件名之前。",
  ),
  "cc.FileUtils:setSearchResolutionsOrder": gives(
    SELF,
    [SELF, table("folders")],
    "Replaces the subfolders that are tried just before a file's own name.",
    "替换查找时插在文件名之前的子目录。",
  ),
  "cc.FileUtils:getSearchResolutionsOrder": gives(
    table("folders"),
    [SELF],
    "The subfolders that are tried just before a file's own name.",
    "返回查找时插在文件名之前的子目录。",
  ),
  "cc.FileUtils:setFilenameLookupDictionary": gives(
    SELF,
    [SELF, table("names")],
    "Sets the names to search for in place of others.",
    "设置查找时用于替代的文件名。",
  ),
  "cc.FileUtils:loadFilenameLookup": gives(
    SELF,
    [SELF, PATH],
    "Reads the lookup dictionary from `filenames` in a property list.",
    "从 plist 文件的 `filenames` 读取查找字典。",
  ),
  "cc.FileUtils:setDefaultResourceRootPath": gives(
    SELF,
    [SELF, FULL_PATH],
    "Sets the folder that search paths start from.",
    "设置搜索路径的根目录。",
  ),
  "cc.FileUtils:getDefaultResourceRootPath": gives(
    FULL_PATH,
    [SELF],
    "The folder that search paths start from.",
    "返回搜索路径的根目录。",
  ),
  "cc.FileUtils:setWritablePath": gives(
    SELF,
    [SELF, string("path")],
    "Sets what `getWritablePath` returns.",
    "设置 `getWritablePath` 的返回值。",
  ),
  "cc.FileUtils:getWritablePath": gives(
    string("path"),
    [SELF],
    "The folder for a game's own files. At first it is `./`.",
    "返回存放游戏自身文件的目录，初始为 `./`。",
  ),
  "cc.FileUtils:setPopupNotify": gives(
    SELF,
    [SELF, boolean("isOn")],
    "Sets whether a debug build of the engine logs missing files.",
    "设置引擎的调试版本是否记录缺失的文件。",
  ),
  "cc.FileUtils:isPopupNotify": gives(
    boolean("isOn"),
    [SELF],
    "What `setPopupNotify` has set.",
    "返回 `setPopupNotify` 设置的值。",
  ),
  "cc.FileUtils:purgeCachedEntries": gives(
    SELF,
    [SELF],
    "Forgets where files were found.",
    "清除已缓存的查找结果。",
  ),
  "cc.FileUtils:destroyInstance": does(
    [SELF],
    "Resets the search paths and all other settings.",
    "重置搜索路径及其他全部设置。",
  ),
});

const pack = ofType("lstg.ResourcePack");
const FOUND = boolean("exists");
const CACHE = {
  en: "Tells whether a file exists. Here nothing needs to be read ahead.",
  zh: "判断文件是否存在。此处无需预读。",
};
const CACHE_LATER = does(
  [SELF, PATH, callable("onDone")],
  "Calls a function in the next frame, when the file is ready.",
  "在下一帧文件就绪时调用函数。",
);
const UNCACHE = {
  en: "Frees files that were read ahead. Here there are none.",
  zh: "释放预读的文件。此处没有预读的文件。",
};

export const PACK_FUNCTIONS = onlyIn(["x"], {
  ...inLua({
    "cc.FileUtils:getInstance": singleton("cc.FileUtils"),
    "cc.FileUtils:listFilesAsync": does(
      [SELF, PATH, callable("onDone")],
      "Gives the result of `listFiles` to a function in the next frame.",
      "在下一帧把 `listFiles` 的结果传给函数。",
    ),
    "cc.FileUtils:listFilesRecursivelyAsync": does(
      [SELF, PATH, callable("onDone")],
      "Gives the result of `listFilesRecursively` to a function in the next frame.",
      "在下一帧把 `listFilesRecursively` 的结果传给函数。",
    ),
    "lstg.ResourceMgr:getInstance": singleton("lstg.ResourceMgr"),
    "lstg.ResourceMgr:loadResourcePack": gives(
      pack("pack"),
      [SELF, FULL_PATH, optional(string("password"))],
      "Mounts a zip file. The result is nil if that fails.",
      "挂载 zip 文件，失败则返回 nil。",
    ),
    "lstg.ResourceMgr:unloadResourcePack": gives(
      DONE,
      [SELF, FULL_PATH],
      "Unmounts a zip file.",
      "卸载 zip 文件。",
    ),
    "lstg.ResourceMgr:unloadAllResourcePacks": does(
      [SELF],
      "Unmounts every zip file.",
      "卸载全部 zip 文件。",
    ),
    "lstg.ResourceMgr:getResourcePack": gives(
      pack("pack"),
      [SELF, FULL_PATH],
      "The mounted pack with that path, or nil.",
      "返回该路径已挂载的资源包，没有则为 nil。",
    ),
    "lstg.ResourceMgr:getResourcePacks": gives(
      table("packs"),
      [SELF],
      "Every mounted pack.",
      "返回全部已挂载的资源包。",
    ),
    "lstg.ResourceMgr:isResourcePackLoaded": gives(
      boolean("isLoaded"),
      [SELF, FULL_PATH],
      "Whether a pack is mounted.",
      "判断资源包是否已挂载。",
    ),
    "lstg.ResourceMgr:isFileOrDirectoryExist": gives(
      FOUND,
      [SELF, string("path")],
      "Whether any pack has a path.",
      "判断是否有资源包含有该路径。",
    ),
    "lstg.ResourceMgr:getStringFromFile": FILE_UTILS_FUNCTIONS["cc.FileUtils:getStringFromFile"],
    "lstg.ResourceMgr:extractFile": gives(
      DONE,
      [SELF, PATH, string("target")],
      "Copies a file into the saves.",
      "把文件复制到存档中。",
    ),
    "lstg.ResourceMgr:cacheLocalFile": { ...CACHE, parameters: [SELF, PATH], results: [FOUND] },
    "lstg.ResourceMgr:cacheLocalFileAsync": CACHE_LATER,
    "lstg.ResourceMgr:removeLocalFileCache": { ...UNCACHE, parameters: [SELF, PATH] },
    "lstg.ResourceMgr:clearLocalFileCache": { ...UNCACHE, parameters: [SELF] },
    "lstg.ResourcePack:getPath": gives(
      FULL_PATH,
      [SELF],
      "The path that the pack was mounted by.",
      "返回挂载资源包时使用的路径。",
    ),
    "lstg.ResourcePack:listFiles": gives(
      LIST,
      [SELF],
      "The names of all that the pack has.",
      "返回资源包中各项的名称。",
    ),
    "lstg.ResourcePack:isFileOrDirectoryExist": gives(
      FOUND,
      [SELF, string("path")],
      "Whether the pack has a path.",
      "判断资源包是否含有该路径。",
    ),
    "lstg.ResourcePack:getStringFromFile": gives(
      string("contents"),
      [SELF, string("path")],
      "The contents of a file in the pack.",
      "返回资源包中文件的内容。",
    ),
    "lstg.ResourcePack:cacheFile": { ...CACHE, parameters: [SELF, PATH], results: [FOUND] },
    "lstg.ResourcePack:cacheFileAsync": CACHE_LATER,
    "lstg.ResourcePack:removeFileCache": { ...UNCACHE, parameters: [SELF, PATH] },
    "lstg.ResourcePack:clearFileCache": { ...UNCACHE, parameters: [SELF] },
  }),
  ...inertMethods("lstg.ResourcePack", "setPriority", {
    en: "Changes the order in which packs are searched.",
    zh: "改变资源包的查找顺序。",
  }),
});
