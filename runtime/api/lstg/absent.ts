/** Functions of LuaSTG Sub that this engine does not have yet, by what precedes their names. */
const NAMES_BY_OWNER = {
  "lstg.": `
    ClearZBuffer CreatePostEffectShader CreateRenderTarget ExtractRes FindFiles GetLocalAppDataPath
    GetRoamingAppDataPath IsRenderTarget LoadFX LoadModel LoadPack LoadPackSub MessageBox PopRenderTarget
    PostEffect PostEffectApply PostEffectCapture PushRenderTarget RenderGroupCollider RenderModel
    RestartWithCommandLineArguments SaveTexture SetPerspective SetTexturePreMulAlphaState
    SetTextureSamplerState SetZBufferEnable Snapshot StopWatch UnloadPack`,
  "lstg.Clipboard.": "getText hasText setText",
  "lstg.DepthStencilBuffer.": "create",
  "lstg.DepthStencilBuffer:": "getHeight getWidth",
  "lstg.Display.": "getAll getNearestFromWindow getPrimary",
  "lstg.Display:": `
    getDisplayScale getFriendlyName getPosition getRect getSize getWorkAreaPosition getWorkAreaRect
    getWorkAreaSize isPrimary`,
  "lstg.FileManager.": `
    ArchiveExist EnumArchives EnumFilesEx GetArchive GetCurrentDirectory LoadArchive RemoveDirectory
    SetCurrentDirectory UnloadAllArchive UnloadArchive`,
  "lstg.FileSystemWatcher.": "create",
  "lstg.FileSystemWatcher:": "close read",
  "lstg.FontCollection.": "create",
  "lstg.FontCollection:": "addFile build",
  "lstg.Mesh.": "create",
  "lstg.Mesh:": `
    commit getIndexCount getPrimitiveTopology getVertexCount isReadOnly setColor setIndex setPosition
    setReadOnly setUv setVertex`,
  "lstg.MeshRenderer.": "create",
  "lstg.MeshRenderer:":
    "draw setLegacyBlendState setMesh setPosition setRotationYawPitchRoll setScale setTexture",
  "lstg.PostEffectShader:": "setFloat setFloat2 setFloat3 setFloat4 setTexture",
  "lstg.RenderTarget.": "create",
  "lstg.RenderTarget:": "getHeight getTexture getWidth",
  "lstg.Renderer.": `
    beginScene clearDepthBuffer clearRenderTarget drawQuad drawSprite drawSprite4V drawSpriteRect
    drawSpriteSequence drawTexture drawTriangle endScene setBlendState setDepthState setFogState
    setOrtho setPerspective setScissorRect setTexture setVertexColorBlendState setViewport`,
  "lstg.ResourceCollection:": `
    createSprite createSpriteSequence createTextureFromFile getSprite getSpriteSequence getTexture
    isSpriteExist isSpriteSequenceExist isTextureExist removeSprite removeSpriteSequence removeTexture`,
  "lstg.ResourceManager.": "getCurrentResourceCollection getResourceCollection setCurrentResourceCollection",
  "lstg.ResourceSprite:": "getResourceName getResourceType setCenter setUnitsPerPixel",
  "lstg.ResourceSpriteSequence:": "getResourceName getResourceType",
  "lstg.ResourceTexture:": "getHeight getResourceName getResourceType getWidth",
  "lstg.ShellIntegration.": "openDirectory openFile openUrl",
  "lstg.Sprite.": "create",
  "lstg.Sprite:": `
    getCenter getTexture getTextureRect getUnitPerPixel setCenter setTexture setTextureRect
    setUnitPerPixel`,
  "lstg.SpriteQuadRenderer.": "create",
  "lstg.SpriteQuadRenderer:": "draw setColor setLegacyBlendState setQuad setSprite",
  "lstg.SpriteRectRenderer.": "create",
  "lstg.SpriteRectRenderer:": "draw setColor setLegacyBlendState setRect setSprite",
  "lstg.SpriteRenderer.": "create",
  "lstg.SpriteRenderer:":
    "draw setColor setLegacyBlendState setPosition setRotation setScale setSprite setTransform",
  "lstg.StopWatch:": "GetElapsed Pause Reset Resume",
  "lstg.SwapChain.": "getMain",
  "lstg.SwapChain:":
    "getScalingMode getSize getVSyncPreference setScalingMode setSize setVSyncPreference setWindowed",
  "lstg.TextLayout.": "create",
  "lstg.TextLayout:": `
    build getVersion setFontCollection setFontFamily setFontSize setFontStyle setFontWeight setFontWidth
    setLayoutSize setParagraphAlignment setStrokeColor setStrokeWidth setText setTextAlignment
    setTextColor`,
  "lstg.TextRenderer.": "create",
  "lstg.TextRenderer:": `
    draw setAnchor setColor setLegacyBlendState setPosition setRotation setScale setTextLayout
    setTransform`,
  "lstg.Texture2D.": "createFromFile",
  "lstg.Texture2D:": "getHeight getWidth setDefaultSampler",
  "lstg.Vector2.": "create",
  "lstg.Vector2:": "angle dot length normalize normalized",
  "lstg.Vector3.": "create",
  "lstg.Vector3:": "dot length normalize normalized",
  "lstg.Vector4.": "create",
  "lstg.Vector4:": "dot length normalize normalized",
  "lstg.VideoDecoder.": "create",
  "lstg.VideoDecoder:": `
    getAudioStreams getCurrentTime getDuration getFPS getHeight getLoopRange getTexture
    getVideoStreamIndex getVideoStreams getWidth isLooping reopen seek setLoopRange setLooping update`,
  "lstg.Window.": "getMain",
  "lstg.Window.InputMethodExtension:": "isInputMethodEnabled setInputMethodEnabled setInputMethodPosition",
  "lstg.Window.TextInputExtension:": `
    addCursorPosition backspace clear getCursorPosition insert isEnabled remove setCursorPosition
    setEnabled toString`,
  "lstg.Window.Windows11Extension:": "setTitleBarAutoHidePreference setWindowCornerPreference",
  "lstg.Window:": `
    getClientAreaSize getCursorVisibility getDisplayScale getStyle queryInterface setCursorVisibility
    setFullscreen setTitle setWindowed`,
};

/** Full names, as in `FunctionEntries`. Calling one raises an error that says it is missing here. */
export const ABSENT_FUNCTIONS: readonly string[] = Object.entries(NAMES_BY_OWNER).flatMap(([owner, names]) =>
  names
    .trim()
    .split(/\s+/)
    .map((name) => owner + name),
);

/** Modules built into LuaSTG Sub that this engine does not have yet. */
export const ABSENT_MODULES: readonly string[] = [
  "cjson",
  "dinput",
  "DirectWrite",
  "http.Request",
  "imgui",
  "lfs",
  "random",
  "steam",
  "xinput",
];
