// When each name came into LuaSTG Sub, or left it. An entry that is not listed is in every version,
// unless it has a range of its own.

import { isIn } from "../flavours/flavour";
import { words } from "../parameters";
import type { Flavour, FlavourRange } from "../types";

/** A name stands for all that is in it too, and the longest name that is listed counts. */
const HISTORY: Readonly<Partial<Record<FlavourRange, string>>> = {
  "sub>=0.15.1": "lstg.GetAnimationScale lstg.SetAnimationScale",
  "sub>=0.15.5": `lstg.FileManager.CreateDirectory lstg.FileManager.RemoveDirectory
    lstg.FileManager.GetCurrentDirectory lstg.FileManager.SetCurrentDirectory
    imgui.backend.ShowResourceManagerDebugWindow cjson.array_mt cjson.empty_array cjson.empty_array_mt
    cjson.encode_empty_table_as_object cjson.encode_escape_forward_slash cjson.decode_array_with_array_mt`,
  "sub>=0.15.6": "lstg.GetVersionName lstg.GetVersionNumber lstg.Input.Keyboard lstg.Input.Mouse",
  "sub>=0.16.0": "lstg.FileManager.DirectoryExist lstg.MessageBox",
  "sub>=0.17.0": "lstg.Input.Keyboard.NumPadEnter imgui.backend.ShowParticleSystemEditor",
  "sub>=0.17.2": "xinput.isConnected",
  "sub>=0.18.0": imgui(`DebugTextEncoding SetNextFrameWantCaptureKeyboard SetNextFrameWantCaptureMouse
    ShowDebugLogWindow`),
  "sub>=0.18.1": "random imgui.backend.CacheGlyphFromString",
  "sub>=0.18.2": "random.xoshiro128p random.xoshiro128pp random.xoshiro128ss",
  "sub>=0.18.3": "utf8",
  "sub>=0.18.4": `lstg.MeshData lstg.RenderMesh lstg.Mesh:getVertexCount lstg.Mesh:getIndexCount
    lstg.Mesh:setVertex lstg.Mesh:setIndex lstg.Mesh:setAllVertexColor lstg.Mesh:setVertexPosition
    lstg.Mesh:setVertexCoords lstg.Mesh:setVertexColor`,
  "sub>=0.18.8": "string.pack string.unpack string.packsize",
  "sub>=0.19.0": "DirectWrite",
  "sub>=0.19.1": `DirectWrite.SaveTextLayoutToFile DirectWrite.TextLayout:SetStrikethrough
    DirectWrite.TextLayout:SetUnderline`,
  "sub>=0.19.5": "lstg.ChangeGPU",
  "sub>=0.19.100": "imgui.ImGuiMod",
  "sub>=0.19.108": imgui("GetItemID"),
  "sub>=0.20.0": "lstg.CreatePostEffectShader lstg.PostEffectShader",
  "sub>=0.20.2": "DirectWrite.CreateTextRenderer DirectWrite.TextRenderer",
  "sub>=0.20.4": `lstg.GetCurrentGpuName lstg.ListAudioDevice lstg.ChangeAudioDevice
    lstg.GetCurrentAudioDeviceName`,
  "sub>=0.20.5": imgui("SeparatorText"),
  "sub>=0.20.6": `imgui.ImGuiMouseSource lstg.ResourceTexture:getResourceName
    lstg.ResourceTexture:getResourceType`,
  "sub>=0.20.10": `lstg.ResourceManager lstg.ResourceCollection lstg.ResourceTexture lstg.ResourceSprite
    lstg.ResourceSpriteSequence random.Generator:clone random.Generator:serialize
    random.Generator:deserialize`,
  "sub>=0.20.15": `cjson.encode_skip_unsupported_value_types
    ${imgui("BeginItemTooltip SetItemTooltip SetItemTooltipV SetNextItemAllowOverlap")}`,
  "sub>=0.21.0": `lstg.SetMusicLoopRange lstg.SetSwapChainScalingMode DirectWrite.CreateTextMetrics
    DirectWrite.CreateOverhangMetrics DirectWrite.TextLayout:GetMetrics DirectWrite.TextLayout:GetOverhangMetrics
    DirectWrite.TextLayout:GetMaxWidth DirectWrite.TextLayout:GetMaxHeight`,
  "sub>=0.21.6": "lstg.Display lstg.Window",
  "sub>=0.21.7": "lstg.SwapChain",
  "sub>=0.21.8": "lstg.Window.Windows11Extension:setTitleBarAutoHidePreference",
  "sub>=0.21.15": "http",
  "sub>=0.21.16":
    "http.Request.delete http.Request.head http.Request.patch http.Request.put http.Request.request",
  "sub>=0.21.21": `lstg.Window.InputMethodExtension lstg.Window.TextInputExtension imgui.ImGuiChildFlags
    imgui.ImGuiInputFlags imgui.ImGuiItemFlags
    ${imgui(`DebugFlashStyleColor DebugLog DebugLogV DebugStartItemPicker GetPlatformIO IsKeyChordPressed
      PopItemFlag PushItemFlag PushStyleVarX PushStyleVarY SetItemKeyOwner SetNavCursorVisible SetNextItemShortcut
      SetNextItemStorageID Shortcut ShowIDStackToolWindow TableAngledHeadersRow TableGetHoveredColumn TextLink
      TextLinkOpenURL`)}`,
  "sub>=0.21.22": "lstg.Display:getFriendlyName lstg.SwapChain:setWindowed",
  "sub>=0.21.100": "lstg.Texture2D lstg.Mesh lstg.MeshRenderer lstg.PrimitiveTopology",
  "sub>=0.21.101": `lstg.Vector2 lstg.Vector3 lstg.Vector4 ${imgui("IsMouseReleasedWithDelay")}`,
  "sub>=0.21.102": `lstg.Sprite lstg.SpriteRenderer ${imgui("ImageWithBg")}`,
  "sub>=0.21.103": "lstg.Clipboard lstg.SpriteRectRenderer lstg.SpriteQuadRenderer",
  "sub>=0.21.104": "lstg.FileSystemWatcher",
  "sub>=0.21.108": `imgui.ImFontFlags imgui.ImGuiMultiSelectFlags imgui.ImGuiSelectionRequestType
    imgui.ImTextureRef imgui.ImTextureFormat imgui.ImTextureStatus`,
  "sub>=0.21.113": "imgui.ImGuiListClipperFlags",
  "sub>=0.21.114": `lstg.RenderTarget lstg.DepthStencilBuffer lstg.ShellIntegration
    lstg.RestartWithCommandLineArguments`,
  "sub<0.21.114": "os.execute io.popen",
  "sub>=0.21.117": `lstg.FontCollection lstg.TextLayout lstg.TextRenderer lstg.FontStyle lstg.FontWeight
    lstg.FontWidth lstg.TextAlignment lstg.ParagraphAlignment`,
  "sub>=0.21.127": "lstg.Texture2D:setDefaultSampler",
  "sub>=0.21.129": "lstg.CopyImage lstg.GetImageSize lstg.VideoDecoder",
};

