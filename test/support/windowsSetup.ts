// Runs before each test file on Windows, which makes a link to a file only in Developer Mode. Wine 8 makes no
// links at all. A test that is refused a link is reported as skipped, with the reason.

import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { Socket } from "node:net";
import { beforeEach } from "vitest";

const REFUSALS = ["EPERM", "ENOTSUP"];

// Wine 8 lacks an option of TCP keep-alive, and so fails each connection of `fetch`, which asks for it.
if (process.env.WINEPREFIX) {
  Socket.prototype.setKeepAlive = function () {
    return this;
  };
}

beforeEach(({ skip }) => {
  const { symlinkSync } = fs;
  fs.symlinkSync = (target, path, type) => {
    try {
      symlinkSync(target, path, type);
    } catch (error) {
      if (!REFUSALS.includes(error.code)) throw error;
    }
    // Wine reports success for a link to a file.
    skip(
      !fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink(),
      "this system cannot make the link",
    );
  };
  syncBuiltinESMExports();
  return () => {
    fs.symlinkSync = symlinkSync;
    syncBuiltinESMExports();
  };
});
