import { any, boolean, defaulted, integer, number, ofType, optional, string, table } from "../parameters";
import { does, gives, onlyInSub, PATH, SECONDS } from "../shorthands";
import { inertEnumerations, inertFunctions, LIST, NUMBER, ONE, inertObject, TEXT } from "./inert";

// What reaches beyond the game's picture: the desktop, the network, Steam, and the system's video decoder.

const YES = defaulted(boolean("value"), true);

const MANAGES = { en: "Manages the window or the displays.", zh: "管理窗口或显示器。" };

/** Their methods are modules too. */
export const WINDOW_EXTENSIONS = ["InputMethod", "TextInput", "Windows11"].map(
  (name) => `lstg.Window.${name}Extension`,
);

const CURRENT_WINDOW = inertFunctions(MANAGES, [
  ["lstg.Display.", "getNearestFromWindow getPrimary", inertObject("lstg.Display")],
  ["lstg.Display:", "getDisplayScale", ONE],
  ["lstg.Display:", "getFriendlyName", TEXT],
  ["lstg.Display:", "getPosition getWorkAreaPosition", inertObject("lstg.Position")],
  ["lstg.Display:", "isPrimary", YES],
  ["lstg.SwapChain:", "getScalingMode", NUMBER],
  ["lstg.SwapChain:", "getVSyncPreference", YES],
  ["lstg.SwapChain:", "setScalingMode setVSyncPreference"],
  ["lstg.SwapChain:", "setWindowed", YES],
  ["lstg.Window:", "getCursorVisibility", YES],
  ["lstg.Window:", "getDisplayScale", ONE],
  ["lstg.Window:", "getStyle", NUMBER],
  ["lstg.Window:", "setCursorVisibility setFullscreen setWindowed"],
  ["lstg.Window.InputMethodExtension:", "isInputMethodEnabled", boolean("enabled")],
  ["lstg.Window.InputMethodExtension:", "setInputMethodEnabled setInputMethodPosition"],
  ["lstg.Window.TextInputExtension:", "getCursorPosition", NUMBER],
  ["lstg.Window.TextInputExtension:", "isEnabled", boolean("enabled")],
  ["lstg.Window.TextInputExtension:", "toString", TEXT],
  ["lstg.Window.TextInputExtension:", "addCursorPosition backspace clear insert remove"],
  ["lstg.Window.TextInputExtension:", "setCursorPosition setEnabled"],
  ["lstg.Window.Windows11Extension:", "setTitleBarAutoHidePreference setWindowCornerPreference"],
]);

const EARLIER_WINDOW = inertFunctions(
  MANAGES,
  [
    [
      "lstg.Window.",
      `clearTextInput setCentered setCustomCloseButtonRect setCustomMinimizeButtonRect setCustomMoveButtonRect
      setCustomMoveSizeEnable setFullScreen setIMEEnable setMouseEnable setStyle setTextInputEnable setTopMost`,
    ],
    ["lstg.Window.", "getDPIScaling", ONE],
    ["lstg.Window.", "getTextInput", TEXT],
    ["lstg.Window.", "setSize", YES],
  ],
  "sub<0.21.6",
);

export const WINDOW_MANAGEMENT = {
  ...CURRENT_WINDOW,
  ...EARLIER_WINDOW,
  ...inertFunctions(MANAGES, [["lstg.Window.", "setCursorStyle"]], "sub>=0.17.2<0.21.6"),
  ...inertFunctions(MANAGES, [["lstg.", "SetDefaultWindowStyle"]], "sub<0.19.6"),
  ...inertFunctions(MANAGES, [["lstg.", "SetWindowCornerPreference"]], "sub>=0.19.105<0.21.17"),
  ...inertFunctions(MANAGES, [["lstg.Window:", "setCentered setCursorType"]], "flux"),
};

export const SHELL_FUNCTIONS = inertFunctions(
  { en: "Works with the desktop and its other programs.", zh: "与桌面环境及其他程序交互。" },
  [
    ["lstg.", "RestartWithCommandLineArguments"],
    ["lstg.Clipboard.", "getText"],
    ["lstg.Clipboard.", "hasText setText", boolean("done")],
    ["lstg.ShellIntegration.", "openDirectory openFile openUrl", boolean("opened")],
    ["lstg.FileSystemWatcher.", "create", inertObject("lstg.FileSystemWatcher")],
    ["lstg.FileSystemWatcher:", "close"],
    ["lstg.FileSystemWatcher:", "read", boolean("hasChange")],
  ],
);

