import { format } from "oxfmt";

export async function formatPage(sections: readonly string[]): Promise<string> {
  return (await format("page.md", sections.join("\n\n"), { printWidth: 110 })).code;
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
