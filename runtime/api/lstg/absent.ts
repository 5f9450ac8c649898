/** Functions of LuaSTG Sub that this engine does not have yet, by what precedes their names. */
const NAMES_BY_OWNER = {
  "lstg.": `
    BentLaserData ChangeAudioDevice ClearZBuffer CreatePostEffectShader CreateRenderTarget ExtractRes
    FindFiles GetBGMSpeed GetBGMVolume GetCurrentAudioDeviceName GetLocalAppDataPath GetMusicFFT
    GetMusicState GetRoamingAppDataPath GetSESpeed GetSEVolume GetSoundState IsRenderTarget
    ListAudioDevice LoadFX LoadFont LoadModel LoadMusic LoadPS LoadPack LoadPackSub LoadSound
    LoadTrueTypeFont MessageBox ParticleFire ParticleGetEmission ParticleGetn ParticleSetEmission
    ParticleStop ParticleSystemData PauseMusic PauseSound PlayMusic PlaySound PopRenderTarget PostEffect
    PostEffectApply PostEffectCapture PushRenderTarget RenderGroupCollider RenderModel RenderText
    RestartWithCommandLineArguments ResumeMusic ResumeSound SaveTexture SetBGMLoop SetBGMSpeed
    SetBGMVolume SetFontState SetMusicLoopRange SetParState SetPerspective SetSESpeed SetSEVolume
    SetTexturePreMulAlphaState SetTextureSamplerState SetZBufferEnable Snapshot StopMusic StopSound
    StopWatch UnloadPack UpdateSound`,
  "lstg.Clipboard.": "getText hasText setText",
  "lstg.CurveLaser:": `
    BoundCheck CollisionCheck CollisionCheckWidth CollisionCheckWithWidth GetEnvelope Release Render
    RenderCollider SampleByLength SampleByTime SetAllWidth SetEnvelope Update UpdateAllNode UpdateNode
    UpdatePositionByList`,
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
  "lstg.FontRenderer.": `
    GetFontAscender GetFontDescender GetFontLineHeight MeasureTextAdvance MeasureTextBoundary RenderText
    RenderTextInSpace SetFontProvider SetScale`,
  "lstg.Mesh.": "create",
  "lstg.Mesh:": `
    commit getIndexCount getPrimitiveTopology getVertexCount isReadOnly setColor setIndex setPosition
    setReadOnly setUv setVertex`,
  "lstg.MeshRenderer.": "create",
  "lstg.MeshRenderer:":
    "draw setLegacyBlendState setMesh setPosition setRotationYawPitchRoll setScale setTexture",
  "lstg.ParticleSystemInstance:": `
    GetAliveCount GetEmission Render SetActive SetEmission SetOldBehavior Update getAliveCount
    getAlphaVar getCenter getColorEnd getColorStart getColorVar getDirection getEmissionFreq
    getGravityMax getGravityMin getLifeMax getLifeMin getLifetime getRadialAccelMax getRadialAccelMin
    getRelative getRenderMode getResource getRotation getSeed getSizeEnd getSizeStart getSizeVar
    getSpeedMax getSpeedMin getSpinEnd getSpinStart getSpinVar getSpread getTangentialAccelMax
    getTangentialAccelMin isActive setActive setAlphaVar setCenter setColorEnd setColorStart setColorVar
    setDirection setEmissionFreq setGravityMax setGravityMin setLifeMax setLifeMin setLifetime
    setRadialAccelMax setRadialAccelMin setRelative setRenderMode setRotation setSeed setSizeEnd
    setSizeStart setSizeVar setSpeedMax setSpeedMin setSpinEnd setSpinStart setSpinVar setSpread
    setTangentialAccelMax setTangentialAccelMin`,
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
