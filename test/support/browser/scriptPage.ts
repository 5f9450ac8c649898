import type { Browser, Page } from "playwright-core";
import { afterAll, beforeAll } from "vitest";
import { buildBundle } from "../../../scripts/bundles";
import { launchChromium } from "../../../scripts/editor/codeServer";

/** For the tests of one file: a browser, and a blank page in it that has run a script. */
export function useScriptPage(entryPoint: string) {
  const opened = {} as { browser: Browser; page: Page };
  beforeAll(async () => {
    const { outputFiles } = await buildBundle({ entryPoints: [entryPoint], write: false, sourcemap: false });
    opened.browser = await launchChromium();
    opened.page = await opened.browser.newPage();
    await opened.page.addScriptTag({ content: outputFiles[0].text });
  });
  afterAll(() => opened.browser.close());
  return opened;
}
