import type { Table } from '@tiny-tables/sdk';
import { type Browser, chromium, type Page } from 'playwright-core';
import { findProgram } from './programs.js';

export const NO_BROWSER = 'Chromium is not installed';
const LAPTOP = { width: 1366, height: 768 };

export async function launchBrowser(): Promise<Browser | undefined> {
  const executablePath = findProgram([process.env.CHROMIUM, 'chromium-headless-shell', 'chromium']);
  const args = ['--enable-unsafe-swiftshader', '--no-proxy-server'];
  return executablePath ? chromium.launch({ executablePath, args }) : undefined;
}

/** A graphics card fills pixels in no time, and without one they would slow every frame. */
function skipPixels(): void {
  WebGL2RenderingContext.prototype.drawElements = () => undefined;
}

/** Run in the page: whether it has acted out that move. */
export function hasShown(version: number): boolean {
  return Number(document.querySelector<HTMLElement>('[data-shown]')?.dataset.shown) >= version;
}

/** A laptop's page of a game under way, in the seat of an SDK client. */
export async function openTable(browser: Browser, url: string, table: Table): Promise<Page> {
  const page = await browser.newPage({ viewport: LAPTOP });
  await page.addInitScript(skipPixels);
  await page.goto(`${url}/t/${table.code}#token=${table.token}`);
  await page.waitForFunction(hasShown, table.version);
  return page;
}
