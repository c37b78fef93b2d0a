import type { Page } from '@playwright/test';
import type { Role } from '../../src/desk/roles';
import { screenList } from '../../src/desk/screens';
import { startZoho, type ZohoServer } from '../../test/support/zoho-server';
import { test as base } from './fixtures';
import { type RunningSite, runSite } from './running-site';

export type Desk = RunningSite & { link: string; origin: string; zoho: ZohoServer };

/** The `desk` fixture is a separate server for each test, with an empty store, a fake CRM and the set-up skipped. */
export const test = base.extend<{ desk: Desk }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  desk: async ({}, use) => {
    const zoho = await startZoho();
    const site = await runSite({ ...zoho.env, LOG_LEVEL: 'error' });
    const link = (await site.cli('desk')).trim();
    const { origin, searchParams } = new URL(link);
    const headers = { authorization: `Bearer ${searchParams.get('token')}`, 'content-type': 'application/json' };
    await fetch(`${origin}/api/first-run/end`, { method: 'POST', headers, body: '{}' });
    await use({ ...site, link, origin, zoho });
    await site.stop();
    await zoho.stop();
  },
  baseURL: ({ desk }, use) => use(desk.origin),
});

/** Adds a person through the command line, and returns their one-time sign-in link. */
export async function addPerson(site: Pick<RunningSite, 'cli'>, role: Role, name: string = role) {
  const printed = await site.cli('users', 'add', `${name}@team.example.com`, '--role', role);
  return /http\S+/.exec(printed)?.[0] ?? '';
}

/** Signs the page in as a new person with that role, and returns the desk's origin. */
export async function signInAs(page: Page, site: Pick<RunningSite, 'cli'>, role: Role, name?: string) {
  const link = await addPerson(site, role, name);
  await page.goto(link);
  await page.getByRole('button', { name: 'Sign in' }).click();
  await page.getByRole('link', { name: /^Your account/ }).waitFor();
  return new URL(link).origin;
}

export const menuOf = (page: Page) => page.getByRole('navigation', { name: 'Desk' });

/** Opens a screen by its name, through its menu entry and then its tab. */
export async function openScreen(page: Page, name: string) {
  const { nav, path } = screenList.find(({ nav }) => nav?.[1] === name);
  const entry = menuOf(page).getByRole('link', { name: RegExp(`^${nav[0]}`) });
  const first = await entry.getAttribute('href');
  await entry.click();
  if (first === path) return;
  // Entering or leaving the editor's screens reloads the page, and only then is the heading drawn.
  const firstName = screenList.find((screen) => screen.path === first).nav[1];
  await page.getByRole('heading', { level: 1, name: firstName }).waitFor();
  const tabs = page.getByRole('navigation', { name: nav[0] });
  await tabs.getByRole('link', { name: RegExp(`^${name}`) }).click();
}

export const rowsOf = (page: Page, list: string) => page.getByRole('list', { name: list }).getByRole('listitem');
export const press = (page: Page, name: string) => page.getByRole('button', { name }).click();

/** Clicks the link with this text, and returns the downloaded file as a stream. */
export async function download(page: Page, name: string) {
  const [file] = await Promise.all([page.waitForEvent('download'), page.getByRole('link', { name }).click()]);
  return file.createReadStream();
}
