import { t } from "../../../l10n";
import type { Failure } from "../../../protocol/player";
import { isForMissingAsset } from "../../../runtime/engine/assets";
import type { FallbackSettings, RunSettings } from "../../../runtime/engine/gameTypes";
import type { SourceLine, StackEntry } from "../../../runtime/lua/errors";
import { STAND_INS_FILE } from "../../../runtime/project/standIns";
import { element, make } from "../../common/elements";
import type { PlayerHost } from "../hosts/playerHost";

/** A button below an error, for a way to get past it. */
interface Offer {
  id: string;
  label: string;
  title: string;
  accept(): void;
}

/** Shows an error with its traceback, or with `undefined` takes it away. */
export function showFailure(failure: Failure | undefined, offers: readonly Offer[], host: PlayerHost): void {
  element("failure").hidden = !failure;
  if (!failure) return;
  const { message, stack, position, advice } = failure;
  element("failure-message").textContent = message;
  element("failure-advice").textContent = advice?.text ?? "";
  element("offers").replaceChildren(...offers.map(offerButton));

  const rows = stack.map((entry) => stackRow(entry, host));
  // A syntax error is in a file that never got to run.
  if (position && !stack.some(({ file, line }) => file === position.file && line === position.line)) {
    rows.unshift(make("li", {}, place(position, host)));
  }
  element("failure-stack").replaceChildren(...rows);
}

export function offersFor(
  { advice, message, stack }: Failure,
  settings: RunSettings,
  { isEditor, events }: PlayerHost,
  changeSettings: (changes: FallbackSettings) => void,
): Offer[] {
  const offers: Offer[] = [];
  if (isForMissingAsset(message)) {
    offers.push({
      id: "use-placeholders",
      label: t`Go on with placeholders`,
      title: t`Use a visible placeholder for each missing file`,
      accept: () => changeSettings({ missingAssets: "placeholder" }),
    });
  }
  if (advice?.isInOtherFlavour && isEditor) {
    offers.push({
      id: "choose-flavour",
      label: t`Choose the engine`,
      title: t`Which engine is this game for?`,
      accept: () => events.chooseFlavour(),
    });
  }
  const name = advice?.missingName;
  if (name !== undefined && isEditor) {
    offers.push({
      id: "go-without",
      label: t`Go on without it, and note that in ${STAND_INS_FILE}`,
      title: t`Make ${name} do nothing, here and on the command line. Delete its line from the file to undo that`,
      accept: () => events.goWithout(name),
    });
  } else if (name !== undefined) {
    offers.push({
      id: "go-without",
      label: t`Go on without it`,
      title: t`Make ${name} do nothing until this page is closed`,
      accept: () => changeSettings({ without: [...(settings.without ?? []), name] }),
    });
  }
  if (settings.practice && isEditor && offers.length === 0 && stack.length > 0) {
    offers.push({
      id: "set-up",
      label: t`Go through the menus, and use that run as the setup`,
      title: t`This run skipped the game's menus, which may set something that it needs`,
      accept: () => events.setUp(),
    });
  }
  return offers;
}

function offerButton({ id, label, title, accept }: Offer): HTMLElement {
  // The game gets the keys as soon as it goes on.
  const onmousedown = (event: MouseEvent): void => {
    event.preventDefault();
    element("stage").focus();
  };
  return make("button", { id, title, onmousedown, onclick: accept }, label);
}

function stackRow({ file, source, line, what }: StackEntry, host: PlayerHost): HTMLElement {
  const unlinked = line ? `${source}:${line}` : source;
  return make(
    "li",
    {},
    file !== undefined && line ? place({ file, line }, host) : unlinked,
    ` ${t`in ${what}`}`,
  );
}

function place(position: SourceLine, host: PlayerHost): HTMLElement {
  const text = `${position.file}:${position.line}`;
  return host.isEditor
    ? make("button", { onclick: () => host.events.open(position) }, text)
    : make("b", {}, text);
}
