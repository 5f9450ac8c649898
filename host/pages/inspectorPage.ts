import { language } from "../../l10n";
import type { ViewName } from "../../protocol/inspector";
import type { PageOptions } from "./page";

export function viewPage(
  name: ViewName,
  { bundles, policySource }: Pick<PageOptions, "bundles" | "policySource">,
): string {
  return `<!doctype html>
<html lang="${language()}">
  <head>
    <meta charset="utf-8" />
    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src ${policySource}; style-src ${policySource}" />
    <link rel="stylesheet" href="${bundles}/inspector.css" />
  </head>
  <body data-view="${name}">
    <script src="${bundles}/inspector.js"></script>
  </body>
</html>`;
}
