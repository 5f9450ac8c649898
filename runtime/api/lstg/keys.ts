/** The Windows virtual-key codes, by their names in `lstg.Input.Keyboard`. */
export const KEYBOARD_CODES: Readonly<Record<string, number>> = {
  None: 0,
  ...consecutive(0x08, "Back Tab"),
  ...consecutive(0x0c, "Clear Enter"),
  ...consecutive(0x10, "Shift Control Alt Pause CapsLock ImeKana ImeOn ImeJunja ImeFinal ImeKanji ImeOff"),
  ImeHangul: 0x15,
  ImeHanja: 0x19,
  ...consecutive(0x1b, "Escape ImeConvert ImeNoConvert ImeAccept ImeModeChangeRequest"),
  ...consecutive(0x20, "Space PageUp PageDown End Home Left Up Right Down"),
  ...consecutive(0x29, "Select Print Execute PrintScreen Insert Delete Help"),
  ...numbered(0x30, "D", 0, 9),
  ...consecutive(0x41, "A B C D E F G H I J K L M N O P Q R S T U V W X Y Z LeftWindows RightWindows Apps"),
  Sleep: 0x5f,
  ...numbered(0x60, "NumPad", 0, 9),
  ...consecutive(0x6a, "Multiply Add Separator Subtract Decimal Divide"),
  ...numbered(0x70, "F", 1, 24),
  ...consecutive(0x90, "NumLock Scroll"),
  ...consecutive(0xa0, "LeftShift RightShift LeftControl RightControl LeftAlt RightAlt"),
  ...consecutive(0xa6, "BrowserBack BrowserForward BrowserRefresh BrowserStop BrowserSearch"),
  ...consecutive(0xab, "BrowserFavorites BrowserHome VolumeMute VolumeDown VolumeUp"),
  ...consecutive(0xb0, "MediaNextTrack MediaPreviousTrack MediaStop MediaPlayPause"),
  ...consecutive(0xb4, "LaunchMail SelectMedia LaunchApplication1 LaunchApplication2"),
  ...consecutive(0xba, "Semicolon Plus Comma Minus Period Question Tilde"),
  ...consecutive(0xdb, "OpenBrackets Pipe CloseBrackets Quotes Oem8"),
  Oem102: 0xe2,
  ProcessKey: 0xe5,
  NumPadEnter: 0xe8,
  ...consecutive(0xf2, "OemCopy OemAuto OemEnlW"),
  ...consecutive(0xf6, "Attn Crsel Exsel EraseEof Play Zoom"),
  ...consecutive(0xfd, "Pa1 OemClear"),
};

/** The codes of mouse buttons, by their names in `lstg.Input.Mouse`. */
export const MOUSE_CODES = {
  None: 0,
  Left: 1,
  Primary: 1,
  Right: 2,
  Secondary: 2,
  Middle: 4,
  X1: 5,
  XButton1: 5,
  X2: 6,
  XButton2: 6,
} as const;

function consecutive(firstCode: number, names: string): Record<string, number> {
  return Object.fromEntries(names.split(" ").map((name, i) => [name, firstCode + i]));
}

function numbered(firstCode: number, prefix: string, from: number, to: number): Record<string, number> {
  return Object.fromEntries(
    Array.from({ length: to - from + 1 }, (_, i) => [prefix + (from + i), firstCode + i]),
  );
}
