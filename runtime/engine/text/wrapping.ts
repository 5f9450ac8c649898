/** Chinese, Japanese and Korean characters, for a character class. */
export const WIDE = "\\u2e80-\\ud7af\\uf900-\\ufaff\\uff00-\\uffef\\u{20000}-\\u{3ffff}";
const OPENING = "(\\[{（［｛〈《「『【〔“‘";
const CLOSING = ")\\]},.!?:;）］｝〉》」』】〕”’，。、！？：；…ー々";

/** After a space or a hyphen, or beside a Chinese, Japanese or Korean character, but never inside punctuation. */
const BREAK = new RegExp(
  `(?<![${OPENING}])(?:(?<=[ \\t${WIDE}]|\\w-)|(?=[${WIDE}]))(?![ \\t${CLOSING}])`,
  "u",
);

/** A line, as indexes of the text. */
export interface Line {
  start: number;
  /** Before the spaces at its end. */
  end: number;
  /** After those spaces. */
  spacesEnd: number;
  endsParagraph: boolean;
}

/** The pieces between which a line may break. */
export function wordsOf(paragraph: string): string[] {
  return paragraph.split(BREAK);
}

/** A word that is too long for a line is broken anywhere. */
export function wrapText(text: string, fits: (start: number, end: number) => boolean): Line[] {
  const lines: Line[] = [];
  let [start, at] = [0, 0];
  const beforeSpaces = (end: number): number => {
    while (end > start && /\s/.test(text[end - 1])) end--;
    return end;
  };
  const hasRoomFor = (piece: string): boolean => fits(start, beforeSpaces(at + piece.length));
  const endLine = (endsParagraph: boolean): void => {
    lines.push({ start, end: beforeSpaces(at), spacesEnd: at, endsParagraph });
    start = at;
  };

  const parts = text.split(/(\r\n?|\n)/);
  for (let i = 0; i < parts.length; i += 2) {
    for (const word of wordsOf(parts[i])) {
      if (at > start && !hasRoomFor(word)) endLine(false);
      for (const piece of at > start || hasRoomFor(word) ? [word] : word) {
        if (at > start && piece.trim() !== "" && !hasRoomFor(piece)) endLine(false);
        at += piece.length;
      }
    }
    endLine(true);
    start = at += parts[i + 1]?.length ?? 0;
  }
  return lines;
}
