import { format } from "prettier";

export function formatPage(sections: readonly string[]): Promise<string> {
  return format(sections.join("\n\n"), { parser: "markdown", printWidth: 110 });
}

export function table(headings: string[], rows: string[][]): string {
  return [headings, headings.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

export function codeList(names: readonly string[]): string {
  return names.map(code).join(", ");
}

export function code(text: string): string {
  return `\`${text}\``;
}
