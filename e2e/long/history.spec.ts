import { fixturePage } from '../../test/support/documents';
import { plainPicture } from '../../test/support/pictures';
import { expectAccessible } from '../support/axe';
import { openScreen, press, rowsOf, signInAs, test } from '../support/desk';
import { draftSaved, editSource, openPublish } from '../support/editor';
import { dropOrPaste } from '../support/files';
import { expect } from '../support/fixtures';

test('a replacement and a deletion are undone at once, or later', async ({ page, desk }) => {
  await signInAs(page, desk, 'marketer');
  await openScreen(page, 'Media');
  await page.getByText('The library is empty').waitFor();
  await dropOrPaste(page, 'drop', { 'Team.png': await plainPicture('teal') });
  const tile = page.getByRole('list', { name: 'Library' }).getByRole('button');
  const details = page.getByRole('dialog', { name: 'team.png', exact: true });
  const confirm = (name) =>
    page
      .getByRole('dialog', { name: `${name} team.png?` })
      .getByRole('button', { name })
      .click();

  await tile.click();
  const buffer = await plainPicture('orange', 500);
  await details.locator('input[type=file]').setInputFiles({ name: 'new.png', mimeType: 'image/png', buffer });
  await confirm('Replace');
  await expect(details).toContainText('500 × 400');
  await expect(rowsOf(page, 'Earlier versions')).toHaveText([/Replaced by marketer/i]);
  await expectAccessible(page);
  await details.getByRole('button', { name: 'Undo' }).dblclick();
  await expect(details).toContainText('600 × 400');

  await press(page, 'Delete');
  await confirm('Delete');
  await page.getByText('The library is empty').waitFor();
  await press(page, 'Undo');
  await tile.click();
  await press(page, 'Delete');
  await confirm('Delete');
  await press(page, 'Dismiss');

  await page.getByLabel('Show').selectOption('Deleted');
  await tile.click();
  await expect(rowsOf(page, 'Earlier versions')).toHaveText([/Deleted by/, /Replaced by/]);
  await rowsOf(page, 'Earlier versions').last().getByRole('button', { name: 'Put back' }).click();
  await expect(details).toContainText('500 × 400');
  await page.keyboard.press('Escape');
  await page.getByText('No deleted files').waitFor();
});

test('History says what a restore does to the schedule, the address and the pictures', async ({ page, desk }) => {
  const showing = (path, ...names) => ({
    ...fixturePage(path),
    blocks: [
      ...fixturePage(path).blocks,
      ...names.map((name) => ({ type: 'picture', image: { src: `/media/${name}.png`, alt: name } })),
    ],
  });
  await desk.publish({
    'pages/offer.yaml': showing('/offer', 'console', 'team'),
    'pages/other.yaml': showing('/other', 'team'),
    'media/console.png': await plainPicture('navy'),
    'media/team.png': await plainPicture('teal'),
  });
  await desk.publish({ 'pages/offer.yaml': showing('/deal'), 'media/team.png': await plainPicture('orange', 500) });
  await desk.cli('content', 'remove', 'media/console.png');
  await signInAs(page, desk, 'marketer');
  await page.goto('/edit/pages/offer.yaml');
  await editSource(page, (text) => text.replace('A page for tests.', 'Coming soon.'));
  await draftSaved(page);
  const publishing = await openPublish(page);
  await publishing.getByLabel('At a set time').check();
  await publishing.getByLabel('Day and time').fill('2099-01-26T09:30');
  await publishing.getByRole('button', { name: 'Schedule' }).click();
  await expect(publishing).toBeHidden();

  const history = page.getByRole('dialog', { name: 'History' });
  async function chooseFirstVersion() {
    await press(page, 'History');
    await rowsOf(page, 'Versions').last().getByRole('button').click();
  }
  await chooseFirstVersion();
  await expect(history).toContainText(/Restoring ends the schedule\. The draft will not go live on .*2099/);
  await expect(history).toContainText('Restoring moves a page. /deal will redirect to /offer.');
  await expect(rowsOf(page, 'Pictures and files')).toHaveText([/console\.png was deleted/, /team\.png .*another name/]);
  await expectAccessible(page);
  await press(page, 'Restore and publish');
  await expect(history).toBeHidden();
  await expect(page.getByRole('button', { name: /Cancel.* schedule/ })).toHaveCount(0);
  const moved = await fetch(`${desk.url}/deal`);
  expect(moved.url).toBe(`${desk.url}/offer`);
  expect(await moved.text()).toMatch(/\/media\/console\.png.*\/media\/team-2\.png/s);

  await editSource(page, (text) => text.replace('team-2', 'console'));
  await draftSaved(page);
  await chooseFirstVersion();
  await expect(rowsOf(page, 'Pictures and files')).toHaveText([/team\.png/]);
  await expect(history).not.toContainText(/Restoring (ends|moves)/);
  await press(page, 'Open as draft');
  await expect(page.getByRole('textbox', { name: 'Source', exact: true })).toHaveValue(/team-2\.png/);
});
