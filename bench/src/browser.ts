import { type Browser, chromium } from 'playwright-core';
import { findProgram } from './programs.js';

export const NO_BROWSER = 'Chromium is not installed';

export async function launchBrowser(): Promise<Browser | undefined> {
  const executablePath = findProgram([process.env.CHROMIUM, 'chromium-headless-shell', 'chromium']);
  const args = ['--enable-unsafe-swiftshader', '--no-proxy-server'];
  return executablePath ? chromium.launch({ executablePath, args }) : undefined;
}
