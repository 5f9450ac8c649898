// The language server's process. It takes the usual `--node-ipc` or `--stdio`.

import { createConnection } from "vscode-languageserver/node";
import { DiskFiles } from "../client/project/diskFiles";
import { serve } from "../server/connection";

serve(createConnection(), (root) => new DiskFiles(root));
