import { escapeUTF8 as escape } from "entities";
import { htmlPage } from "../../host/pages/page";
import { t } from "../../l10n";

/** What a file holds. All but `html` is plain text. */
export interface Description {
  title: string;
  subtitle: string;
  /** Which game it plays in, or that there is none. */
  where: string;
  hasGame: boolean;
  html: string;
}

const STYLE = `
  body { padding: 8px 20px 20px; line-height: 1.5; overflow-wrap: anywhere; }
  h1 { margin-bottom: 0; font-size: 1.6em; font-weight: 400; }
  h2 { margin: 0; font-size: 1.1em; }
  p { margin: 6px 0; }
  nav { display: flex; flex-wrap: wrap; gap: 6px; margin-top: 12px; }
  nav a, nav a:hover { padding: 3px 12px; border-radius: 2px; text-decoration: none;
    border: 1px solid var(--vscode-button-border, transparent);
    color: var(--vscode-button-secondaryForeground); background: var(--vscode-button-secondaryBackground); }
  nav a:first-child { color: var(--vscode-button-foreground); background: var(--vscode-button-background); }
  section { margin-top: 14px; padding-top: 10px; border-top: 1px solid var(--vscode-panel-border); }
  dl { display: grid; grid-template-columns: fit-content(50%) 1fr; gap: 0 16px; margin: 6px 0; }
  dd { margin: 0; }
  dt, .detail { color: var(--vscode-descriptionForeground); }
  summary { cursor: pointer; }
  details dl { font-family: var(--vscode-editor-font-family); }
  .same, .different { padding-left: 8px; border-left: 3px solid var(--vscode-testing-iconPassed); }
  .different { border-color: var(--vscode-testing-iconFailed); }
  #verdict { margin-top: 14px; font-weight: 600; }`;

/** @param buttons labels by command, each of which is given the path */
export function playablePage(
  { title, subtitle, where, html }: Description,
  path: string,
  buttons: Record<string, string>,
): string {
  const query = encodeURIComponent(JSON.stringify([path]));
  const links = Object.entries(buttons).map(
    ([command, label]) =>
      `<a role="button" href="${escape(`command:${command}?${query}`)}">${escape(label)}</a>`,
  );
  return page(`
    <h1>${escape(title)}</h1>
    <p class="detail">${escape(subtitle)}</p>
    <nav>${links.join("")}</nav>
    <p class="detail">${escape(where)}</p>
    ${html}`);
}

export function definitions(entries: readonly (readonly [string, string])[]): string {
  return `<dl>${entries.map(([term, text]) => `<dt>${escape(term)}</dt><dd>${escape(text)}</dd>`).join("")}</dl>`;
}

function page(body: string): string {
  const head = `<style>${STYLE}</style>`;
  return htmlPage({ policy: ["style-src 'unsafe-inline'"], head, attributes: 'data-view="replay"', body });
}

export function problemPage(message: string): string {
  return page(`<h1>${t`This file cannot be played`}</h1><p role="alert">${escape(message)}</p>`);
}
