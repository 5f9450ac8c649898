import { setTranslation } from "../../l10n";
import { pageTranslation } from "../common/elements";
import { startComparisonPlayer } from "./compare/comparisonPlayer";
import { connectToPanel } from "./hosts/panel";
import { connectToServer } from "./hosts/server";
import { startPlayer } from "./player";

setTranslation(pageTranslation());
const start = document.body.matches(".comparison") ? startComparisonPlayer : startPlayer;
void start("acquireVsCodeApi" in window ? connectToPanel() : connectToServer());
