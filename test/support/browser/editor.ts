import { basename, join } from "node:path";
import { resolveCliArgsFromVSCodeExecutablePath } from "@vscode/test-electron";
import { _electron as electron, errors, type Locator, type Page } from "playwright-core";
import type { RunnerTestCase } from "vitest";
import { ROOT } from "../../../scripts/bundles";
import { installInCodeServer, launchChromium, startCodeServer } from "../../../scripts/editor/codeServer";
import { Profile } from "../../../scripts/editor/profile";
import { createVsix } from "../../../scripts/editor/vsix";
import { succeeds } from "../../../scripts/tools/commands";
import { ensureVsCode, type VsCode } from "../../../scripts/tools/vscode";
import { type Files, filesIn, writeFiles } from "../files";
import { PlayerPage } from "./playerPage";

const TIMEOUT_MS = 60_000;
const PROMPT_TIMEOUT_MS = 10_000;
const PROMPT_ATTEMPTS = 4;

interface EditorOptions {
  files: Files;
  settings?: Record<string, unknown>;
  keybindings?: object[];
  /** Leaves the workspace untrusted. */
  restricted?: boolean;
}

/** The folder of extensions from the first session of this process. Packing and installing take seconds. */
let installed: Files | undefined;

/** A real VS Code with the packaged extension installed, driven as a user would. */
export class Editor {
  private constructor(
    readonly page: Page,
    readonly workspace: string,
    readonly close: () => Promise<void>,
  ) {}

  static async open({ files, settings, keybindings, restricted }: EditorOptions) {
    const profile = new Profile(
      { "security.workspace.trust.startupPrompt": "never", ...settings },
      keybindings,
    );
    writeFiles(profile.workspace, files);
    const vscode = await ensureVsCode();
    if (installed) writeFiles(profile.extensions, installed);
    else installed = await install(vscode, profile);

    const flags = restricted ? [] : ["--disable-workspace-trust"];
    const { page, close } = await (vscode.kind === "desktop"
      ? openDesktop(vscode.executable, profile, flags)
      : openInBrowser(vscode.command, profile, flags));
    page.setDefaultTimeout(TIMEOUT_MS);
    await page.locator(".explorer-folders-view .monaco-list-row").first().waitFor();
    return new Editor(page, profile.workspace, () => close().finally(() => profile.remove()));
  }

  /** For `afterEach`: keeps a picture of the window as a failed test left it. */
  async captureFailure({ name, result }: RunnerTestCase) {
    if (result?.state !== "fail") return;
    const path = join(ROOT, ".cache", "failures", `${name.replace(/\W+/g, "-")}.png`);
    await this.page.screenshot({ path });
    console.error(
      `The window is shown in ${path}. Its text:\n${await this.page.locator("body").innerText()}`,
    );
  }

  /** The game panel's page. */
  get player() {
    const panel = this.page.frameLocator('iframe.webview.ready:not([src*="purpose=webviewView"])');
    return new PlayerPage(panel.frameLocator("#active-frame"));
  }

  /** One of the pages in the side bar, once it has loaded. */
  async sideView(name: string) {
    for (; ; await this.page.waitForTimeout(100)) {
      for (const frame of this.page.frames()) {
        const body = frame.locator(`body[data-view="${name}"]`);
        if (await body.count().catch(() => 0)) return body;
      }
    }
  }

  /** Picks a command from the palette by its full title. */
  async command(title: string) {
    await this.pick(`>${title}`, title);
  }

  /** Picks a command that asks for text, and answers it. */
  async answer(title: string, placeholder: string, text: string) {
    await this.command(title);
    await this.page.getByPlaceholder(placeholder).fill(text);
    await this.page.keyboard.press("Enter");
  }

  async goToLine(line: number) {
    await this.clickOnCode();
    await this.prompt(`:${line}`, this.page.locator(".quick-input-widget").getByText(`line ${line}`).first());
    await this.page.keyboard.press("Enter");
    await this.cursor.getByText(`Ln ${line},`).waitFor();
  }

