import { escapeUTF8 as escape } from "entities";
import { language, t } from "../../l10n";
import type { ReplayVerdict } from "../../runtime/debug/replayVerdict";
import type { RecordedStage, ReplayFile } from "../../runtime/engine/replays/replayFile";

export interface ReplayView {
  file: ReplayFile;
  /** The file or folder that it is played with. */
  game?: string;
  verdict?: ReplayVerdict;
  /** Each with the address of a command. */
  buttons: { label: string; href: string }[];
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

/** What a replay holds. The page has no script. */
export function replayPage({ file, game, verdict, buttons }: ReplayView): string {
  const links = buttons.map(
    ({ label, href }) => `<a role="button" href="${escape(href)}">${escape(label)}</a>`,
  );
  const about = [file.userName, file.isCleared ? t`cleared the game` : "", t`format ${file.version}`];
  const where = game === undefined ? t`No THlib game was found for this replay.` : t`Plays in ${game}`;
  return page(`
    <h1>${escape(file.gameName)}</h1>
    <p class="detail">${escape(about.filter(Boolean).join(" · "))}</p>
    <nav>${links.join("")}</nav>
    <p class="detail">${escape(where)}</p>
    ${verdict ? `<p id="verdict" role="status" class="${verdict.summary.inSync ? "same" : "different"}">${escape(verdict.text)}</p>` : ""}
    ${file.stages.map((stage, i) => stageSection(stage, verdict?.differences.at(i))).join("")}`);
}

export function problemPage(message: string): string {
  return page(`<h1>${t`This file cannot be played`}</h1><p role="alert">${escape(message)}</p>`);
}

function stageSection(stage: RecordedStage, difference: string | null | undefined): string {
  const facts = definitions([
    [t`Player`, stage.player],
    [t`Score`, stage.hasScore ? stage.score.toLocaleString(language()) : t`not stored`],
    [t`Inputs`, stage.inputs.toLocaleString(language())],
    [t`Seed`, String(stage.seed)],
    [t`Date`, new Date(stage.date * 1000).toLocaleString(language())],
  ]);
  const variables = Object.keys(stage.variables)
    .sort()
    .map((name) => [name, JSON.stringify(stage.variables[name])] as const);
  const outcome = `<p class="${difference ? "different" : "same"}">${escape(difference ?? t`In sync`)}</p>`;
  return `<section>
    <h2>${escape(stage.name)}</h2>
    ${difference === undefined ? "" : outcome}
    ${facts}
    <details><summary>${t`lstg.var at the start`}</summary>${definitions(variables)}</details>
  </section>`;
}

function definitions(entries: readonly (readonly [string, string])[]): string {
  return `<dl>${entries.map(([term, text]) => `<dt>${escape(term)}</dt><dd>${escape(text)}</dd>`).join("")}</dl>`;
}

function page(body: string): string {
  return `<!doctype html>
<html lang="${language()}">
  <head>
    <meta charset="utf-8" />
    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'" />
    <style>${STYLE}</style>
  </head>
  <body data-view="replay">${body}</body>
</html>`;
}