/** What LuaSTG Evo took out of the Sub that it came from. */
const NOT_IN_EVO = new Set(
  words(`dinput xinput DirectWrite utf8 string.pack string.packsize string.unpack lstg.DirectInput lstg.EnumGPUs
    lstg.ChangeGPU lstg.GetCurrentGpuName lstg.SetPreferenceGPU lstg.SetWindowCornerPreference
    lstg.GetLocalAppDataPath lstg.GetRoamingAppDataPath lstg.Window.setIMEEnable lstg.Window.getDPIScaling
    lstg.Window.setCustomCloseButtonRect lstg.Window.setCustomMinimizeButtonRect
    lstg.Window.setCustomMoveButtonRect lstg.Window.setCustomMoveSizeEnable`),
);

const RANGES = new Map(
  Object.entries(HISTORY).flatMap(([range, names = ""]) =>
    words(names).map((name) => [name, range as FlavourRange] as const),
  ),
);
const EVERY_ENGINE: readonly FlavourRange[] = ["sub", "x", "explus", "plus"];

type Entries = Readonly<Record<string, object & { flavours?: readonly FlavourRange[] }>>;

/** The same entries, each with its `sub` narrowed to the versions that have it. */
export function withSubHistory<Given extends Entries>(entries: Given): Given {
  const narrowed = Object.entries(entries).map(([name, entry]) => {
    const range = rangeOf(name);
    const isRemoved = NOT_IN_EVO.has(name) || NOT_IN_EVO.has(name.split(/[.:]/)[0]);
    if (!range && !isRemoved) return [name, entry];
    const flavours = (entry.flavours ?? EVERY_ENGINE).map((old) => (old === "sub" && range ? range : old));
    return [name, { ...entry, flavours: isRemoved ? [...flavours, "!evo"] : flavours }];
  });
  return Object.fromEntries(narrowed);
}

/** Only the entries that a flavour has. The type is that of all, so that each still needs an implementation. */
export function entriesIn<Given extends Entries>(flavour: Flavour, entries: Given): Given {
  return Object.fromEntries(Object.entries(entries).filter(([, entry]) => isIn(flavour, entry))) as Given;
}

function rangeOf(name: string): FlavourRange | undefined {
  const owner = name.replace(/[.:]?[^.:]*$/, "");
  return RANGES.get(name) ?? (owner ? rangeOf(owner) : undefined);
}

function imgui(names: string): string {
  return names.replace(/\w+/g, "imgui.ImGui.$&");
}
