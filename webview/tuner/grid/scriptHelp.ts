import { t } from "../../../l10n";
import { element, make } from "../../ui/elements";
import { scriptsFor, signature } from "../pattern/scripts";

/** Lists the scripts that a row's cells can call. */
export function showScriptHelp(rowName: string): void {
  element("scripts-row").textContent = rowName === "s_script" ? t`the row s_script` : t`cells`;
  element("scripts").replaceChildren(
    ...scriptsFor(rowName).flatMap((script) => [
      make("dt", {}, signature(script)),
      make("dd", {}, script.description),
    ]),
  );
}
