// What LuaSTG-x binds and this engine lacks. Calling any of it is an error that names it. docs/reference/flavours.md lists it too.

import { words } from "../../parameters";

/** By namespace. */
const CLASSES = {
  cc: `Action ActionCamera ActionEase ActionFloat ActionInstant ActionInterval ActionManager ActionTween
    Animate Animate3D Animation Animation3D AnimationCache AnimationFrame AssetsManager AssetsManagerEx
    AsyncTaskPool AtlasNode AttachNode AudioEngine AudioProfile AutoPolygon BezierBy BezierTo BillBoard
    Blink Bundle3D CSLoader CallFunc Camera CameraBackgroundBrush CameraBackgroundColorBrush
    CameraBackgroundDepthBrush CameraBackgroundSkyBoxBrush CardinalSplineBy CardinalSplineTo
    CatmullRomBy CatmullRomTo ClippingNode ClippingRectangleNode Component ComponentLua Console Control
    ControlButton ControlColourPicker ControlHuePicker ControlPotentiometer
    ControlSaturationBrightnessPicker ControlSlider ControlStepper ControlSwitch Controller DelayTime
    Device DrawNode EaseBackIn EaseBackInOut EaseBackOut EaseBezierAction EaseBounce EaseBounceIn
    EaseBounceInOut EaseBounceOut EaseCircleActionIn EaseCircleActionInOut EaseCircleActionOut
    EaseCubicActionIn EaseCubicActionInOut EaseCubicActionOut EaseElastic EaseElasticIn EaseElasticInOut
    EaseElasticOut EaseExponentialIn EaseExponentialInOut EaseExponentialOut EaseIn EaseInOut EaseOut
    EaseQuadraticActionIn EaseQuadraticActionInOut EaseQuadraticActionOut EaseQuarticActionIn
    EaseQuarticActionInOut EaseQuarticActionOut EaseQuinticActionIn EaseQuinticActionInOut
    EaseQuinticActionOut EaseRateAction EaseSineIn EaseSineInOut EaseSineOut EventAcceleration
    EventAssetsManagerEx EventController EventFocus EventKeyboard EventListenerAcceleration
    EventListenerAssetsManagerEx EventListenerController EventListenerFocus EventListenerMouse
    EventListenerPhysicsContact EventListenerPhysicsContactWithBodies
    EventListenerPhysicsContactWithGroup EventListenerPhysicsContactWithShapes
    EventListenerTouchAllAtOnce EventListenerTouchOneByOne EventMouse EventTouch FadeIn FadeOut
    FadeOutBLTiles FadeOutDownTiles FadeOutTRTiles FadeOutUpTiles FadeTo FastTMXLayer FastTMXTiledMap
    FiniteTimeAction FlipX FlipX3D FlipY FlipY3D Follow Grid3D Grid3DAction GridAction GridBase Hide
    Image JumpBy JumpTiles3D JumpTo LabelAtlas LayerColor LayerGradient LayerMultiplex
    LayerRadialGradient Lens3D Liquid Manifest Material Menu MenuItem MenuItemAtlasFont MenuItemFont
    MenuItemImage MenuItemLabel MenuItemSprite MenuItemToggle Mesh MotionStreak MotionStreak3D MoveBy
    MoveTo NodeGrid OrbitCamera PUParticleSystem3D PageTurn3D ParallaxNode ParticleBatchNode
    ParticleData ParticleExplosion ParticleFire ParticleFireworks ParticleFlower ParticleGalaxy
    ParticleMeteor ParticleRain ParticleSmoke ParticleSnow ParticleSpiral ParticleSun ParticleSystem
    ParticleSystem3D ParticleSystemQuad Pass PhysicsBody PhysicsContact PhysicsContactPostSolve
    PhysicsContactPreSolve PhysicsJoint PhysicsJointDistance PhysicsJointFixed PhysicsJointGear
    PhysicsJointGroove PhysicsJointLimit PhysicsJointMotor PhysicsJointPin PhysicsJointRatchet
    PhysicsJointRotaryLimit PhysicsJointRotarySpring PhysicsJointSpring PhysicsShape PhysicsShapeBox
    PhysicsShapeCircle PhysicsShapeEdgeBox PhysicsShapeEdgeChain PhysicsShapeEdgePolygon
    PhysicsShapeEdgeSegment PhysicsShapePolygon PhysicsWorld Place PolygonInfo ProgressFromTo
    ProgressTimer ProgressTo Properties ProtectedNode RemoveSelf RenderState RenderTexture Renderer
    Repeat RepeatForever ReuseGrid Ripple3D RotateBy RotateTo ScaleBy ScaleTo ScrollView Sequence
    Shaky3D ShakyTiles3D ShatteredTiles3D Show ShuffleTiles Skeleton3D SkewBy SkewTo Skybox Spawn Speed
    SplitCols SplitRows Sprite3D Sprite3DCache Sprite3DMaterial SpriteBatchNode SpriteFrame
    SpriteFrameCache StopGrid TMXLayer TMXLayerInfo TMXMapInfo TMXObjectGroup TMXTiledMap TMXTilesetInfo
    TableView TableViewCell TargetedAction Technique Terrain TextureCube TileMapAtlas TiledGrid3D
    TiledGrid3DAction Timer TintBy TintTo ToggleVisibility Touch TransitionCrossFade TransitionEaseScene
    TransitionFade TransitionFadeBL TransitionFadeDown TransitionFadeTR TransitionFadeUp
    TransitionFlipAngular TransitionFlipX TransitionFlipY TransitionJumpZoom TransitionMoveInB
    TransitionMoveInL TransitionMoveInR TransitionMoveInT TransitionPageTurn TransitionProgress
    TransitionProgressHorizontal TransitionProgressInOut TransitionProgressOutIn
    TransitionProgressRadialCCW TransitionProgressRadialCW TransitionProgressVertical TransitionRotoZoom
    TransitionScene TransitionSceneOriented TransitionShrinkGrow TransitionSlideInB TransitionSlideInL
    TransitionSlideInR TransitionSlideInT TransitionSplitCols TransitionSplitRows TransitionTurnOffTiles
    TransitionZoomFlipAngular TransitionZoomFlipX TransitionZoomFlipY TurnOffTiles Twirl UserDefault
    Waves Waves3D WavesTiles3D WebSocket XMLHttpRequest`,
  ccb: `Device Program ProgramState ShaderCache Texture2DBackend TextureBackend TextureCubemapBackend
    VertexLayout`,
  ccui: `AbstractCheckButton Button CheckBox EditBox HBox Helper ImageView Layout LayoutComponent
    LayoutParameter LinearLayoutParameter ListView LoadingBar PageView RadioButton RadioButtonGroup
    RelativeBox RelativeLayoutParameter RichElement RichElementCustomNode RichElementImage
    RichElementNewLine RichElementText RichText Scale9Sprite ScrollView Slider TabControl TabHeader Text
    TextAtlas TextBMFont TextField VBox Widget`,
  creator: `CreatorReader`,
  fgui: `DragDropManager EaseManager EventContext EventTag FUIContainer FUIInput FUILabel FUIRichText
    FUISprite GBasicTextField GButton GComboBox GComponent GController GGraph GGroup GImage GLabel GList
    GLoader GLoader3D GMovieClip GObject GPath GProgressBar GRichTextField GRoot GScrollBar GSlider
    GTextField GTextInput GTree GTreeNode GTween GTweener GearBase HtmlElement HtmlObject IHitTest
    IUISource InputEvent InputProcessor PackageItem PixelHitTest PixelHitTestData PopupMenu RelationItem
    Relations ScrollPane TextFormat Transition UIConfig UIEventDispatcher UIEventType UIObjectFactory
    UIPackage Window`,
  imgui: `ImFontAtlas`,
  lstg: `Buffer FileDialog Latex LogSystem Stream StreamFile StreamMemory ZipArchive`,
  lstg_sym: `Assigment Block Boolean ComputeNode Number Operand Operator Statement`,
};

