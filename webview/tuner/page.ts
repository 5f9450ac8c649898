import { contentPolicy, type PageOptions } from "../page";

/** The tuner's page. Nothing of the pattern is in it: that arrives later, as text. */
export function tunerPage({ bundles, policySource, engine }: PageOptions): string {
  return `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta http-equiv="Content-Security-Policy" content="${contentPolicy(policySource, engine)}" />
    <title>Pattern tuner</title>
    <link rel="stylesheet" href="${bundles}/tuner.css" />
  </head>
  <body data-worker="${bundles}/tunerWorker.js" data-engine="${engine}">
    <section id="invalid" role="alert" hidden>
      <h1>This file cannot be tuned</h1>
      <p id="invalid-message"></p>
      <button id="open-as-text" class="action">Open as Text</button>
    </section>
    <section id="empty" hidden>
      <h1>Start from a preset</h1>
      <div id="starters"></div>
    </section>
    <main id="tuner" hidden>
      <section id="matrix" aria-label="Matrix">
        <header>
          <select id="presets" aria-label="Replace with a preset"></select>
          <button id="export" class="action">Export as Lua</button>
        </header>
        <div id="grid"></div>
        <div id="adders">
          <select id="add-row" aria-label="Add a row"></select>
          <button id="add-column" class="action">Add Column</button>
        </div>
        <p id="problem" role="alert" hidden></p>
        <p class="advice">
          Each column is a loop, outermost first. A number in a cell is added at each repeat.
          Drag a number sideways, or press Up and Down; hold Shift for finer steps.
        </p>
        <details>
          <summary>Scripts for <b id="scripts-row"></b></summary>
          <dl id="scripts"></dl>
        </details>
      </section>
      <section id="preview" aria-label="Preview">
        <div id="stage">
          <div id="field">
            <canvas id="picture"></canvas>
            <button id="master" class="handle" title="Drag the master" aria-label="Master"></button>
            <button id="player" class="handle" title="Drag the player" aria-label="Player"></button>
            <p id="preview-error" role="alert" hidden></p>
          </div>
        </div>
        <footer>
          <button id="play" class="action"></button>
          <input id="seek" type="range" min="0" aria-label="Frame" />
          <output id="frame"></output> /
          <input id="frames" size="4" title="The length of the preview, in frames" aria-label="Length" />
          <output id="bullets"></output>
        </footer>
      </section>
    </main>
    <script src="${bundles}/tuner.js"></script>
  </body>
</html>`;
}
