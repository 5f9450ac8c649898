--- a node keeps its properties [x]
local node = cc.Node:create()
gives("-1 0 0 0 1 1 255 0", node:getTag(), node:getLocalZOrder(), node:getPositionX(), node:getPositionY(), node:getScaleX(), node:getScaleY(), node:getOpacity(), node:getAnchorPoint().x)
node:setName("n"):setTag(7):setLocalZOrder(-2):setPositionX(3):setPositionY(4):setRotation(90):setOpacity(128):setVisible(false)
gives("n 7 -2 90 128 false 3 4", node:getName(), node:getTag(), node:getLocalZOrder(), node:getRotation(), node:getOpacity(), node:isVisible(), node:getPosition())
gives("2 2 2 3", node:setScale(2):getScale(), node:getScaleY(), node:setScaleY(3):getScaleX(), node:getScaleY())
gives("5 3", node:setScaleX(5):getScaleX(), node:getScaleY())
gives("8 6 0.5", node:setContentSize({ width = 8, height = 6 }):getContentSize().width, node:getContentSize().height, cc.Scene:create():getAnchorPoint().y)

--- nodes form a tree, and are cleaned up as they leave it [x]
local scene, nodes = cc.Scene:create(), {}
for i, name in ipairs({ "a", "b", "c", "d", "e", "f" }) do
    nodes[name] = cc.Node:create():setName(name):registerScriptHandler(function(event) note(name, event) end)
    scene:addChild(nodes[name], 0, i)
end
gives("6 b c", scene:getChildrenCount(), scene:getChildren()[2]:getName(), scene:getChildByTag(3):getName())
gives("true true nil", nodes.a:getParent() == scene, nodes.a:getScene() == scene, scene:getScene())
scene:removeChild(nodes.a):removeChildByName("b"):removeChildByTag(3, false):removeChildByTag(99)
nodes.d:removeFromParent()
noted("a cleanup, b cleanup, d cleanup")
gives("2 nil nil", scene:getChildrenCount(), nodes.c:getParent(), nodes.c:getScene())
nodes.e:unregisterScriptHandler()
same(scene:removeAllChildren():getChildrenCount(), 0)
noted("f cleanup")
gives("false true", tolua.isnull(scene), tolua.isnull(nil))

--- listeners hear an event by priority, until one stops it [x]
local events, node = cc.Director:getInstance():getEventDispatcher(), cc.Node:create():resume()
local function listener(name, stops)
    return cc.EventListenerCustom:create("ping", function(event)
        note(name, event:getEventName())
        if stops then event:stopPropagation() end
    end)
end
local stopper, muted = listener("stopper", true), listener("muted"):setEnabled(false)
events:addEventListenerWithFixedPriority(listener("late"), 2):addEventListenerWithFixedPriority(stopper, 1)
events:addEventListenerWithSceneGraphPriority(listener("node"), node):addEventListenerWithFixedPriority(muted, -1)
gives("true false", stopper:isEnabled(), muted:isEnabled())
local event = cc.EventCustom:new("ping")
events:dispatchEvent(event)
noted("node ping, stopper ping")
same(event:isStopped(), true)
events:removeEventListener(stopper):removeEventListenersForTarget(node):dispatchCustomEvent("ping"):dispatchCustomEvent("pong")
noted("late ping")
events:removeCustomEventListeners("ping"):dispatchCustomEvent("ping")
noted("")

--- the view scales the design resolution to its frame [x]
local director, view = cc.Director:getInstance(), cc.GLViewImpl:createWithFullScreen("game")
local function sizeOf(size) return size.width .. "x" .. size.height end
director:setOpenGLView(view:setFrameSize(800, 400))
view:setDesignResolutionSize(200, 200, 2)
gives("800x400 200x200 200x200", sizeOf(view:getFrameSize()), sizeOf(view:getDesignResolutionSize()), sizeOf(view:getVisibleSize()))
gives("2 2 200 0 400x400", view:getScaleX(), view:getScaleY(), view:getViewPortRect().x, view:getViewPortRect().y, sizeOf(view:getViewPortRect()))
gives("200x200 200x200 200x200", sizeOf(director:getWinSize()), sizeOf(director:getWinSizeInPixels()), sizeOf(director:getVisibleSize()))
gives("0 0 1", director:getVisibleOrigin().x, director:getVisibleOrigin().y, director:getContentScaleFactor())
view:setDesignResolutionSize(200, 200, 0)
gives("4 2", view:getScaleX(), view:getScaleY())
director:setAnimationInterval(1 / 32)
gives("32 0.03125 0.03125", director:getFrameRate(), director:getAnimationInterval(), director:getDeltaTime())
same(tolua.type(director:getActionManager()), "cc.ActionManager")

--- the application is on Windows, in English [x]
local application, settings = cc.Application:getInstance(), cc.Configuration:getInstance()
gives("windows 0 0 en", GetPlatform(), application:getTargetPlatform(), application:getCurrentLanguage(), application:getCurrentLanguageCode())
gives("5 6", settings:setValue("key", 5):getValue("key", 0), settings:getValue("other", 6))
local window = lstg.WindowHelper:getInstance()
gives("mine false", window:setTitle("mine"):getTitle(), window:isFullscreen())

--- FileUtils keeps its settings until it is destroyed [x]
local files = cc.FileUtils:getInstance()
gives("true false a/b", files:isAbsolutePath("C:/a"), files:isAbsolutePath("a/b"), files:getSuitableFOpen("a/b"))
files:setSearchPaths({ "more" }):setDefaultResourceRootPath("Z:/game/data"):addSearchResolutionsOrder("hd", true)
gives("Z:/game/data/ more Z:/game/data/more/", files:getDefaultResourceRootPath(), table.concat(files:getOriginalSearchPaths()), files:getSearchPaths()[1])
same(table.concat(files:getSearchResolutionsOrder(), ","), "hd/,")
gives("true false w/", files:isPopupNotify(), files:setPopupNotify(false):isPopupNotify(), files:setWritablePath("w/"):getWritablePath())
files:destroyInstance()
files = cc.FileUtils:getInstance()
gives("Z:/game/ true", files:getDefaultResourceRootPath(), files:isPopupNotify())
files:writeValueMapToFile({ metadata = { version = 1 }, filenames = { old = "new" } }, "names.plist")
gives("new other", files:loadFilenameLookup("names.plist"):getNewFilename("old"), files:getNewFilename("other"))
files:writeValueVectorToFile({ "a", "b" }, "list.plist")
same(table.concat(files:getValueVectorFromFile("list.plist")), "ab")
