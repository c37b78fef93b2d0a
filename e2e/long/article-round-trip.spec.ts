import { readdirSync } from 'node:fs';
import { articleText, savedText } from '../support/article-editor';
import { signInAs, test } from '../support/desk';
import { expect } from '../support/fixtures';

const mark = 'Quokka';

test('opening and saving each shipped article changes nothing in its page', async ({ page, desk }) => {
  const files = readdirSync('content/articles');
  const pageOf = async (file) => (await page.request.get(`${desk.url}/blogs/${file.replace(/\.mdx?$/, '')}`)).text();
  const before = await Promise.all(files.map(pageOf));
  await signInAs(page, desk, 'marketer');

  const saved = {};
  for (const file of files) {
    await page.goto(`/edit/articles/${file}`);
    const opened = await savedText(page);
    // Only an edit is saved. The word makes the editor write the file, and is then taken out again.
    await articleText(page)
      .locator('> p')
      .first()
      .click({ position: { x: 1, y: 8 } });
    await page.keyboard.press('Home');
    await page.keyboard.insertText(mark);
    await expect.poll(() => savedText(page), file).toContain(mark);
    saved[`articles/${file}`] = (await savedText(page)).replace(mark, '');
    expect(saved[`articles/${file}`].split('\n').length, file).toBeLessThanOrEqual(opened.split('\n').length);
  }

  const witness = { path: '/witness', title: 'Witness', description: 'Published with them.', unlisted: true };
  await desk.publish({ ...saved, 'pages/witness.yaml': { ...witness, blocks: [{ type: 'hero', title: 'Witness' }] } });
  await expect.poll(async () => (await page.request.get(`${desk.url}/witness`)).status()).toBe(200);
  for (const [index, file] of files.entries()) expect(await pageOf(file), file).toBe(before[index]);
});
