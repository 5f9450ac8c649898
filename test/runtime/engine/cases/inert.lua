--- inert objects have their methods
same(require("http.Request").get("address"):addHeader("a", "b"):execute():body(), "")
same(require("lstg.Window").getMain():queryInterface("lstg.Window.TextInputExtension"):toString(), "")

--- the swap chain sizes the canvas
same(SwapChain.getMain():setSize(800, 600), true)
gives("800 600", Window.getMain():getClientAreaSize().width, Display.getAll()[1]:getRect().bottom)

--- Dear ImGui's vectors hold their values
local a, b = imgui.ImVec2(1, 2), imgui.ImVec2()
gives("1 2 0 false", a.x, a.y, b.x, a == b)
b.x, b.y = 1, 2
gives("true 4", a == b, imgui.ImVec4(1, 2, 3, 4).w)

--- a video is two seconds of the placeholder
fails("create VideoDecoder from file 'none.mp4' failed: there is no such file", VideoDecoder.create, "none.mp4")
local video = VideoDecoder.create("data/Notes.txt")
same(Sprite.create(video:getTexture(), 0, 0, video:getWidth(), video:getHeight()):getTexture():getWidth(), video:getVideoStreams()[1].width)
gives("2 30 0 0", video:getDuration(), video:getFPS(), video:getVideoStreamIndex(), #video:getAudioStreams())
gives("true 2 false", video:update(5), video:getCurrentTime(), video:isLooping())
video:setLooping(true)
video:setLoopRange(2, 0.5)
gives("true 1.75 2 0.5", video:seek(3.25), video:getCurrentTime(), video:getLoopRange())
gives("true 0", video:reopen(), video:getCurrentTime())

--- an image from the network or from Steam is the placeholder
local Request = require("http.Request")
local response = Request.get("https://example.com/title.jpg?size=2"):setConnectTimeout(1):setSendTimeout(1):execute()
gives("true image/png", response:hasHeader("Content-Type"), response:getHeader("content-type"))
local file = io.open("title.jpg", "wb")
file:write(response:body())
file:close()
LoadTexture("title", "title.jpg")
same(steam.SteamAPI.Init(), false)
LoadTexture("button", require("steam").SteamInput.GetGlyphForActionOrigin(1))
same(GetTextureSize("title"), GetTextureSize("button"))
for _, method in ipairs({ "post", "put", "patch", "delete", "head" }) do
    local request = Request[method]("https://example.com/scores"):setReceiveTimeout(1):setResolveTimeout(1)
    same(next(cjson.decode(request:addHeader("Accept", "application/json"):body("{}"):execute():body())), nil)
end
same(Request.request("GET", "https://example.com/news"):execute():body(), "")
