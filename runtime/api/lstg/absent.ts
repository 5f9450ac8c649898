/** Functions of LuaSTG Sub that this engine does not have yet, by what precedes their names. */
const NAMES_BY_OWNER = {
  "lstg.": `
    LoadModel RenderModel SaveTexture Snapshot`,
  "lstg.Mesh.": "create",
  "lstg.Mesh:": `
    commit getIndexCount getPrimitiveTopology getVertexCount isReadOnly setColor setIndex setPosition
    setReadOnly setUv setVertex`,
  "lstg.MeshRenderer.": "create",
  "lstg.MeshRenderer:":
    "draw setLegacyBlendState setMesh setPosition setRotationYawPitchRoll setScale setTexture",
  "lstg.ResourceCollection:": `
    createSprite createSpriteSequence createTextureFromFile getSprite getSpriteSequence getTexture
    isSpriteExist isSpriteSequenceExist isTextureExist removeSprite removeSpriteSequence removeTexture`,
  "lstg.ResourceManager.": "getCurrentResourceCollection getResourceCollection setCurrentResourceCollection",
  "lstg.ResourceSprite:": "getResourceName getResourceType setCenter setUnitsPerPixel",
  "lstg.ResourceSpriteSequence:": "getResourceName getResourceType",
  "lstg.ResourceTexture:": "getHeight getResourceName getResourceType getWidth",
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
