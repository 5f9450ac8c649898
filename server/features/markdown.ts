/** Keeps a game's text from becoming links, pictures or HTML. */
export function plain(text: string): string {
  return text.replace(/[\\`*_[\]<>#|~!&]/g, "\\$&");
}

/** A script's comment: plain, except that its code spans stay. */
export function prose(text: string): string {
  return text
    .split(/(`[^`\n]+`)/)
    .map((part, index) => (index % 2 === 1 ? part : plain(part)))
    .join("");
}

export function luaBlock(code: string): string {
  return `\`\`\`lua\n${code.replaceAll("```", "'''")}\n\`\`\``;
}

export function paragraphs(...parts: (string | undefined | false)[]): string {
  return parts.filter(Boolean).join("\n\n");
}
