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

/** SDL's code for a key that types nothing is this, plus its place on the keyboard. */
const PLACE = 2 ** 30;

/** What LuaSTG Evo's scripts see as the code of each key of `KEYBOARD_CODES`, on a US keyboard. */
export const SDL_KEY_CODES: Readonly<Record<string, number>> = {
  None: 0,
  ...consecutive(8, "Back Tab"),
  Enter: 13,
  Escape: 27,
  Space: 32,
  Quotes: 39,
  ...consecutive(44, "Comma Minus Period Question"),
  ...numbered(48, "D", 0, 9),
  Semicolon: 59,
  Plus: 61,
  ...consecutive(91, "OpenBrackets Pipe CloseBrackets"),
  ...consecutive(96, "Tilde A B C D E F G H I J K L M N O P Q R S T U V W X Y Z"),
  Delete: 127,
  CapsLock: PLACE + 57,
  ...numbered(PLACE + 58, "F", 1, 12),
  ...consecutive(PLACE + 70, "PrintScreen Scroll Pause Insert Home PageUp"),
  ...consecutive(
    PLACE + 77,
    "End PageDown Right Left Down Up NumLock Divide Multiply Subtract Add NumPadEnter",
  ),
  ...numbered(PLACE + 89, "NumPad", 1, 9),
  ...consecutive(PLACE + 98, "NumPad0 Decimal"),
  Apps: PLACE + 101,
  ...numbered(PLACE + 104, "F", 13, 24),
  ...consecutive(PLACE + 116, "Execute Help"),
  Select: PLACE + 119,
  OemCopy: PLACE + 124,
  ...consecutive(PLACE + 127, "VolumeMute VolumeUp VolumeDown"),
  Clear: PLACE + 156,
  Separator: PLACE + 159,
  ...consecutive(PLACE + 163, "Crsel Exsel"),
  ...consecutive(
    PLACE + 224,
    "LeftControl LeftShift LeftAlt LeftWindows RightControl RightShift RightAlt RightWindows",
  ),
  ...consecutive(PLACE + 258, "MediaNextTrack MediaPreviousTrack MediaStop MediaPlayPause"),
  SelectMedia: PLACE + 263,
  LaunchMail: PLACE + 265,
  ...consecutive(PLACE + 282, "Sleep LaunchApplication1 LaunchApplication2"),
};

/** Evo's `lstg.Input.Keyboard`. It has no NumLock, and three of its codes are of keys that a US keyboard lacks. */
export const EVO_KEYBOARD_CODES: Readonly<Record<string, number>> = {
  ...Object.fromEntries(Object.entries(SDL_KEY_CODES).filter(([name]) => name !== "NumLock")),
  Plus: 43,
  Question: 63,
  Decimal: PLACE + 220,
};

export const EVO_MOUSE_CODES = {
  ...MOUSE_CODES,
  Middle: 2,
  Right: 3,
  Secondary: 3,
  X1: 4,
  XButton1: 4,
  X2: 5,
  XButton2: 5,
};

function consecutive(firstCode: number, names: string): Record<string, number> {
  return Object.fromEntries(names.split(" ").map((name, i) => [name, firstCode + i]));
}

function numbered(firstCode: number, prefix: string, from: number, to: number): Record<string, number> {
  return Object.fromEntries(
    Array.from({ length: to - from + 1 }, (_, i) => [prefix + (from + i), firstCode + i]),
  );
}
