import which from "which";

export const CHROMIUM_ADVICE = "Install Chromium, Chrome or Edge, or set LUASTG_BROWSER to the path of one.";

/** WebGL in software, which draws the same everywhere, and no network beyond this machine. */
export const CHROMIUM_FLAGS = [
  "--disable-gpu",
  "--enable-unsafe-swiftshader",
  "--disable-dev-shm-usage",
  "--no-first-run",
  "--disable-quic",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
];

export function findChromium(): string | undefined {
  const { LUASTG_BROWSER, ProgramFiles, LOCALAPPDATA, "ProgramFiles(x86)": programFiles32 } = process.env;
  if (LUASTG_BROWSER) return findProgram(LUASTG_BROWSER);
  const onMacOs = ["Chromium", "Google Chrome", "Microsoft Edge"].map(
    (name) => `/Applications/${name}.app/Contents/MacOS/${name}`,
  );
  const onWindows = [ProgramFiles, programFiles32, LOCALAPPDATA].flatMap((folder) =>
    folder
      ? [`${folder}/Google/Chrome/Application/chrome`, `${folder}/Microsoft/Edge/Application/msedge`]
      : [],
  );
  return findProgram(
    // With no window round each page, it opens one in about a third of the time.
    // The launcher on the PATH stays as its parent, so ending that would leave the browser running.
    "/usr/lib/chromium/chromium-headless-shell",
    "chromium",
    "google-chrome",
    "chromium-browser",
    "microsoft-edge",
    ...onMacOs,
    ...onWindows,
  );
}

/** The first of these that exists. Each is a full path, or a name to look for on the PATH. */
export function findProgram(...candidates: string[]): string | undefined {
  return candidates.flatMap((name) => which.sync(name, { nothrow: true }) ?? []).at(0);
}
