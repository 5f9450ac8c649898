import { t, translation } from "../../l10n";
import { ALL_CONTROLS, type ControlButton } from "../../protocol/controls";
import type { ViewName } from "../../protocol/inspector";
import { type Layer, LAYERS } from "../../protocol/overlayLayers";
import type { ScriptEngineName } from "../../runtime/lua/scriptEngine";

export interface PageOptions {
  /** The address of dist/, without a final slash. */
  bundles: string;
  /** The same, as a source in a content security policy. */
  policySource: string;
  /** The page can run no other, as only the compiled one gets `eval`. */
  engine: ScriptEngineName;
}

type Addresses = Omit<PageOptions, "engine">;

/** All are markup, in which a game's text must be escaped. */
interface PageParts {
  /** What its content security policy allows. */
  policy: string[];
  head?: string;
  /** Those of the body. */
  attributes?: string;
  body: string;
}

const icon = (path: string): string =>
  `<svg viewBox="0 0 16 16" aria-hidden="true"><path d="${path}"/></svg>`;
const RESTART_ICON = icon("M3.2 6A5.2 5.2 0 1 1 3 9.5M2.7 2.5V6.2H6.4");
const DODGE_ICON = icon("M3 14c0-5 5-2 5-6s5-1 5-6M3.5 5.5h.01M7 2.5h.01M12.5 10.5h.01M9 13.5h.01");
const STOP_ICON = icon("M3.5 3.5h9v9h-9z");

/** The player's page, for either host. Nothing of the game is in it: that arrives later, as text. */
export function playerPage({
  bundles,
  policySource,
  engine,
  isComparison,
}: PageOptions & { isComparison?: boolean }): string {
  return scriptedPage("player", bundles, {
    policy: gamePolicy(policySource, engine),
    head: `<meta name="viewport" content="width=device-width, initial-scale=1" />
    <title>LuaSTG</title>
    <link rel="icon" href="${bundles}/icon.svg" />`,
    attributes: `${isComparison ? 'class="comparison" ' : ""}data-state="loading" data-worker="${bundles}/worker.js"`,
    body: `
    <main>
      <div id="stage" tabindex="0" role="application" aria-label="${t`Game`}">
        <canvas id="picture" width="640" height="480" hidden></canvas>
        <canvas id="overlay"></canvas>
        <div id="name-tag" role="tooltip" hidden></div>
        <p id="focus-hint">${t`Click to play`}</p>
        <p id="sound-hint" role="status" hidden>${t`Click or press a key for sound`}</p>
        <div id="loading" role="status" hidden>
          <span id="loading-label"></span>
          <progress id="loading-bar" aria-labelledby="loading-label"></progress>
          ${controlButtons("inProgress")}
        </div>
        ${controlButtons("overGame")}
      </div>
      <section id="failure" role="alert" hidden>
        <p id="failure-message"></p>
        <p id="failure-advice"></p>
        <div id="offers"></div>
        <ol id="failure-stack" aria-label="${t`Traceback`}"></ol>
      </section>
    </main>
    <nav id="timeline" aria-label="${t`Timeline`}" inert>
      ${controlButtons("beforeTrack")}
      <div id="track">
        <canvas id="plot"></canvas>
        <input id="scrubber" type="range" min="1" max="1" aria-label="${t`Frame`}" />
        <div id="loop-start" role="slider" tabindex="0" aria-label="${t`Start of the loop`}" hidden></div>
        <div id="loop-end" role="slider" tabindex="0" aria-label="${t`End of the loop`}" hidden></div>
        <div id="bookmarks" role="group" aria-label="${t`Bookmarks`}"></div>
      </div>
      <input id="frame-field" inputmode="numeric" autocomplete="off" title="${t`Go to a frame`}" aria-label="${t`Go to frame`}" />
      <select id="speed" title="${t`Speed (Alt+- and Alt+=)`}" aria-label="${t`Speed`}"></select>
      ${controlButtons("afterTrack")}
      <button id="toggle-dodge" title="${t`Can it be dodged?`}" aria-label="${t`Can it be dodged?`}" aria-expanded="false">${DODGE_ICON}</button>
    </nav>
    <footer>
      <button id="restart" title="${t`Restart`}" aria-label="${t`Restart`}">${RESTART_ICON}</button>
      <button id="stop" title="${t`Stop`}" aria-label="${t`Stop`}">${STOP_ICON}</button>
      <span id="state" role="status">${t`Loading`}</span>
      <span id="details">
        <span id="name"></span>
        <span id="engine" title="${engineHint(engine)}">${engine}</span>
        <span id="figures" hidden>
          <span>${t`frame ${'<b id="frame"></b>'}`}</span>
          <span id="objects"></span>
          <span title="${t`Steps a second`}"><b id="rate"></b> fps</span>
        </span>
      </span>
      <span id="layers" role="group" aria-label="${t`Overlays`}">${Object.entries(LAYERS).map(layerButton).join("")}</span>
    </footer>`,
  });
}

