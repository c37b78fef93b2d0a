import { defineConfig } from '@playwright/test';
import { findBrowser } from './tools/setup/browser.js';

export default defineConfig({
  // `npm run test:long` runs the all-route and slow suites. The limits only end a hang: no test asserts a speed.
  ...(process.env.SUITE === 'long'
    ? { testDir: 'e2e/long', timeout: 600_000, expect: { timeout: 120_000 } }
    : { testDir: 'e2e', testIgnore: '**/long/**', timeout: 180_000, expect: { timeout: 30_000 } }),
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'dot',
  use: {
    viewport: { width: 1440, height: 900 },
    launchOptions: { executablePath: findBrowser(), args: ['--disable-quic'] },
  },
});
