-- The packs, and the functions of files that call back into scripts.
local host = ...
local shared, ipairs, package = host.shared, ipairs, package
local check, packState = shared.check, shared.stateFinder("lstg.ResourcePack")
local FileUtils, Manager, Pack = cc.FileUtils, lstg.ResourceMgr, lstg.ResourcePack
local hasFile, read, write = FileUtils.isFileExist, FileUtils.getDataFromFile, FileUtils.writeStringToFile
local files = shared.singleton(FileUtils)

for _, name in ipairs({ "listFiles", "listFilesRecursively" }) do
    local list = FileUtils[name]
    FileUtils[name .. "Async"] = function(self, path, callback)
        shared.defer(check(3, callback, "function"), list(self, path))
        return self
    end
end

local packs = {}
shared.singleton(Manager)

local function findPack(path)
    for i, pack in ipairs(packs) do
        if packState(pack).path == path then
            return pack, i
        end
    end
end

function Manager:getResourcePack(path)
    return (findPack(path))
end

function Manager:isResourcePackLoaded(path)
    return findPack(path) ~= nil
end

function Manager:getResourcePacks()
    return { unpack(packs) }
end

function Manager:loadResourcePack(path, password)
    if not findPack(path) and host.mount(path, password) then
        packs[#packs + 1] = shared.instantiate(Pack, { path = path })
    end
    return (findPack(path))
end

function Manager:unloadResourcePack(path)
    local pack, position = findPack(path)
    if pack then
        table.remove(packs, position)
    end
    return host.unmount(path)
end

function Manager:unloadAllResourcePacks()
    while #packs > 0 do
        host.unmount(packState(table.remove(packs)).path)
    end
    return self
end

function Manager:isFileOrDirectoryExist(path)
    return host.isPacked(path)
end

function Manager:extractFile(path, target)
    local contents = read(files, path)
    return contents ~= nil and write(files, contents, target)
end

function Manager:cacheLocalFileAsync(_, callback)
    shared.defer(check(3, callback, "function"))
    return self
end

function Manager:clearLocalFileCache()
    return self
end

function Pack:getPath()
    return packState(self).path
end

function Pack:listFiles()
    return host.packedNames(packState(self).path)
end

function Pack:isFileOrDirectoryExist(path)
    return host.packHas(packState(self).path, path)
end

function Pack:getStringFromFile(path)
    return host.readPacked(packState(self).path, path)
end

Manager.getStringFromFile, Manager.cacheLocalFile = FileUtils.getStringFromFile, hasFile
Pack.cacheFile, Pack.cacheFileAsync = Pack.isFileOrDirectoryExist, Manager.cacheLocalFileAsync
local nothingCached = Manager.clearLocalFileCache
Manager.removeLocalFileCache, Pack.removeFileCache, Pack.clearFileCache = nothingCached, nothingCached, nothingCached

-- A mod or a sketch finds its scripts as in the other flavours.
if not host.isInstallation then
    return
end

local doFile = lstg.DoFile

function lstg.DoFile(path)
    return doFile(host.resolve(path, 1))
end

table.insert(package.loaders, 2, function(name)
    local module = check(1, name, "string"):gsub("%.luac?$", ""):gsub("%.", "/")
    for template in package.path:gmatch("[^;]+") do
        local path = template:gsub("^%./", ""):gsub("%?", { ["?"] = module })
        if hasFile(files, path) then
            return host.compile(path)
        end
    end
end)
