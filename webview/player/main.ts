import { setLanguage } from "../../l10n";
import { connectToPanel } from "./hosts/panel";
import { connectToServer } from "./hosts/server";
import { startPlayer } from "./player";

setLanguage(document.documentElement.lang);
void startPlayer("acquireVsCodeApi" in window ? connectToPanel() : connectToServer());
