import { setTranslation } from "../../l10n";
import { pageTranslation } from "../common/elements";
import { connectToPanel } from "./hosts/panel";
import { connectToServer } from "./hosts/server";
import { startPlayer } from "./player";

setTranslation(pageTranslation());
void startPlayer("acquireVsCodeApi" in window ? connectToPanel() : connectToServer());
