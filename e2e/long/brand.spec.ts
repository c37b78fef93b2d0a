import sharp from 'sharp';
import { readColour } from '../../src/content/colour';
import { paletteOf } from '../../src/content/palette';
import { logoKolam } from '../../src/site/art/kolam-path';
import { fixturePage } from '../../test/support/documents';
import { plainPicture, scriptedSvg } from '../../test/support/pictures';
import { expectAccessible } from '../support/axe';
import { signInAs, test } from '../support/desk';
import { publish } from '../support/editor';
import { dropOrPaste } from '../support/files';
import { expect } from '../support/fixtures';
import { expectToFit } from '../support/overflow';

const step = { title: 'A step', text: 'A line.' };

test('one colour and a logo rebrand the pages, the icons, the share images and the desk', async ({ page, desk }) => {
  const { brand, night } = paletteOf('#ffd400');
  const groundOf = async (selector: string) =>
    readColour(
      await page
        .locator(selector)
        .first()
        .evaluate((element) => getComputedStyle(element).backgroundColor),
    );
  await signInAs(page, desk, 'marketer');
  await page.goto('/edit/brand.yaml');
  await page.getByLabel('Brand colour').fill('FFD400');
  await page.getByText(`a darker shade of it, ${brand}`).waitFor();
  await page.getByRole('group', { name: 'Logo' }).getByRole('button', { name: 'Choose a picture' }).click();
  await page.getByText('No pictures yet').waitFor();
  await expectAccessible(page);
  await dropOrPaste(page, 'drop', { 'Our logo.svg': scriptedSvg });
  await expect(page.getByRole('group', { name: 'Logo' })).toContainText('our-logo.svg');
  await expectAccessible(page);
  expect((await fetch(`${desk.url}/media/our-logo.svg`)).status).toBe(404);
  await publish(page);
  await expect.poll(() => page.evaluate(() => getComputedStyle(document.body).getPropertyValue('--brand'))).toBe(brand);

  await page.goto(desk.url);
  expect([await groundOf('header'), await groundOf('.tone-brand')]).toEqual([night, brand]);
  await expect(page.locator('header img')).toHaveAttribute('height', '60');
  await expectAccessible(page);
  await expectToFit(page);
  const favicon = await (await fetch(`${desk.url}/favicon.svg`)).text();
  expect(favicon).toContain(brand);
  expect(favicon).not.toContain(logoKolam.line);
  const mark = {
    title: 'A drawing',
    connect: step,
    protect: step,
    simplify: { ...step, text: 'Few. This one is our mark.' },
  };
  const blocks = [{ type: 'hero', title: 'Ours', picture: { type: 'mark', ...mark } }];
  await desk.publish({ 'pages/ours.yaml': { ...fixturePage('/ours'), blocks } });
  await expect.poll(async () => (await fetch(`${desk.url}/ours`)).text()).toContain('>Few.<');
  for (const path of ['/ours', '/about', '/partners'])
    expect(await (await fetch(desk.url + path)).text()).not.toContain(logoKolam.line);
  const card = await (await fetch(`${desk.url}/share/about.png`)).bytes();
  const pixelAt = async (left, top) =>
    readColour((await sharp(card).extract({ left, top, width: 1, height: 1 }).raw().toBuffer()).join());
  expect([await pixelAt(5, 5), await pixelAt(96, 96)]).toEqual([night, '#e8590c']);

  await page.goto(`${desk.url}/media/our-logo.svg`);
  await expect(page.locator('circle')).toBeVisible();
  await expect(page.locator('script, [onload], a[href]')).toHaveCount(0);

  await test.step('a wide logo that is not an SVG is never stretched', async () => {
    const wide = await plainPicture('white', 1200, 200);
    await desk.publish({ 'brand.yaml': { colour: '#ffd400', logo: '/media/wide.png' }, 'media/wide.png': wide });
    await expect.poll(async () => (await fetch(desk.url)).text()).toContain('/media/wide.png');
    const fetched = page.waitForResponse(/\/media\/sized\//);
    await page.goto(desk.url);
    const { width } = await sharp(await (await fetched).body()).metadata();
    expect(width).toBeGreaterThanOrEqual((await page.locator('header img').boundingBox()).width);
  });
});
