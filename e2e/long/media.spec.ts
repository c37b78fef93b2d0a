import sharp from 'sharp';
import { fixturePage } from '../../test/support/documents';
import { animation, heicPhoto, phonePhoto, plainPicture, screenshot } from '../../test/support/pictures';
import { expectAccessible } from '../support/axe';
import { openScreen, signInAs, test } from '../support/desk';
import { dropOrPaste } from '../support/files';
import { expect, phone } from '../support/fixtures';
import { expectToFit } from '../support/overflow';

test('a marketer fills the library, and a phone gets little of it', async ({ page, desk, browser, allowError }) => {
  allowError(/422/);
  await signInAs(page, desk, 'marketer');
  await openScreen(page, 'Media');
  await page.getByText('The library is empty').waitFor();
  await dropOrPaste(page, 'drop', {
    'IMG_1.HEIC': heicPhoto,
    'Console.png': await screenshot(),
    'Team.jpg': await phonePhoto(),
  });
  await dropOrPaste(page, 'paste', { 'image.png': await plainPicture('teal') });
  const tiles = page.getByRole('list', { name: 'Library' }).getByRole('button');
  await expect(tiles).toHaveText([/image\.png/, /team\.jpg 1200 × 1600/, /console\.png/]);
  await expect(page.getByRole('alert').filter({ hasText: 'IMG_1.HEIC' })).toContainText('Export it as JPEG');
  await expectAccessible(page);

  const [hero] = fixturePage('/shown').blocks;
  const blocks = [
    { ...hero, picture: { type: 'image', image: { src: '/media/console.png', alt: 'A console' } } },
    { type: 'picture', image: { src: '/media/team.jpg', alt: 'The team' } },
  ];
  await desk.publish({ 'pages/shown.yaml': { ...fixturePage('/shown'), blocks } });
  await expect.poll(async () => (await fetch(`${desk.url}/shown`)).status).toBe(200);

  await tiles.filter({ hasText: 'team.jpg' }).click();
  const dialog = page.getByRole('dialog', { name: 'team.jpg' });
  await dialog.getByLabel('Alt text').fill('Colleagues on a terrace');
  await dialog.getByRole('button', { name: 'Save alt text' }).click();
  await expect(dialog.getByRole('link', { name: 'A fixture' })).toHaveAttribute('href', '/edit/pages/shown.yaml');
  await expect(dialog.getByRole('button', { name: 'Delete' })).toHaveCount(0);
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await page.getByLabel('Search the library').fill('TERRACE');
  await expect(tiles).toHaveText([/team\.jpg.*Used in 1 place/]);

  await page.getByLabel('Search the library').clear();
  await page.getByLabel('Show').selectOption('Not used');
  await tiles.click();
  await page.getByRole('button', { name: 'Delete' }).click();
  await page.getByRole('dialog', { name: 'Delete image.png?' }).getByRole('button', { name: 'Delete' }).click();
  await page.getByText('Nothing matches').waitFor();
  await expect(page.getByRole('dialog')).toHaveCount(0);

  const visitor = await browser.newPage({ viewport: phone, deviceScaleFactor: 3 });
  const fetched = visitor.waitForResponse(/\/media\//);
  await visitor.goto(`${desk.url}/shown`);
  const [first, later] = ['A console', 'The team'].map((name) => visitor.getByRole('img', { name }));
  await expect(first).toHaveJSProperty('currentSrc', (await fetched).url());
  const bytes = await (await fetched).body();
  expect(bytes.length).toBeLessThanOrEqual(100_000);
  expect(await sharp(bytes).metadata()).toMatchObject({ format: 'webp', width: 960 });
  await expect(first).toHaveAttribute('height', '1875');
  await expect(first).not.toHaveAttribute('loading');
  await expect(later).toHaveAttribute('loading', 'lazy');
  await expectToFit(visitor);
  await visitor.close();
});

test('an animation plays, unless the visitor asks for reduced motion', async ({ page, desk }) => {
  await signInAs(page, desk, 'marketer');
  await openScreen(page, 'Media');
  await page.getByText('The library is empty').waitFor();
  await dropOrPaste(page, 'drop', { 'Demo.gif': await animation('gif') });
  await page.getByRole('list', { name: 'Library' }).getByText('demo.gif').waitFor();
  const blocks = [
    ...fixturePage('/shown').blocks,
    { type: 'picture', image: { src: '/media/demo.gif', alt: 'A demo' } },
  ];
  await desk.publish({ 'pages/shown.yaml': { ...fixturePage('/shown'), blocks } });
  await expect.poll(async () => (await fetch(`${desk.url}/shown`)).status).toBe(200);

  for (const [reducedMotion, frames] of [
    ['no-preference', 2],
    ['reduce', 1],
  ] as const) {
    await page.emulateMedia({ reducedMotion });
    await page.goto(`${desk.url}/shown`);
    const picture = page.getByRole('img', { name: 'A demo' });
    await picture.scrollIntoViewIfNeeded();
    const shown = await picture.evaluate((image: HTMLImageElement) => image.decode().then(() => image.currentSrc));
    const { pages = 1 } = await sharp(await (await fetch(shown)).arrayBuffer()).metadata();
    expect(pages).toBe(frames);
  }
});
