// The language server's process. It takes the usual `--node-ipc` or `--stdio`.

import { createConnection } from "vscode-languageserver/node";
import { formatLua } from "../host/format/formatLua";
import { serve } from "./connection";
import { openDrive } from "./disk";

serve(createConnection(), openDrive, formatLua);
