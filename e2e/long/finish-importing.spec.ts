import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { plainPicture } from '../../test/support/pictures';
import { exportOf, item, upload } from '../../test/support/wordpress';
import { expectAccessible } from '../support/axe';
import { signInAs, test } from '../support/desk';
import { expect } from '../support/fixtures';

test('a marketer types the alt texts in a row, leaves out a shortcode, and publishes', async ({ page, desk }) => {
  const colours = { one: '#148', two: '#841' };
  const inline = async (colour) => `data:image/png;base64,${(await plainPicture(colour, 60, 40)).toString('base64')}`;
  const items = [
    item({ id: 1, content: `Words. <img src="${await inline(colours.one)}"><img src="${await inline(colours.two)}">` }),
    item({ id: 2, content: `More. [chart id="4"] <img src="${upload('lost.png')}">` }),
  ];
  await writeFile(join(desk.folder, 'export.xml'), exportOf(items));
  await desk.cli('import', 'wordpress', 'export.xml');
  await signInAs(page, desk, 'marketer');
  await page.goto('/site/import/to-do');
  await page.getByLabel('Alt text of picture.png').focus();
  await expectAccessible(page);

  await page.keyboard.type('A blue sample\nA brown sample\n', { delay: 30 });
  await expect(page.getByRole('heading', { name: 'Ready to publish (1)' })).toBeVisible();
  for (const list of ['Shortcodes', 'Missing pictures and files']) {
    const leaveOut = page.getByRole('list', { name: list }).getByRole('button', { name: 'Leave out' });
    await expect(leaveOut).toBeEnabled();
    await leaveOut.dblclick();
    await expect(leaveOut).toBeHidden();
  }
  await page.reload();
  await page.getByRole('button', { name: 'Publish 2 articles' }).dblclick();
  await expect(page.locator('#announcer')).toHaveText('Published 2 articles.');

  const shown = async (path) => (await fetch(desk.url + path)).text();
  expect(await shown('/2024/03/post-1/')).toMatch(/alt="A blue sample".*alt="A brown sample"/);
  expect(await shown('/?p=2')).not.toMatch(/chart id|lost\.png/);
});
