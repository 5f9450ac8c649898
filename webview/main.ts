import { connectToPanel } from "./hosts/panel";
import { connectToServer } from "./hosts/server";
import { startPlayer } from "./player";

void startPlayer("acquireVsCodeApi" in window ? connectToPanel() : connectToServer());
