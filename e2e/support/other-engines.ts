import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { createServer } from 'node:net';
import { expect } from '@playwright/test';
import puppeteer from 'puppeteer-core';

// Playwright cannot drive stock Firefox or WebKit, so each has a small driver here with the same interface.

export async function startFirefox() {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: '/usr/bin/firefox-esr',
    timeout: 120_000,
    // The tests reach only the site, by IP address, so DNS is turned off.
    extraPrefsFirefox: { 'network.dns.disabled': true },
  });
  const page = await browser.newPage();
  return {
    resize: (width, height) => page.setViewport({ width, height }),
    open: (url) => page.goto(url),
    run: (expression) => page.evaluate(expression),
    click: (selector) => page.click(selector),
    type: (selector, text) => page.type(selector, text),
    attach: async (selector, path) => (await page.$(selector)).uploadFile(path),
    screenshot: (path) => page.screenshot({ path }),
    stop: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** WebKitGTK, over the WebDriver protocol. */
export async function startWebKit() {
  const port = await freePort();
  const driver = spawn('xvfb-run', ['-a', '-s', '-screen 0 1600x1200x24', 'WebKitWebDriver', `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
    env: { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: '1', NO_AT_BRIDGE: '1' },
  });
  const exited = once(driver, 'exit');
  let base = `http://127.0.0.1:${port}`;
  async function command(path, body?, method = body ? 'POST' : 'GET') {
    const response = await fetch(base + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${JSON.stringify(value)}`);
    return value;
  }
  const end = () => {
    process.kill(-driver.pid);
    return exited;
  };
  try {
    await expect(() => command('/status')).toPass({ timeout: 60_000 });
    base += `/session/${(await command('/session', { capabilities: {} })).sessionId}`;
  } catch (error) {
    await end();
    throw error;
  }

  const find = async (value) =>
    `/element/${Object.values(await command('/element', { using: 'css selector', value }))[0]}`;
  const type = async (selector, text) => command(`${await find(selector)}/value`, { text });
  return {
    resize: (width, height) => command('/window/rect', { width, height }),
    open: (url) => command('/url', { url }),
    run: (expression) => command('/execute/sync', { script: `return ${expression}`, args: [] }),
    click: async (selector) => command(`${await find(selector)}/click`, {}),
    type,
    attach: type,
    screenshot: async (path) => writeFile(path, await command('/screenshot'), 'base64'),
    stop: () => command('', undefined, 'DELETE').finally(end),
  };
}