/** By the class or table that lacks them. */
const FUNCTIONS = {
  "cc.AmbientLight": `new`,
  "cc.Application": `is64BitIOSDevice isIOS64bit openURL setAnimationInterval`,
  "cc.BaseLight": `getLightType`,
  "cc.Configuration": `checkForGLExtension gatherGPUInfo getAnimate3DQuality getInfo getMaxAttributes
    getMaxModelviewStackDepth getMaxSupportDirLightInShader getMaxSupportPointLightInShader
    getMaxSupportSpotLightInShader getMaxTextureSize getMaxTextureUnits init loadConfigFile
    supportsATITC supportsBGRA8888 supportsDiscardFramebuffer supportsETC supportsMapBuffer supportsNPOT
    supportsOESDepth24 supportsOESPackedDepthStencil supportsPVRTC supportsS3TC supportsShareableVAO`,
  "cc.DirectionLight": `getDirection getDirectionInWorld new`,
  "cc.Director": `convertToGL convertToUI drawScene getConsole getMatrix getNotificationNode getRenderer
    getSafeAreaRect getSecondsPerFrame getZEye init isDisplayStats isNextDeltaTimeZero
    isSendCleanupToScene isValid loadIdentityMatrix loadMatrix mainLoop multiplyMatrix popMatrix
    purgeCachedData pushMatrix resetMatrixStack restart setActionManager setContentScaleFactor
    setDefaultValues setEventDispatcher setGLDefaultValues setNextDeltaTimeZero setNotificationNode
    setProjection setScheduler setViewport startAnimation stopAnimation`,
  "cc.Event": `getCurrentTarget getType new`,
  "cc.EventDispatcher": `hasEventListener isEnabled new pauseEventListenersForTarget removeAllEventListeners
    removeEventListenersForType resumeEventListenersForTarget setEnabled setPriority`,
  "cc.EventListener": `checkAvailable clone`,
  "cc.EventListenerCustom": `new`,
  "cc.EventListenerKeyboard": `clone init new`,
  "cc.GLView": `endToLua getAllTouches getContentScaleFactor getFrameZoomFactor getGLContextAttrs
    getResolutionPolicy getRetinaFactor getSafeAreaRect getScissorRect getViewName getVisibleOrigin
    getVisibleRect isOpenGLReady isRetinaDisplay isScissorEnabled pollEvents renderScene
    setContentScaleFactor setCursorVisible setDefaultIcon setFrameZoomFactor setGLContextAttrs
    setIMEKeyboardState setIcon setScissorInPoints setViewName setViewPortInPoints swapBuffers
    windowShouldClose`,
  "cc.Label": `create createWithBMFont createWithCharMap createWithSystemFont createWithTTF disableEffect
    enableBold enableGlow enableItalics enableOutline enableShadow enableStrikethrough enableUnderline
    enableWrap getAdditionalKerning getBMFontFilePath getBMFontSize getBlendFunc getDimensions
    getEffectColor getFontAtlas getHeight getHorizontalAlignment getLabelEffectType getLabelType
    getLetter getLineHeight getLineSpacing getMaxLineWidth getOutlineSize getOverflow
    getRenderingFontSize getShadowBlurRadius getShadowColor getShadowOffset getStringLength
    getStringNumLines getSystemFontName getSystemFontSize getTTFConfig getTextAlignment getTextColor
    getVerticalAlignment getWidth initWithTTF isClipMarginEnabled isShadowEnabled isWrapEnabled
    removeAllChildrenWithCleanup requestSystemFontRefresh setAdditionalKerning setBMFontFilePath
    setBMFontSize setBlendFunc setCharMap setClipMarginEnabled setDimensions setHeight
    setHorizontalAlignment setLineBreakWithoutSpace setLineHeight setLineSpacing setMaxLineWidth
    setOverflow setSystemFontName setSystemFontSize setTTFConfig setTextColor setVerticalAlignment
    setWidth updateContent`,
  "cc.Layer": `getTouchMode isAccelerometerEnabled isKeyboardEnabled isSwallowsTouches isTouchEnabled new
    registerScriptAccelerateHandler registerScriptKeypadHandler registerScriptTouchHandler
    setAccelerometerEnabled setAccelerometerInterval setKeyboardEnabled setSwallowsTouches
    setTouchEnabled setTouchMode unregisterScriptAccelerateHandler unregisterScriptKeypadHandler
    unregisterScriptTouchHandler`,
  "cc.Node": `_setLocalZOrder addComponent cleanup convertToNodeSpace convertToNodeSpaceAR convertToWorldSpace
    convertToWorldSpaceAR convertTouchToNodeSpace convertTouchToNodeSpaceAR draw enumerateChildren
    getActionByTag getActionManager getAnchorPointInPoints getAttachedNodeCount getBoundingBox
    getCameraMask getComponent getDescription getDisplayedColor getDisplayedOpacity getGlobalZOrder
    getNodeToParentAffineTransform getNodeToParentTransform getNodeToWorldAffineTransform
    getNodeToWorldTransform getNormalizedPosition getNumberOfRunningActions
    getNumberOfRunningActionsByTag getOnEnterTransitionDidFinishCallback
    getOnExitTransitionDidStartCallback getParentToNodeAffineTransform getParentToNodeTransform
    getPhysicsBody getPosition3D getPositionNormalized getPositionZ getProgramState getRotation3D
    getRotationSkewX getRotationSkewY getScaleZ getSkewX getSkewY getWorldToNodeAffineTransform
    getWorldToNodeTransform init isCascadeColorEnabled isCascadeOpacityEnabled
    isIgnoreAnchorPointForPosition isOpacityModifyRGB isScheduled new removeAllComponents
    removeComponent reorderChild runAction setActionManager setAdditionalTransform setCameraMask
    setCascadeColorEnabled setCascadeOpacityEnabled setEventDispatcher setGlobalZOrder
    setIgnoreAnchorPointForPosition setNodeToParentTransform setNormalizedPosition setOnEnterCallback
    setOnEnterTransitionDidFinishCallback setOnExitCallback setOnExitTransitionDidStartCallback
    setOpacityModifyRGB setParent setPhysicsBody setPosition3D setPositionNormalized setPositionZ
    setProgramState setRotation3D setRotationQuat setRotationSkewX setRotationSkewY setScaleZ
    setScheduler setSkewX setSkewY setUserObject sortAllChildren stopAction stopActionByTag
    stopActionsByFlags stopAllActions stopAllActionsByTag update updateDisplayedColor
    updateDisplayedOpacity updateOrderOfArrival updateTransform visit`,
  "cc.PointLight": `new`,
  "cc.Ref": `getReferenceCount`,
  "cc.Scene": `createWithPhysics createWithSize getDefaultCamera getNavMesh getPhysics3DWorld getPhysicsWorld
    initWithPhysics initWithSize new onProjectionChanged render setCameraOrderDirty setNavMesh
    setNavMeshDebugCamera setPhysics3DDebugCamera stepPhysicsAndNavigation`,
  "cc.Scheduler": `new removeAllFunctionsToBePerformedInCocosThread`,
  "cc.SpotLight": `getCosInnerAngle getCosOuterAngle getDirection getDirectionInWorld getInnerAngle getOuterAngle new
    setInnerAngle setOuterAngle`,
  "cc.Sprite": `create createWithSpriteFrame createWithSpriteFrameName createWithTexture getAtlasIndex getBatchNode
    getBlendFunc getCenterRect getCenterRectNormalized getOffsetPosition getResourceName getResourceType
    getSpriteFrame getTextureAtlas initWithFile initWithPolygon initWithSpriteFrame
    initWithSpriteFrameName initWithTexture isDirty isFlippedX isFlippedY isFrameDisplayed
    isStretchEnabled isTextureRectRotated new removeAllChildrenWithCleanup setAtlasIndex setBatchNode
    setBlendFunc setCenterRect setCenterRectNormalized setDirty setDisplayFrameWithAnimationName
    setFlippedX setFlippedY setPolygonInfo setSpriteFrame setStretchEnabled setTexture setTextureAtlas
    setTextureRect setVertexLayout setVertexRect updateShaders`,
  "cc.Texture2D": `drawAtPoint drawInRect generateMipmap getAlphaTexture getAlphaTextureName getBackendTexture
    getBitsPerPixelForFormat getDefaultAlphaPixelFormat getMaxS getMaxT getPath getPixelFormat
    getStringForFormat hasMipmaps hasPremultipliedAlpha initWithBackendTexture initWithImage
    initWithString isRenderTarget new setAliasTexParameters setAlphaTexture setAntiAliasTexParameters
    setDefaultAlphaPixelFormat setMaxS setMaxT setRenderTarget`,
  "cc.TextureCache": `getCachedTextureInfo getDescription getETC1AlphaFileSuffix getTextureFilePath getTextureForKey new
    reloadTexture removeAllTextures removeTexture removeTextureForKey removeUnusedTextures
    renameTextureWithKey setETC1AlphaFileSuffix unbindAllImageAsync unbindImageAsync waitForQuit`,
  lstg: `AllocateObject Base64Decode Base64Encode BindNode Clone CopyFrameBuffer FrameReset FreeObject
    GetBuildDate GetFrameBuffer GetGroupTable GetLastXY GetObjID GetThreadPoolSize MD5Hash ObjOnFrame
    RC4XOR SampleBezierA1 SetLastXY UpdateInput UpdateParticle XXHash32`,
  "lstg.Random": `below bernoulli beta binomial cauchy chi_squared discrete expo extreme_value fisher_f gamma gauss
    geometric getDeviceSeed log_normal negative_binomial normal pareto piecewise_constant
    piecewise_linear poisson range student_t triangular uniform vonMises weibull`,
  "lstg.RenderMode": `getBlendDescriptor getBlendFunc getDefaultProgramState getUniformBuffer newProgramState
    setUniformBuffer`,
  "lstg.ResAnimation": `getVertex newCocosAnimation setInterval setVertex`,
  "lstg.ResAudio": `getFFT getFFTSize getStream`,
  "lstg.ResFX": `createWithProgram getProgramState getUniformNames setScreenSize setViewport`,
  "lstg.ResFont": `HGE2BMF createBMF createLabel disableAllEffects disableBold disableGlow disableItalics
    disableOutline disableShadow disableStrikethrough disableUnderline enableBold enableGlow
    enableItalics enableOutline enableShadow enableStrikethrough enableUnderline getFontAscender
    getGlowColor getHAlign getLabel getLabelType getOutlineColor getOutlineSize getShadowBlurRadius
    getShadowColor getShadowOffset getTTFConfig getVAlign isBold isGlowed isItalics isOutlined
    isShadowed isStrikethrough isUnderlined render setHAlign setOutlineColor setOutlineSize setTTFConfig
    setVAlign`,
  "lstg.ResParticle": `getBindSprite newCocosParticle`,
  "lstg.ResRenderTarget": `copyTexture getClearColor getTarget isNeedBlendFix setClearColor setNeedBlendFix`,
  "lstg.ResSprite": `createWithSprite`,
  "lstg.ResTexture": `getTriangles render`,
  "lstg.Resource": `getColliderType getHalfSizeX getHalfSizeY getInfo getPath`,
  "lstg.ResourceMgr": `addResourcePack clear getBufferFromFile getStringFromLocalFile isLocalFileCached
    listCachedLocalFiles loadLocalFileAndCache`,
  "lstg.ResourcePack": `cacheAllFiles cacheAllFilesAsync create getCRC32 getCompressedSize getFileCount getPriority
    getUncompressedSize isFileCached listCachedFiles loadAndCache`,
  "lstg.ResourceQuad": `getVertex setVertex`,
  "lstg.WindowHelper": `getClipboardString getGamma hint isVsync operate resetHint`,
  "lstg.WindowHelperDesktop": `getPosition isCursorVisible isVisible`,
};

export const ABSENT_X_CLASSES = qualified(CLASSES);
export const ABSENT_X_FUNCTIONS = qualified(FUNCTIONS);

function qualified(members: Record<string, string>): string[] {
  return Object.entries(members).flatMap(([owner, names]) => words(names).map((name) => `${owner}.${name}`));
}
