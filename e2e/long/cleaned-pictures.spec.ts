import { expect, test } from '@playwright/test';
import sharp from 'sharp';
import { cleanMedia } from '../../src/render/media/clean';
import { keptSvgs } from '../../test/support/svgs';

test('a cleaned SVG looks as its original does', async ({ page }) => {
  async function look(svg: Buffer) {
    await page.setContent(`<img width="400" height="160" src="data:image/svg+xml;base64,${svg.toString('base64')}">`);
    await page.locator('img').evaluate((image: HTMLImageElement) => image.decode());
    return page.locator('img').screenshot();
  }
  for (const [name, text] of Object.entries(keptSvgs)) {
    const original = Buffer.from(text);
    const before = await look(original);
    expect.soft((await sharp(before).stats()).entropy, `${name} shows something`).toBeGreaterThan(0);
    expect.soft((await look(await cleanMedia('a.svg', original))).equals(before), name).toBe(true);
  }
});
