export interface PageOptions {
  /** The address of dist/, without a final slash. */
  bundles: string;
  /** The same, as a source in a content security policy. */
  policySource: string;
}

const icon = (path: string): string =>
  `<svg viewBox="0 0 16 16" aria-hidden="true"><path d="${path}"/></svg>`;
const RESTART_ICON = icon("M3.2 6A5.2 5.2 0 1 1 3 9.5M2.7 2.5V6.2H6.4");
const STOP_ICON = icon("M3.5 3.5h9v9h-9z");

/** The player's page, for either host. Nothing of the game is in it: that arrives later, as text. */
export function playerPage({ bundles, policySource }: PageOptions): string {
  const policy = [
    "default-src 'none'",
    // The worker inherits this policy, and compiles Lua to JavaScript. The page itself needs no eval.
    `script-src ${policySource} 'unsafe-eval'`,
    "worker-src blob:",
    `connect-src ${policySource}`,
    `style-src ${policySource}`,
    `img-src ${policySource}`,
  ].join("; ");

  return `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta http-equiv="Content-Security-Policy" content="${policy}" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <title>LuaSTG</title>
    <link rel="icon" href="${bundles}/icon.svg" />
    <link rel="stylesheet" href="${bundles}/player.css" />
  </head>
  <body data-state="loading" data-worker="${bundles}/worker.js">
    <main>
      <div id="stage" tabindex="0" role="application" aria-label="Game">
        <canvas id="picture" width="640" height="480" hidden></canvas>
        <p id="focus-hint">Click to play</p>
        <div id="loading" role="status" hidden>
          <span id="loading-label"></span>
          <progress id="loading-bar" aria-labelledby="loading-label"></progress>
        </div>
      </div>
      <section id="failure" role="alert" hidden>
        <p id="failure-message"></p>
        <ol id="failure-stack" aria-label="Traceback"></ol>
      </section>
    </main>
    <footer>
      <button id="restart" title="Restart" aria-label="Restart">${RESTART_ICON}</button>
      <button id="stop" title="Stop" aria-label="Stop">${STOP_ICON}</button>
      <span id="state" role="status">Loading</span>
      <span id="name"></span>
      <span id="figures" hidden>
        <span>frame <b id="frame"></b></span>
        <span><b id="objects"></b> objects</span>
        <span title="Steps a second"><b id="rate"></b> fps</span>
      </span>
    </footer>
    <script src="${bundles}/player.js"></script>
  </body>
</html>`;
}
