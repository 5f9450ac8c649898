import { language, t } from "../../l10n";
import { contentPolicy, type PageOptions } from "./page";

/** The tuner's page. Nothing of the pattern is in it: that arrives later, as text. */
export function tunerPage({ bundles, policySource, engine }: PageOptions): string {
  return `<!doctype html>
<html lang="${language()}">
  <head>
    <meta charset="utf-8" />
    <meta http-equiv="Content-Security-Policy" content="${contentPolicy(policySource, engine)}; font-src ${policySource}" />
    <title>${t`Pattern tuner`}</title>
    <link rel="stylesheet" href="${bundles}/tuner.css" />
    <link rel="stylesheet" href="${bundles}/codicon.css" id="vscode-codicon-stylesheet" />
  </head>
  <body data-worker="${bundles}/tunerWorker.js" data-engine="${engine}">
    <div id="tuner"></div>
    <script src="${bundles}/tuner.js"></script>
  </body>
</html>`;
}
