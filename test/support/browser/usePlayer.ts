import type { Browser, Page } from "playwright-core";
import { afterAll, beforeAll, onTestFinished } from "vitest";
import { launchChromium } from "../../../scripts/editor/codeServer";
import type { Files } from "../files";
import { temporaryFolder } from "../temporaryFolder";
import { lstgPlay } from "./lstgPlay";
import { PlayerPage } from "./playerPage";
import { TEST_GAME } from "./testGame";

/** For the tests of one file: gives a function that opens the test game, with some changes, in `lstg play`. */
export function usePlayer() {
  let browser: Browser;
  beforeAll(async () => void (browser = await launchChromium()));
  afterAll(() => browser.close());

  return async (changes: Files = {}, prepare?: (page: Page, folder: string) => Promise<unknown>) => {
    const folder = temporaryFolder({ ...TEST_GAME, ...changes });
    const server = await lstgPlay(folder);
    const page = await browser.newPage({ viewport: { width: 700, height: 400 } });
    onTestFinished(() => page.close());
    await prepare?.(page, folder);
    await page.goto(server.url);
    return { folder, server, page, player: new PlayerPage(page) };
  };
}
