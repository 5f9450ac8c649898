-- Cocos2d-x's director, with its stack of scenes, its view and the main loop.
local host = ...
local shared = host.shared
local check, dispatch, lifeCycle = shared.check, shared.dispatch, shared.lifeCycle
local sceneState, viewState = shared.stateFinder("cc.Scene"), shared.stateFinder("cc.GLView")
local Director, GLView = cc.Director, cc.GLView
local director = shared.singleton(Director)

--- Of `cc.ResolutionPolicy`.
local NO_BORDER, SHOW_ALL, FIXED_HEIGHT, FIXED_WIDTH = 1, 2, 3, 4

local stack, running, nextScene, view = {}, nil, nil, nil
local cleansUpScene, isPaused, hasEnded, totalFrames = false, false, false, 0

local function startNextScene()
    dispatch("director_before_set_next_scene")
    if running then
        lifeCycle.startExiting(running)
        lifeCycle.exit(running)
        if cleansUpScene then
            lifeCycle.cleanUp(running)
        end
    end
    running, nextScene = nextScene, nil
    lifeCycle.enter(running)
    lifeCycle.finishEntering(running)
    dispatch("director_after_set_next_scene")
end

--- One frame. It gives whether the game has ended.
function shared.mainLoop()
    shared.dispatchKeys()
    if not isPaused then
        dispatch("director_before_update")
        shared.update(1 / host.frameRate())
        dispatch("director_after_update")
    end
    dispatch("director_before_draw")
    if nextScene then
        startNextScene()
    end
    if running then
        dispatch("director_after_visit")
    end
    dispatch("director_after_draw")
    totalFrames = totalFrames + 1
    return hasEnded
end

function Director:pushScene(scene)
    nextScene, cleansUpScene = sceneState(scene, 2), false
    stack[#stack + 1] = nextScene
    host.useMainLoop()
    return self
end
Director.runWithScene = Director.pushScene

local function discard(scene)
    if scene.isRunning then
        lifeCycle.exit(scene)
    end
    lifeCycle.cleanUp(scene)
end

function Director:replaceScene(object)
    local scene = sceneState(object, 2)
    if not running then
        return Director.pushScene(self, object)
    elseif scene ~= nextScene then
        if nextScene then
            discard(nextScene)
        end
        nextScene, stack[#stack], cleansUpScene = scene, scene, true
    end
    return self
end

function Director:popScene()
    stack[#stack] = nil
    nextScene, cleansUpScene = stack[#stack], true
    hasEnded = hasEnded or #stack == 0
    return self
end

function Director:popToSceneStackLevel(level)
    if check(2, level, "number") <= 0 then
        hasEnded = true
    elseif level < #stack then
        while #stack > level do
            local scene = table.remove(stack)
            -- The running scene ends when the next one starts.
            if scene ~= running then
                discard(scene)
            end
        end
        nextScene, cleansUpScene = stack[#stack], true
    end
    return self
end

function Director:popToRootScene()
    return Director.popToSceneStackLevel(self, 1)
end

function Director:getRunningScene()
    return running and running.object
end

function Director:endToLua()
    hasEnded = true
    return self
end

function Director:pause()
    isPaused = true
    return self
end

function Director:resume()
    isPaused = false
    return self
end

function Director:isPaused()
    return isPaused
end

function Director:getTotalFrames()
    return totalFrames
end

function Director:getFrameRate()
    return host.frameRate()
end

function Director:getDeltaTime()
    return host.toFloat(1 / host.frameRate())
end
Director.getAnimationInterval = Director.getDeltaTime

local setFrameRate = lstg.SetFPS

function Director:setAnimationInterval(seconds)
    setFrameRate(math.floor(1 / check(2, seconds, "number") + 0.5))
    return self
end

function Director:getContentScaleFactor()
    return 1
end

function Director:getVisibleOrigin()
    return { x = 0, y = 0 }
end

Director.getScheduler, Director.getEventDispatcher = cc.Node.getScheduler, cc.Node.getEventDispatcher
Director.getActionManager = cc.ActionManager.getInstance

function shared.viewSize()
    return host.canvasSize()
end

for _, name in ipairs({ "getWinSize", "getWinSizeInPixels", "getVisibleSize" }) do
    Director[name] = shared.viewSize
end
GLView.getVisibleSize, GLView.getDesignResolutionSize = shared.viewSize, shared.viewSize

function Director:getOpenGLView()
    return view
end

function Director:setOpenGLView(newView)
    local frame = viewState(newView, 2)
    view = newView
    host.resizeCanvas(frame.width, frame.height)
    return self
end

function cc.GLViewImpl:createWithRect(_, rect)
    return shared.instantiate(cc.GLViewImpl, { width = check(3, rect, "table").width, height = rect.height })
end

function cc.GLViewImpl:create()
    return shared.instantiate(cc.GLViewImpl, { width = 960, height = 640 })
end

function cc.GLViewImpl:createWithFullScreen()
    return shared.instantiate(cc.GLViewImpl, { width = 1920, height = 1080 })
end

function GLView:getFrameSize()
    local frame = viewState(self)
    return { width = frame.width, height = frame.height }
end

function GLView:setFrameSize(width, height)
    local frame = viewState(self)
    frame.width, frame.height = check(2, width, "number"), check(3, height, "number")
    return self
end

function GLView:setDesignResolutionSize(width, height, policy)
    local frame = viewState(self)
    width, height = check(2, width, "number"), check(3, height, "number")
    if policy == FIXED_HEIGHT then
        width = math.ceil(frame.width * height / frame.height)
    elseif policy == FIXED_WIDTH then
        height = math.ceil(frame.height * width / frame.width)
    end
    host.resizeCanvas(width, height)
    frame.policy = policy
    return self
end

--- From the canvas to the window.
local function scaleOf(frame)
    local canvas = shared.viewSize()
    local x, y = frame.width / canvas.width, frame.height / canvas.height
    local fit = frame.policy == NO_BORDER and math.max or frame.policy == SHOW_ALL and math.min
    return fit and fit(x, y) or x, fit and fit(x, y) or y
end

function GLView:getScaleX()
    return (scaleOf(viewState(self)))
end

function GLView:getScaleY()
    return (select(2, scaleOf(viewState(self))))
end

function GLView:getViewPortRect()
    local frame, canvas = viewState(self), shared.viewSize()
    local x, y = scaleOf(frame)
    local width, height = canvas.width * x, canvas.height * y
    return { x = (frame.width - width) / 2, y = (frame.height - height) / 2, width = width, height = height }
end

local Window, setTitle, title = lstg.WindowHelperDesktop, lstg.SetTitle, "LuaSTG-x"
shared.singleton(Window)
lstg.WindowHelper.getInstance = Window.getInstance

function Window:setTitle(text)
    title = check(2, text, "string")
    setTitle(title)
    return self
end

function Window:getTitle()
    return title
end

function Window:setSize(size)
    GLView.setFrameSize(director:getOpenGLView(), check(2, size, "table").width, size.height)
    return self
end

function Window:getSize()
    return GLView.getFrameSize(director:getOpenGLView())
end

function Window:isFullscreen()
    return false
end
