// The language server's process. It takes the usual `--node-ipc` or `--stdio`.

import { createConnection } from "vscode-languageserver/node";
import { openDrive } from "../host/project/folderAccess";
import { serve } from "./connection";

serve(createConnection(), openDrive);