const request = ofType("http.Request");
const RESPONSE = ofType("http.ResponseEntity")("self");
const NEW_REQUEST = gives(request("request"), [string("url")], "Makes an HTTP request.", "创建 HTTP 请求。");
const TIMEOUT = gives(
  request("self"),
  [request("self"), number("milliseconds")],
  "Sets a time limit.",
  "设置超时时间。",
);

export const HTTP_FUNCTIONS = onlyInSub({
  "http.Request.get": NEW_REQUEST,
  "http.Request.head": NEW_REQUEST,
  "http.Request.post": NEW_REQUEST,
  "http.Request.put": NEW_REQUEST,
  "http.Request.patch": NEW_REQUEST,
  "http.Request.delete": NEW_REQUEST,
  "http.Request.request": { ...NEW_REQUEST, parameters: [string("method"), string("url")] },
  "http.Request:addHeader": gives(
    request("self"),
    [request("self"), string("name"), string("value")],
    "Adds a header.",
    "添加请求头。",
  ),
  "http.Request:body": gives(
    request("self"),
    [request("self"), string("body")],
    "Sets the body.",
    "设置请求体。",
  ),
  "http.Request:setConnectTimeout": TIMEOUT,
  "http.Request:setReceiveTimeout": TIMEOUT,
  "http.Request:setResolveTimeout": TIMEOUT,
  "http.Request:setSendTimeout": TIMEOUT,
  "http.Request:execute": {
    ...gives(
      { ...RESPONSE, name: "response" },
      [request("self")],
      "Sends the request. Here nothing is sent: the response is the placeholder for an image, `{}` for JSON, and otherwise empty.",
      "发送请求。此处不会真正发送：请求图片时得到占位图，请求 JSON 时得到 `{}`，其余为空。",
    ),
    inert: "answers",
  },
  "http.ResponseEntity:body": gives(TEXT, [RESPONSE], "The response's body.", "返回响应体。"),
  "http.ResponseEntity:getHeader": gives(
    TEXT,
    [RESPONSE, string("name")],
    "The value of a header.",
    "返回响应头的值。",
  ),
  "http.ResponseEntity:hasHeader": gives(
    boolean("has"),
    [RESPONSE, string("name")],
    "Whether it has a header.",
    "判断是否含有某个响应头。",
  ),
});

const VIDEO = ofType("lstg.VideoDecoder")("self");
const TIME = number("time", SECONDS);
const LOOP_RANGE = [number("end", SECONDS), number("duration", SECONDS)] as const;
const MOVES = gives(boolean("done"), [VIDEO, TIME], "Goes to a time.", "转到指定的时间。");

export const VIDEO_FUNCTIONS = onlyInSub({
  "lstg.VideoDecoder.create": {
    ...gives(
      { ...VIDEO, name: "video" },
      [PATH, optional(table("options"))],
      "Opens a video. Here every video is two seconds of the placeholder.",
      "打开视频。此处所有视频都是两秒长的占位图。",
    ),
    inert: "answers",
  },
  "lstg.VideoDecoder:getTexture": gives(
    ofType("lstg.Texture2D")("texture"),
    [VIDEO],
    "The texture that shows the video.",
    "返回显示视频的纹理。",
  ),
  "lstg.VideoDecoder:getWidth": gives(
    integer("width"),
    [VIDEO],
    "The width in pixels.",
    "返回宽度（像素）。",
  ),
  "lstg.VideoDecoder:getHeight": gives(
    integer("height"),
    [VIDEO],
    "The height in pixels.",
    "返回高度（像素）。",
  ),
  "lstg.VideoDecoder:getDuration": gives(TIME, [VIDEO], "The video's length.", "返回视频时长。"),
  "lstg.VideoDecoder:getFPS": gives(NUMBER, [VIDEO], "The frames in a second.", "返回帧率。"),
  "lstg.VideoDecoder:getCurrentTime": gives(TIME, [VIDEO], "The present time.", "返回当前时间。"),
  "lstg.VideoDecoder:seek": MOVES,
  "lstg.VideoDecoder:update": MOVES,
  "lstg.VideoDecoder:reopen": gives(
    boolean("done"),
    [VIDEO, any("options")],
    "Opens the file again.",
    "重新打开文件。",
  ),
  "lstg.VideoDecoder:isLooping": gives(boolean("loops"), [VIDEO], "Whether it loops.", "判断是否循环播放。"),
  "lstg.VideoDecoder:setLooping": does(
    [VIDEO, boolean("loops")],
    "Sets whether it loops.",
    "设置是否循环播放。",
  ),
  "lstg.VideoDecoder:getLoopRange": {
    ...does([VIDEO], "The part that loops.", "返回循环区间。"),
    results: LOOP_RANGE,
  },
  "lstg.VideoDecoder:setLoopRange": does(
    [VIDEO, ...LOOP_RANGE],
    "Sets the part that loops.",
    "设置循环区间。",
  ),
  "lstg.VideoDecoder:getVideoStreamIndex": gives(
    integer("index"),
    [VIDEO],
    "The stream that plays.",
    "返回正在播放的视频流。",
  ),
  "lstg.VideoDecoder:getVideoStreams": gives(LIST, [VIDEO], "The video streams.", "列出视频流。"),
  "lstg.VideoDecoder:getAudioStreams": gives(LIST, [VIDEO], "The audio streams.", "列出音频流。"),
});