  /** The status bar's account of where the cursor is. */
  get cursor() {
    return this.page.locator('[id="status.editor.selection"]');
  }

  /** The Explorer would not do: it drops a click on a folder while it is catching up with a change on disk. */
  async quickOpen(path: string) {
    await this.pick(path, basename(path));
  }

  /** Opens a file in a text editor. */
  async openFile(name: string) {
    await this.quickOpen(name);
    await this.page.locator(`.monaco-editor.focused[data-uri$="${name}"]`).waitFor();
  }

  /** A button in an editor's title bar, by the start of its label. */
  titleButton(label: string) {
    return this.page.locator(`.editor-actions .action-label[aria-label^="${label}"]`).first();
  }

  /** Puts the focus in the first text editor. */
  async clickOnCode() {
    // Playwright scrolls before it repeats a click. The editor would follow, and Playwright could not scroll it back.
    await this.page
      .locator(".editor-instance .editor-scrollable")
      .first()
      .click({ position: { x: 4, y: 4 }, scroll: "none" });
    await this.page.locator(".editor-group-container.active .monaco-editor.focused").waitFor();
  }

  private async pick(typed: string, text: string) {
    // A row is highlighted once the list has been filtered, and no longer moves.
    const row = this.page
      .locator(".quick-input-list .monaco-list-row:has(.highlight)", { hasText: text })
      .first();
    await this.prompt(typed, row);
    await row.click();
  }

  /**
   * Types into the palette until it offers something. VS Code may close it, by handing the focus to a webview late, and
   * it lists only what is known at that time. A user would try again. Nothing is chosen here, so nothing runs twice.
   */
  private async prompt(typed: string, offer: Locator) {
    const timeout = PROMPT_TIMEOUT_MS;
    for (let attempt = 1; ; attempt++) {
      await this.page.keyboard.press("F1");
      try {
        await this.page.locator(".quick-input-box input").fill(typed, { timeout });
        return await offer.waitFor({ timeout });
      } catch (error) {
        if (!(error instanceof errors.TimeoutError) || attempt === PROMPT_ATTEMPTS) throw error;
      }
    }
  }
}

async function install(vscode: VsCode, profile: Profile) {
  const vsix = join(profile.root, "extension.vsix");
  await createVsix(vsix);
  const isInstalled =
    vscode.kind === "desktop"
      ? installOnDesktop(vscode.executable, profile, vsix)
      : installInCodeServer(vscode.command, profile, vsix);
  if (!isInstalled) throw new Error(`VS Code could not install ${vsix}.`);
  return filesIn(profile.extensions);
}

function installOnDesktop(executable: string, profile: Profile, vsix: string) {
  const [cli, ...args] = resolveCliArgsFromVSCodeExecutablePath(executable, { reuseMachineInstall: true });
  return succeeds(cli, [...args, ...profile.args, "--install-extension", vsix]);
}

async function openInBrowser(command: string[], profile: Profile, flags: string[]) {
  const server = await startCodeServer(command, profile, flags);
  const browser = await launchChromium();
  const page = await browser.newPage({ viewport: { width: 1280, height: 760 } });
  const close = () => browser.close().finally(server.stop);
  try {
    await page.goto(`${server.url}?${new URLSearchParams({ folder: profile.workspace })}`, {
      timeout: 90_000,
    });
  } catch (error) {
    await close();
    throw error;
  }
  return { page, close };
}

async function openDesktop(executablePath: string, profile: Profile, flags: string[]) {
  const args = [
    profile.workspace,
    ...profile.args,
    ...flags,
    "--skip-welcome",
    "--no-sandbox",
    "--enable-unsafe-swiftshader",
  ];
  const app = await electron.launch({ executablePath, args });
  return { page: await app.firstWindow(), close: () => app.close() };
}
