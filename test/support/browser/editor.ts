import { join } from "node:path";
import { resolveCliArgsFromVSCodeExecutablePath } from "@vscode/test-electron";
import { _electron as electron, type Page } from "playwright-core";
import { launchChromium, startCodeServer } from "../../../scripts/editor/codeServer";
import { Profile } from "../../../scripts/editor/profile";
import { createVsix } from "../../../scripts/editor/vsix";
import { succeeds } from "../../../scripts/tools/commands";
import { ensureVsCode } from "../../../scripts/tools/vscode";
import { type Files, writeFiles } from "../files";
import { PlayerPage } from "./playerPage";

const TIMEOUT_MS = 60_000;

interface EditorOptions {
  files: Files;
  settings?: Record<string, unknown>;
  /** Leaves the workspace untrusted. */
  restricted?: boolean;
}

/** A real VS Code with the packaged extension installed, driven as a user would. */
export class Editor {
  private constructor(
    readonly page: Page,
    readonly workspace: string,
    readonly close: () => Promise<void>,
  ) {}

  static async open({ files, settings, restricted }: EditorOptions) {
    const profile = new Profile({ "security.workspace.trust.startupPrompt": "never", ...settings });
    writeFiles(profile.workspace, files);
    const vsix = join(profile.root, "extension.vsix");
    await createVsix(vsix);

    const vscode = await ensureVsCode();
    const flags = restricted ? [] : ["--disable-workspace-trust"];
    const { page, close } = await (vscode.kind === "desktop"
      ? openDesktop(vscode.executable, profile, vsix, flags)
      : openInBrowser(vscode.command, profile, vsix, flags));
    page.setDefaultTimeout(TIMEOUT_MS);
    await page.locator(".explorer-folders-view .monaco-list-row").first().waitFor();
    return new Editor(page, profile.workspace, () => close().finally(() => profile.remove()));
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
    await untilUndisturbed(async (timeout) => {
      await this.command(title);
      await this.page.getByPlaceholder(placeholder).fill(text, { timeout });
    });
    await this.page.keyboard.press("Enter");
  }

  async goToLine(line: number) {
    await untilUndisturbed(async (timeout) => {
      await this.clickOnCode();
      await this.page.keyboard.press("Control+G");
      await this.page.locator(".quick-input-box input").fill(`:${line}`, { timeout });
      await this.page.keyboard.press("Enter");
      await this.cursor.getByText(`Ln ${line},`).waitFor({ timeout });
    });
  }

  /** The status bar's account of where the cursor is. */
  get cursor() {
    return this.page.locator('[id="status.editor.selection"]');
  }

  async openFile(name: string) {
    await this.pick(name, name);
    await this.page.locator(`.monaco-editor.focused[data-uri$="${name}"]`).waitFor();
  }

  /** A button in an editor's title bar, by the start of its label. */
  titleButton(label: string) {
    return this.page.locator(`.editor-actions .action-label[aria-label^="${label}"]`).first();
  }

  /** Puts the focus in the first text editor. */
  async clickOnCode() {
    await this.page
      .locator(".editor-instance .view-lines")
      .first()
      .click({ position: { x: 4, y: 4 } });
    await this.page.locator(".editor-group-container.active .monaco-editor.focused").waitFor();
  }

  /** The palette lists only what is known as it is typed into. */
  private async pick(typed: string, text: string) {
    // A row is highlighted once the list has been filtered, and no longer moves.
    const row = this.page
      .locator(".quick-input-list .monaco-list-row:has(.highlight)", { hasText: text })
      .first();
    await untilUndisturbed(async (timeout) => {
      await this.page.keyboard.press("F1");
      await this.page.locator(".quick-input-box input").fill(typed, { timeout });
      await row.click({ timeout });
    });
  }
}

/** VS Code hands the focus to a webview late, and a prompt that has opened meanwhile closes. A user opens it again. */
async function untilUndisturbed(attempt: (timeout: number) => Promise<void>) {
  for (const deadline = Date.now() + TIMEOUT_MS; ;) {
    try {
      return await attempt(10_000);
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

async function openInBrowser(command: string[], profile: Profile, vsix: string, flags: string[]) {
  const server = await startCodeServer(command, profile, { vsix, flags });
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

async function openDesktop(executablePath: string, profile: Profile, vsix: string, flags: string[]) {
  const [cli, ...cliArgs] = resolveCliArgsFromVSCodeExecutablePath(executablePath, {
    reuseMachineInstall: true,
  });
  if (!succeeds(cli, [...cliArgs, ...profile.args, "--install-extension", vsix])) {
    throw new Error(`VS Code could not install ${vsix}.`);
  }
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
