import type { Page } from '@playwright/test';
import { writeDocumentFile } from '../../src/render/document-files';

export const articleText = (page: Page) => page.getByRole('textbox', { name: 'Article text' });

const openFile = (page: Page) => new URL(page.url()).pathname.replace('/edit/', '');

/** The document that is open, as the server now has it. */
export const savedData = (page: Page) =>
  page.evaluate(async (file) => (await (await fetch(`/api/editor/document?file=${file}`)).json()).data, openFile(page));

export const savedText = async (page: Page) => writeDocumentFile(openFile(page), await savedData(page));

/** Creates an article from the article list, and leaves the caret in its empty body. */
export async function startArticle(page: Page, title: string) {
  await page.getByRole('button', { name: /^New/ }).click();
  const dialog = page.getByRole('dialog', { name: 'New article' });
  await dialog.getByLabel('Title').fill(title);
  await dialog.getByLabel('Description').fill(`About ${title}.`);
  await dialog.getByRole('checkbox').first().check();
  await dialog.getByRole('button', { name: 'Start writing' }).click();
  await articleText(page).click();
}
