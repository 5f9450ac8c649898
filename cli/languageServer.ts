// The language server's process. It takes the usual `--node-ipc` or `--stdio`.

import { createConnection } from "vscode-languageserver/node";
import { openDrive } from "../client/project/folderAccess";
import { serve } from "../server/connection";

serve(createConnection(), openDrive);
