import { setTranslation } from "../../l10n";
import { pageTranslation } from "../common/elements";
import type { ViewName } from "../../protocol/inspector";
import { Host, type View } from "./host";
import { InspectorView } from "./inspectorView";
import { ProfileView } from "./profileView";
import { ResourcesView } from "./resourcesView";

const VIEW_CLASSES: Record<ViewName, new (host: Host) => View> = {
  inspector: InspectorView,
  resources: ResourcesView,
  profile: ProfileView,
};

setTranslation(pageTranslation());
const host = new Host();
host.start(new VIEW_CLASSES[document.body.dataset.view as ViewName](host));
