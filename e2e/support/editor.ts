import { expect, type Page } from '@playwright/test';

export const draftSaved = (page: Page) => expect(page.getByRole('status').getByText('Draft saved')).toBeVisible();

/** Opens the Publish dialog, and returns it once the site has been validated. */
export async function openPublish(page: Page) {
  await page.getByRole('button', { name: 'Publish', exact: true }).click();
  const dialog = page.getByRole('dialog', { name: /^Publish/ });
  await expect(dialog.getByText(/all in order|Nothing goes live/)).toBeVisible();
  return dialog;
}

/** Publishes the open document, with the drafts that it needs. The server shows it by the time this returns. */
export async function publish(page: Page) {
  const dialog = await openPublish(page);
  await expect(dialog).not.toContainText('Nothing goes live');
  await dialog.getByRole('button', { name: 'Publish now' }).click();
  await expect(dialog).toBeHidden();
}

/** Replaces the open document's text, in the source view. */
export async function editSource(page: Page, change: (text: string) => string) {
  const source = page.getByRole('textbox', { name: 'Source', exact: true });
  const toggle = page.getByRole('button', { name: 'Source', exact: true });
  if ((await toggle.getAttribute('aria-pressed')) === 'false') await toggle.click();
  await source.fill(change(await source.inputValue()));
}
