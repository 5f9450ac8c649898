import { MOUSE_CODES } from "../../catalog/lstg/keys";
import { fromBytes, fromText, toText } from "../../files/bytes";
import { HostError } from "../../lua/errors";
import type { World } from "../world";
import { ATLAS, type AtlasAssets, drawLists, updateAtlas } from "./drawData";
import { createMetricsFont } from "./metricsFont";
import { type Argument, WasmLibrary } from "./wasmLibrary";

const SETTINGS_FILE = "imgui.ini";
const FONT_SIZE = 16;
/** The real engine follows the scale of the desktop. Here a larger canvas is displayed no larger, so windows grow with it. */
const UNSCALED_HEIGHT = 480;
/** More than the structs take. */
export const STYLE_BYTES = 2048;
const FONT_CONFIG_BYTES = 256;

const HAS_VERTEX_OFFSET_AND_TEXTURES = 8 | 16;
/** Without them, all that the atlas holds besides glyphs is one white square. */
const NO_CURSORS_OR_LINES = 2 | 4;
const ALPHA_ONLY = 1;

const codes = (first: number, length: number): number[] => Array.from({ length }, (_, i) => first + i);
const FIRST_KEY = 512;
/** The virtual key of each `ImGuiKey`. */
const KEYS = [
  ...[9, 37, 39, 38, 40, 33, 34, 36, 35, 45, 46, 8, 32, 13, 27, 162, 160, 164, 91, 163, 161, 165, 92, 93],
  ...[...codes(48, 10), ...codes(65, 26), ...codes(112, 24)],
  ...[222, 188, 189, 190, 191, 186, 187, 219, 220, 221, 192, 20, 145, 144, 44, 19],
  ...[...codes(96, 10), 110, 111, 106, 109, 107],
];
/** Ctrl, Shift and Alt, each with its `ImGuiMod`. */
const MODIFIERS = [
  [17, 1 << 12],
  [16, 1 << 13],
  [18, 1 << 14],
];
const BUTTONS = [MOUSE_CODES.Left, MOUSE_CODES.Right, MOUSE_CODES.Middle, MOUSE_CODES.X1, MOUSE_CODES.X2];

/** One game's Dear ImGui. Frames begin and end without the library, which is loaded for the first other call. */
export class ImGuiContext {
  isInFrame = false;
  /** The bytes of the library's own default style. */
  private defaultStyle = new Uint8Array();
  private loaded: WasmLibrary | undefined = undefined;
  private io = 0;
  private atlas = 0;
  private readonly atlasAssets: AtlasAssets = new Map();
  private hasHadFrame = false;
  /** The game's frame whose input the library has. */
  private inputFrame = -1;
  private clipboard = "";
  private scale = 1;

  constructor(private readonly world: World) {}

  get library(): WasmLibrary {
    return this.loaded ?? this.load();
  }

  /** Calls a function of the namespace `ImGui`. */
  call(name: string, ...args: Argument[]): unknown {
    return this.library.call(`ImGui_${name}`, ...args);
  }

  newFrame(): void {
    this.endFrame();
    this.isInFrame = true;
    if (!this.loaded) return;
    const { clock, display, input } = this.world;
    this.callIo("set_DisplaySize", [display.width, display.height]);
    this.callIo("set_DeltaTime", 1 / clock.frameRate);
    this.followCanvas();
    if (this.inputFrame !== clock.frame) this.sendInput();
    this.inputFrame = clock.frame;
    this.call("NewFrame");
    this.hasHadFrame = true;
    input.wantsText = this.callIo("get_WantTextInput") === true;
    if (this.callIo("get_WantSaveIniSettings")) this.saveSettings(SETTINGS_FILE);
    this.callIo("set_WantSaveIniSettings", false);
  }

  endFrame(): void {
    const { isInFrame } = this;
    this.isInFrame = false;
    if (isInFrame && this.loaded) this.call("EndFrame");
  }

  render(): void {
    this.endFrame();
    if (this.hasHadFrame) this.call("Render");
  }

  draw(): void {
    if (!this.hasHadFrame) return;
    const drawData = this.call("GetDrawData") as number;
    if (drawData === 0) return;
    updateAtlas(this.world, this.library, this.atlas, this.atlasAssets);
    drawLists(this.world.painter, this.library, drawData);
  }

  withholdInput(): void {
    if (!this.loaded) return;
    const [keyboard, mouse] = ["Keyboard", "Mouse"].map(
      (device) => this.callIo(`get_WantCapture${device}`) === true,
    );
    this.world.input.withhold({ keyboard, mouse });
  }

  newStyle(): Uint8Array {
    if (!this.loaded) this.load();
    return this.defaultStyle.slice();
  }

  loadSettings(path: string): void {
    const settings = this.readFile(path);
    if (settings) this.call("LoadIniSettingsFromMemory", settings);
  }

