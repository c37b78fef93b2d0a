import { plainPicture } from '../../test/support/pictures';
import { shared } from '../../test/support/shared-documents';
import { documentAt, shippedVendor } from '../../test/support/shipped-content';
import { expectAccessible } from '../support/axe';
import { expect, phone, test } from '../support/fixtures';
import { runSite } from '../support/running-site';

const menus = documentAt('content/menus.yaml');
const seven = [...menus.main, { label: 'Resources', href: '/case-studies' }];
const longWord = 'Cybersicherheitsdienstleistungsvereinbarung';
const crowded = {
  ...menus,
  main: seven.map((menu, index) => ({
    ...menu,
    label: `${longWord} ${index}`,
    links: menu.links?.map((link) => ({ ...link, label: longWord })),
  })),
  button: { ...menus.button, label: 'Request a personal demonstration of the whole platform' },
  footer: { ...menus.footer, columns: [{ title: longWord, links: [{ label: longWord, href: '/' }] }] },
};

const brands = {
  'a 420 by 80 logo and seven items': { name: 'Kavach Secure', logo: [420, 80], menus: { ...menus, main: seven } },
  'a very wide logo': { logo: [1500, 60], underAttack: { href: '/contact' } },
  'a tall logo and long labels': {
    logo: [80, 320],
    menus: crowded,
    underAttack: { phone: '+91 40 0000 0000 ext. 911' },
  },
  'a long name': { name: 'Kavach Secure Information Technologies and Managed Services Private Limited' },
  'a wide name': { name: 'WWWWWW MMMMMM WWWW', menus: crowded },
};

const widths = [320, 360, 390, 480, 640, 767, 1023, 1279, 1440, 1920];
for (let width = 768; width <= 1344; width += 32) widths.push(width);

/** What is wrong with the header, the footer, an open menu or the data sheet's head as they now stand. */
const faultsOn = (page) =>
  page.evaluate(() => {
    const shown = (selector) =>
      [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility({ visibilityProperty: true }));
    const faults = [];
    const header = document.querySelector('header').getBoundingClientRect();
    const row = shown('header :is(a, button, img):not([popover] *)');
    for (const [index, part] of row.entries()) {
      const box = part.getBoundingClientRect();
      if (box.top < header.top || box.bottom > header.bottom) faults.push(`${part.textContent} leaves the header`);
      for (const next of row.slice(index + 1))
        if (!part.contains(next) && next.getBoundingClientRect().left < box.right - 0.5)
          faults.push(`${part.textContent} runs into ${next.textContent}`);
    }
    for (const part of shown(
      ':is(header, footer, aside, .sheet > :first-child) :is(a, button, img, p, h2, .eyebrow)',
    )) {
      const { left, right } = part.getBoundingClientRect();
      const spills = part.clientWidth && part.scrollWidth > part.clientWidth + 7;
      if (left < 0 || right > innerWidth || spills) faults.push(`${part.textContent || part.alt} overflows`);
    }
    if (shown('.header-menu, [popovertarget=side-sheet]:not([popover] *)').length !== 1) faults.push('not one menu');
    if (document.documentElement.scrollWidth > innerWidth) faults.push('the page scrolls sideways');
    return faults;
  });

async function sweep(page, url) {
  await page.goto(url);
  await page.evaluate(() => document.fonts.ready);
  for (const width of widths) {
    await page.setViewportSize({ width, height: 800 });
    expect.soft(await faultsOn(page), `${url} at ${width} px`).toEqual([]);
  }
}

test('the shipped header is unfolded from 768 px, and keeps its button down to 320', async ({ page }) => {
  for (const path of ['/', '/hi']) {
    await sweep(page, path);
    for (const width of [320, 767, 768, 1024, 1280]) {
      await page.setViewportSize({ width, height: 800 });
      const shown = await Promise.all(['.header-menu', '.header-button'].map((part) => page.locator(part).isVisible()));
      expect.soft(shown, `${path} at ${width} px`).toEqual([width >= 768, true]);
    }
  }
});

for (const [title, { name = shippedVendor.name, logo, underAttack, ...own }] of Object.entries(brands))
  test(`with ${title}, the header fits or folds at every width`, async ({ page }) => {
    const site = await runSite(
      {},
      {
        'vendor.yaml': { ...shippedVendor, name, phone: '+91 40 0000 0000', underAttack },
        'menus.yaml': own.menus ?? menus,
        ...(logo && { 'brand.yaml': { logo: '/media/l.png' }, 'media/l.png': await plainPicture('white', ...logo) }),
      },
    );
    try {
      for (const path of ['/', '/hi', '/datasheet.html']) await sweep(page, site.url + path);

      await test.step('text at twice the size', async () => {
        await page.goto(site.url);
        await page.addStyleTag({ content: 'html { font-size: 200% }' });
        await page.setViewportSize({ width: 1440, height: 800 });
        expect.soft(await faultsOn(page)).toEqual([]);
      });

      await page.goto(site.url);
      await page.setViewportSize(phone);
      if (underAttack) await expect(page.getByText(shared.words.en.shell.underAttack).first()).toBeInViewport();
      await expectAccessible(page);
      await page.getByRole('button', { name: 'Menu', exact: true }).click();
      await expect(page.locator('#side-sheet [data-dialog]')).toBeVisible();
      expect(await faultsOn(page)).toEqual([]);
    } finally {
      await site.stop();
    }
  });
