import { language, t } from "../../l10n";
import { contentPolicy, type PageOptions } from "../page";

/** The tuner's page. Nothing of the pattern is in it: that arrives later, as text. */
export function tunerPage({ bundles, policySource, engine }: PageOptions): string {
  return `<!doctype html>
<html lang="${language()}">
  <head>
    <meta charset="utf-8" />
    <meta http-equiv="Content-Security-Policy" content="${contentPolicy(policySource, engine)}" />
    <title>${t`Pattern tuner`}</title>
    <link rel="stylesheet" href="${bundles}/tuner.css" />
  </head>
  <body data-worker="${bundles}/tunerWorker.js" data-engine="${engine}">
    <section id="invalid" role="alert" hidden>
      <h1>${t`This file cannot be tuned`}</h1>
      <p id="invalid-message"></p>
      <button id="open-as-text" class="action">${t`Open as Text`}</button>
    </section>
    <section id="empty" hidden>
      <h1>${t`Start from a preset`}</h1>
      <div id="starters"></div>
    </section>
    <main id="tuner" hidden>
      <section id="matrix" aria-label="${t`Matrix`}">
        <header>
          <select id="presets" aria-label="${t`Replace with a preset`}"></select>
          <button id="export" class="action">${t`Export as Lua`}</button>
        </header>
        <div id="grid"></div>
        <div id="adders">
          <select id="add-row" aria-label="${t`Add a row`}"></select>
          <button id="add-column" class="action">${t`Add Column`}</button>
        </div>
        <p id="problem" role="alert" hidden></p>
        <p class="advice">
          ${t`Each column is a loop, outermost first. A number in a cell is added at each repeat.`}
          ${t`Drag a number sideways, or press Up and Down; hold Shift for finer steps.`}
        </p>
        <details>
          <summary>${t`Scripts for ${'<b id="scripts-row"></b>'}`}</summary>
          <dl id="scripts"></dl>
        </details>
      </section>
      <section id="preview" aria-label="${t`Preview`}">
        <div id="stage">
          <div id="field">
            <canvas id="picture"></canvas>
            <button id="master" class="handle" title="${t`Drag the master`}" aria-label="${t`Master`}"></button>
            <button id="player" class="handle" title="${t`Drag the player`}" aria-label="${t`Player`}"></button>
            <p id="preview-error" role="alert" hidden></p>
          </div>
        </div>
        <footer>
          <button id="play" class="action"></button>
          <input id="seek" type="range" min="0" aria-label="${t`Frame`}" />
          <output id="frame"></output> /
          <input id="frames" size="4" title="${t`The length of the preview, in frames`}" aria-label="${t`Length`}" />
          <output id="bullets"></output>
        </footer>
      </section>
    </main>
    <script src="${bundles}/tuner.js"></script>
  </body>
</html>`;
}