const DONE = boolean("done");

/** Only an engine that was built for Steam has these. They answer as if Steam were not running. */
export const INERT_STEAM_FUNCTIONS = inertFunctions(
  { en: "Part of Steam's API.", zh: "Steam API 的一部分。" },
  [
    ["steam.SteamAPI.", "Init RestartAppIfNecessary", DONE],
    ["steam.SteamAPI.", "ReleaseCurrentThreadMemory RunCallbacks Shutdown"],
    [
      "steam.SteamUserStats.",
      "ClearAchievement IndicateAchievementProgress ResetAllStats SetAchievement SetStat StoreStats UpdateAvgRateStat",
      DONE,
    ],
    [
      "steam.SteamUserStats.",
      "GetAchievement GetAchievementAndUnlockTime",
      DONE,
      boolean("achieved"),
      NUMBER,
    ],
    ["steam.SteamUserStats.", "GetAchievementAchievedPercent GetStat", DONE, NUMBER],
    ["steam.SteamUserStats.", "GetAchievementDisplayAttribute GetAchievementName", TEXT],
    ["steam.SteamUserStats.", "GetNumAchievements GetNumberOfCurrentPlayers", NUMBER],
    ["steam.SteamInput.", "Init ShowBindingPanel GetDeviceBindingRevision", DONE],
    [
      "steam.SteamInput.",
      `ActivateActionSet ActivateActionSetLayer DeactivateActionSetLayer DeactivateAllActionSetLayers
      RunFrame SetLEDColor Shutdown StopAnalogActionMomentum TriggerHapticPulse TriggerRepeatedHapticPulse
      TriggerVibration`,
    ],
    [
      "steam.SteamInput.",
      `GetActionOriginFromXboxOrigin GetActionSetHandle GetAnalogActionHandle GetControllerForGamepadIndex
      GetCurrentActionSet GetDigitalActionHandle GetGamepadIndexForController GetInputTypeForHandle
      GetRemotePlaySessionID TranslateActionOrigin`,
      NUMBER,
    ],
    [
      "steam.SteamInput.",
      `GetActiveActionSetLayers GetAnalogActionData GetAnalogActionOrigins GetConnectedControllers
      GetDigitalActionData GetDigitalActionOrigins GetMotionData`,
      LIST,
    ],
    ["steam.SteamInput.", "GetStringForActionOrigin", TEXT],
  ],
);

export const STEAM_GLYPH_FUNCTIONS = onlyInSub({
  "steam.SteamInput.GetGlyphForActionOrigin": {
    ...gives(
      string("path"),
      [any("origin")],
      "The image file of a gamepad's button. Here it is the placeholder.",
      "返回手柄按键图标的文件路径。此处为占位图。",
    ),
    inert: "answers",
  },
});

export const DESKTOP_ENUMERATIONS = inertEnumerations(
  "lstg.",
  "FileSystemWatcher.FileAction SwapChain.ScalingMode Window.FrameStyle",
);