  saveSettings(path: string): void {
    this.world.files.directory.write(path, this.call("SaveIniSettingsToMemory") as string);
  }

  private readFile(path: string): string | undefined {
    const { files } = this.world;
    const source = files.hasFile(path) ? files.find(path) : undefined;
    return source && fromBytes(files.read(source));
  }

  private callIo(method: string, ...args: Argument[]): unknown {
    return this.library.call(`ImGuiIO:${method}`, this.io, ...args);
  }

  private load(): WasmLibrary {
    const { projectFiles, reporter } = this.world;
    const bytes = projectFiles.imguiLibrary?.();
    if (!bytes) throw new HostError("Dear ImGui is not available here");
    const settings = this.readFile(SETTINGS_FILE);
    const clipboard = [() => this.clipboard, (text: string) => void (this.clipboard = text)];
    const library = (this.loaded = new WasmLibrary(bytes, clipboard, (text) => reporter.print(toText(text))));
    this.call("CreateContext");
    library.call("SetupIniSettings");
    library.call("SetupClipboardFunctions", ...clipboard);
    this.io = this.call("GetIO") as number;
    this.callIo("set_BackendFlags", HAS_VERTEX_OFFSET_AND_TEXTURES);
    // As in a release of the real engine, a mistake such as a missing `End` is shown in a tooltip.
    this.callIo("set_ConfigErrorRecoveryEnableAssert", false);
    this.callIo("set_ConfigErrorRecoveryEnableDebugLog", false);
    const style = this.call("GetStyle") as number;
    this.defaultStyle = library.bytes(style, STYLE_BYTES).slice();
    this.setFields("ImGuiStyle", style, {
      FrameBorderSize: 1,
      TabBorderSize: 1,
      ScrollbarRounding: 0,
      TabRounding: 0,
    });
    this.addFont();
    if (settings) this.call("LoadIniSettingsFromMemory", settings);
    if (this.isInFrame) {
      this.isInFrame = false;
      this.newFrame();
    }
    return library;
  }

  private addFont(): void {
    const { library } = this;
    const atlas = (this.atlas = this.callIo("get_Fonts") as number);
    this.setFields("ImFontAtlas", atlas, { Flags: NO_CURSORS_OR_LINES, TexMinWidth: 512, TexMinHeight: 512 });
    library.view.setUint32(atlas + ATLAS.format, ALPHA_ONLY, true);
    const font = createMetricsFont();
    const config = library.allocate(new Uint8Array(FONT_CONFIG_BYTES));
    this.setFields("ImFontConfig", config, {
      ...{ FontData: library.allocate(font), FontDataSize: font.length, SizePixels: FONT_SIZE },
      ...{ OversampleH: 1, OversampleV: 1, PixelSnapH: true, GlyphMaxAdvanceX: Infinity },
      ...{ RasterizerMultiply: 1, RasterizerDensity: 1, ExtraSizeScale: 1 },
    });
    library.call("ImFontAtlas:ImFontAtlas_AddFont", atlas, config);
  }

  private setFields(type: string, address: number, fields: Record<string, Argument>): void {
    for (const [name, value] of Object.entries(fields))
      this.library.call(`${type}:set_${name}`, address, value);
  }

  /** In steps of a quarter, as Windows scales. */
  private followCanvas(): void {
    const scale = Math.max(1, Math.floor((4 * this.world.display.height) / UNSCALED_HEIGHT) / 4);
    if (scale === this.scale) return;
    const style = this.call("GetStyle") as number;
    this.library.call("ImGuiStyle:ImGuiStyle_ScaleAllSizes", style, scale / this.scale);
    this.setFields("ImGuiStyle", style, { FontScaleDpi: (this.scale = scale) });
  }

  /** The library ignores an event that changes nothing. */
  private sendInput(): void {
    const { keys, mouseX, mouseY, wheel, focused, text, pasted } = this.world.input.sampled;
    const send = (event: string, ...args: Argument[]): unknown => this.callIo(`ImGuiIO_Add${event}`, ...args);
    if (pasted !== undefined) this.clipboard = fromText(pasted);
    send("FocusEvent", focused);
    send("MousePosEvent", mouseX, mouseY);
    BUTTONS.forEach((code, button) => send("MouseButtonEvent", button, keys.includes(code)));
    send("MouseWheelEvent", 0, wheel);
    for (const [code, modifier] of MODIFIERS) send("KeyEvent", modifier, keys.includes(code));
    if (text) send("InputCharactersUTF8", fromText(text));
    KEYS.forEach((code, i) => send("KeyEvent", FIRST_KEY + i, keys.includes(code)));
  }
}

/** The real engine would crash. */
export function checkInFrame({ isInFrame }: ImGuiContext): void {
  if (!isInFrame) throw new HostError("this must come between ImGui.NewFrame and ImGui.EndFrame");
}
