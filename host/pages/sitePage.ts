import { escapeUTF8 as escape } from "entities";
import type { SiteStart } from "../../protocol/site";

export interface SitePageOptions extends SiteStart {
  title: string;
  /** The address of the page's script. */
  script: string;
  /** These two are in the page, since a browser refuses them from a server that gives them the wrong type. */
  style: string;
  icon: string;
}

/** The `index.html` of an exported game. Its script adds the text, in the reader's language. */
export function sitePage({ title, script, style, icon, ...start }: SitePageOptions): string {
  return `<!doctype html>
<html>
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover" />
    <title>${escape(title)}</title>
    <link rel="icon" href="data:image/svg+xml,${encodeURIComponent(icon)}" />
    <link rel="preload" href="${start.worker.url}" as="fetch" crossorigin />
    <link rel="preload" href="${start.start.url}" as="fetch" crossorigin />
    <style>${style}</style>
  </head>
  <body data-state="loading">
    <main id="stage" tabindex="0" role="application" aria-label="${escape(title)}">
      <canvas id="picture" width="640" height="480"></canvas>
      <div id="messages" role="status">
        <p id="notice" hidden></p>
        <p id="focus-hint"></p>
        <p id="sound-hint" hidden></p>
        <div id="loading">
          <h1>${escape(title)}</h1>
          <progress id="loading-bar" aria-labelledby="loading-label"></progress>
          <span id="loading-label"><noscript>This game needs JavaScript.</noscript></span>
        </div>
      </div>
    </main>
    <div id="touch"></div>
    <nav id="buttons"></nav>
    <section id="ending" role="alert">
      <h2 id="ending-title"></h2>
      <pre id="failure"></pre>
      <p id="ending-advice"></p>
      <div id="ending-buttons"></div>
    </section>
    <script id="site" type="application/json">${JSON.stringify(start).replaceAll("<", "\\u003c")}</script>
    <script src="${script}"></script>
  </body>
</html>
`;
}