function engineHint(engine: ScriptEngineName): string {
  return engine === "compiled"
    ? t`Script engine: Lua is compiled to JavaScript`
    : t`Script engine: Lua is interpreted, as it always is in Restricted Mode. This is slower, and has no breakpoints`;
}

/** Those that show their label are hidden until they apply. */
function controlButtons(place: ControlButton["place"]): string {
  const markup = ({ id, label, hint = label, icons }: ControlButton): string =>
    icons
      ? `<button id="${id}" title="${hint()}" aria-label="${label()}">${icons.map(icon).join("")}</button>`
      : `<button id="${id}" title="${hint()}" hidden>${label()}</button>`;
  return ALL_CONTROLS.map(([, { button }]) => (button?.place === place ? markup(button) : "")).join("");
}

function layerButton([name, layer]: [string, (typeof LAYERS)[Layer]]): string {
  return `<button id="layer-${name}" title="${layer.title()}" aria-label="${layer.title()}">${icon(layer.icon)}</button>`;
}

function gamePolicy(policySource: string, engine: ScriptEngineName): string[] {
  return [
    // The worker inherits this policy, and may compile Lua to JavaScript. The page itself needs no eval.
    // WebAssembly is for Dear ImGui, and a game has no way to supply its own.
    `script-src ${policySource} ${engine === "compiled" ? "'unsafe-eval'" : "'wasm-unsafe-eval'"}`,
    "worker-src blob:",
    `connect-src ${policySource}`,
    `style-src ${policySource}`,
    `img-src ${policySource}`,
  ];
}

/** The tree of an Editor Sharp file, or the gallery of bullets. What it shows arrives later, as text. */
export function simplePage(name: "sharp" | "gallery", { bundles, policySource }: Addresses): string {
  return scriptedPage(name, bundles, {
    policy: [...viewPolicy(policySource), "img-src data:"],
    head: codicons(bundles),
    body: '<div id="page"></div>',
  });
}

export function viewPage(name: ViewName, { bundles, policySource }: Addresses): string {
  return scriptedPage("inspector", bundles, {
    policy: viewPolicy(policySource),
    head: codicons(bundles),
    attributes: `data-view="${name}"`,
    body: '<div id="view"></div>',
  });
}

/** The sprite sheet's page. Its texture arrives later, as bytes. */
export function sheetPage({ bundles, policySource }: Addresses): string {
  return scriptedPage("sheet", bundles, {
    policy: [...viewPolicy(policySource), "img-src blob:"],
    attributes: 'data-view="sheet"',
    body: '<div id="page"></div>',
  });
}

/** The tuner's page. Nothing of the pattern is in it: that arrives later, as text. */
export function tunerPage({ bundles, policySource, engine }: PageOptions): string {
  return scriptedPage("tuner", bundles, {
    policy: [...gamePolicy(policySource, engine), `font-src ${policySource}`],
    head: `<title>${t`Pattern tuner`}</title>${codicons(bundles)}`,
    attributes: `data-worker="${bundles}/tunerWorker.js" data-engine="${engine}"`,
    body: '<div id="tuner"></div>',
  });
}

function viewPolicy(policySource: string): string[] {
  return ["script-src", "style-src", "font-src"].map((directive) => `${directive} ${policySource}`);
}

function codicons(bundles: string): string {
  return `<link rel="stylesheet" href="${bundles}/codicon.css" id="vscode-codicon-stylesheet" />`;
}

/** A page with the style sheet and the script of a bundle, and with the messages for that script. */
function scriptedPage(bundle: string, bundles: string, { head = "", body, ...parts }: PageParts): string {
  // No `<` is left that could end the element.
  const messages = JSON.stringify(translation()).replaceAll("<", "\\u003c");
  return htmlPage({
    ...parts,
    head: `<link rel="stylesheet" href="${bundles}/${bundle}.css" />${head}`,
    body: `${body}
    <script id="translation" type="application/json">${messages}</script>
    <script src="${bundles}/${bundle}.js"></script>`,
  });
}

export function htmlPage({ policy, head = "", attributes = "", body }: PageParts): string {
  return `<!doctype html>
<html lang="${translation().locale}">
  <head>
    <meta charset="utf-8" />
    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; ${policy.join("; ")}" />
    ${head}
  </head>
  <body ${attributes}>${body}</body>
</html>`;
}
