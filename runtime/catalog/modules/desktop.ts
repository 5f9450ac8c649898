import { boolean, defaulted } from "../parameters";
import { inertEnumerations, inertFunctions, LIST, NUMBER, ONE, inertObject, TEXT } from "./inert";

// What reaches beyond the game's picture: the desktop, the network, and the system's video decoder.

const REQUEST = inertObject("http.Request");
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

export const HTTP_FUNCTIONS = inertFunctions(
  { en: "Part of the HTTP client.", zh: "HTTP 客户端的一部分。" },
  [
    ["http.Request.", "delete get head patch post put request", REQUEST],
    ["http.Request:", "addHeader body setConnectTimeout setReceiveTimeout", REQUEST],
    ["http.Request:", "setResolveTimeout setSendTimeout", REQUEST],
    ["http.Request:", "execute", inertObject("http.ResponseEntity")],
    ["http.ResponseEntity:", "body getHeader", TEXT],
    ["http.ResponseEntity:", "hasHeader", boolean("has")],
  ],
);

export const VIDEO_FUNCTIONS = inertFunctions(
  { en: "Part of the video player.", zh: "视频播放器的一部分。" },
  [
    ["lstg.VideoDecoder.", "create", inertObject("lstg.VideoDecoder")],
    ["lstg.VideoDecoder:", "getAudioStreams getVideoStreams", LIST],
    [
      "lstg.VideoDecoder:",
      "getCurrentTime getDuration getFPS getHeight getVideoStreamIndex getWidth",
      NUMBER,
    ],
    ["lstg.VideoDecoder:", "getLoopRange", NUMBER, NUMBER],
    ["lstg.VideoDecoder:", "isLooping reopen seek update", boolean("value")],
    ["lstg.VideoDecoder:", "getTexture setLoopRange setLooping"],
  ],
);

export const DESKTOP_ENUMERATIONS = inertEnumerations(
  "lstg.",
  "FileSystemWatcher.FileAction SwapChain.ScalingMode Window.FrameStyle",
);
