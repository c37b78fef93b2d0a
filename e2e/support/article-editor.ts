import type { Page } from '@playwright/test';

export const articleText = (page: Page) => page.getByRole('textbox', { name: 'Article text' });

/** The document that is open, as the server now has it. */
export const savedText = (page: Page): Promise<string> =>
  page.evaluate(async () => {
    const file = location.pathname.replace('/edit/', '');
    return (await (await fetch(`/api/editor/document?file=${file}`)).json()).text;
  });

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
