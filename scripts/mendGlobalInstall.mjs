// Makes `npm install --global git+URL` work. It is plain JavaScript, since it runs before anything is installed.
//
// npm builds a git dependency by running `npm install` in a temporary clone. That inherits `--global`, so instead of
// installing the build tools it puts a link to the clone where the package is about to be unpacked.
import { execSync } from "node:child_process";
import { existsSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { join } from "node:path";
import { env } from "node:process";

const isInTemporaryClone = env._PACOTE_NO_PREPARE_ !== undefined;
const isGlobal = env.npm_config_global === "true" || env.npm_config_location === "global";

if (isInTemporaryClone && isGlobal) {
  const link = join(execSync("npm root --global", { encoding: "utf8" }).trim(), env.npm_package_name);
  if (existsSync(link) && realpathSync(link) === realpathSync(".")) {
    unlinkSync(link);
    mkdirSync(link);
  }
  execSync("npm ci --global=false --location=project --include=dev --ignore-scripts --no-audit --no-fund", {
    stdio: "inherit",
  });
}
