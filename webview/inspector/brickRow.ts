import { t } from "../../l10n";
import type { BrickReport } from "../../runtime/session/values/bricks";
import { make } from "../common/elements";

export function brickRow({ name, kind, fired, isOn, isSuspended, links }: BrickReport): HTMLElement {
  const state = isSuspended ? t`suspended` : fired ? t`fired` : isOn && t`on`;
  return make(
    "div",
    "block brick",
    make(
      "div",
      "level",
      name,
      make("span", "faint", kind),
      state && make("span", fired ? "changed" : "", state),
    ),
    links.length > 0 && make("div", "faint", `→ ${links.join(", ")}`),
  );
}
