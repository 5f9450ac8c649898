const PICTURE = /^!\[[^\]]*\]\((?!https:)[^)]*\)$/gm;
const LOCAL_LINK = /\[([^\]]*)\]\((?!https?:|#)[^)]*\)/g;
const WHERE_TO_LOOK =
  "> For pictures and the manual, run **LuaSTG: Open Tutorial** from the command palette (F1). Both come with the extension.";

/**
 * The README or the changelog, for the extension's page in VS Code. That page shows pictures and follows links
 * only if they are on the web, and the project has no address there.
 */
export function forExtensionPage(markdown: string): string {
  return markdown.replace(PICTURE, WHERE_TO_LOOK).replace(LOCAL_LINK, "$1");
}
