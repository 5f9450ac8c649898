const WIDE = "\\u2e80-\\ud7af\\uf900-\\ufaff\\uff00-\\uffef\\u{20000}-\\u{3ffff}";
const OPENING = "(\\[{（［｛〈《「『【〔“‘";
const CLOSING = ")\\]},.!?:;）］｝〉》」』】〕”’，。、！？：；…ー々";

/** After a space or a hyphen, or beside a Chinese, Japanese or Korean character, but never inside punctuation. */
const BREAK = new RegExp(
  `(?<![${OPENING}])(?:(?<=[ \\t${WIDE}]|\\w-)|(?=[${WIDE}]))(?![ \\t${CLOSING}])`,
  "u",
);

/** The lines, without the spaces at their ends. A word that is too long for a line is broken anywhere. */
export function wrapText(text: string, fits: (line: string) => boolean): string[] {
  const lines: string[] = [];
  for (const paragraph of text.split(/\r\n?|\n/)) {
    let line = "";
    const makeRoomFor = (piece: string): void => {
      if (line === "" || fits((line + piece).trimEnd())) return;
      lines.push(line.trimEnd());
      line = "";
    };
    for (const word of paragraph.split(BREAK)) {
      makeRoomFor(word);
      if (line !== "" || fits(word.trimEnd())) line += word;
      else {
        for (const character of word) {
          if (character !== " ") makeRoomFor(character);
          line += character;
        }
      }
    }
    lines.push(line.trimEnd());
  }
  return lines;
}
