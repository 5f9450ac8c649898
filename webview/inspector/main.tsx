import { render } from "preact";
import { setTranslation } from "../../l10n";
import type { ViewName } from "../../protocol/inspector";
import { element, pageTranslation } from "../common/elements";
import { followState } from "./host";
import { ObjectView } from "./objectView";
import { ProfileView } from "./profileView";
import { ResourcesView } from "./resourcesView";

const VIEWS = { inspector: ObjectView, resources: ResourcesView, profile: ProfileView };

setTranslation(pageTranslation());
const View = VIEWS[document.body.dataset.view as ViewName];
followState((state) => render(<View state={state} />, element("view")));
