import { startSmtp } from '../../test/support/smtp-service';
import { articleText, startArticle } from '../support/article-editor';
import { expectAccessible } from '../support/axe';
import { openScreen, signInAs } from '../support/desk';
import { draftSaved, publish } from '../support/editor';
import { test as base, expect } from '../support/fixtures';
import { runSite } from '../support/running-site';

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  mailing: async ({}, use) => {
    const smtp = await startSmtp();
    const site = await runSite(smtp.env);
    await use({ smtp, site });
    await site.stop();
    await smtp.stop();
  },
  baseURL: ({ mailing }, use) => use(mailing.site.url),
});

test('a marketer makes a list and its form, publishes an article, and sends the whole of it', async ({
  page,
  mailing: { smtp, site },
}) => {
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const email = 'reader@example.com';
  const desk = await signInAs(page, site, 'marketer');
  await openScreen(page, 'Subscribers');
  await page.getByRole('link', { name: 'Edit or add lists' }).click();
  await button('New mailing list').click();
  await page.getByRole('dialog').getByLabel('Name').fill('Patch notes');
  await button('Create draft').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Patch notes');

  await page.goto(`${desk}/site/forms`);
  await button('New form').click();
  await page.getByRole('dialog').getByLabel('Name').fill('Patches');
  await page.getByLabel('Start from').selectOption('A subscription');
  await page.getByLabel('Mailing list').selectOption('Patch notes');
  await button('Create form').click();
  await publish(page);

  await page.goto(`${site.url}/forms/patches`);
  await page.getByRole('main').getByLabel('Email').fill(email);
  await page.getByRole('main').getByRole('button', { name: 'Subscribe' }).click();
  await expect.poll(() => smtp.to(email)[0]?.subject).toContain('Patch notes');
  await page.goto(/http\S+confirm\S+/.exec(smtp.to(email)[0].text)[0]);
  await button('Confirm subscription').click();

  await page.goto(`${desk}/site/articles`);
  await startArticle(page, 'Patch the printers');
  await page.keyboard.type('Spoolers talk.');
  await draftSaved(page);
  const offer = page.getByRole('link', { name: 'Send it to a list' });
  await publish(page);
  await offer.click();
  await expect(page.getByRole('combobox', { name: 'Article' })).toHaveValue('patch-the-printers');
  await page.getByLabel('List').selectOption('Patch notes');
  await page.getByLabel('The mail carries').selectOption('The whole article');
  await page.reload();
  await expect(page.frameLocator('iframe').getByText('Spoolers talk.')).toBeVisible();
  await expectAccessible(page);

  // The article was live when it was opened, so publishing it again is a correction.
  const mailingScreen = page.url();
  await page.goto(`${desk}/edit/articles/patch-the-printers.mdx`);
  await articleText(page).fill('Spoolers talk too much.');
  await draftSaved(page);
  await publish(page);
  await expect(offer).toBeHidden();

  await page.goto(mailingScreen);
  await button('Send me a test').click();
  await expect.poll(() => smtp.to('marketer@team.example.com').at(-1)?.html).toContain('talk too much');
  await button('Send to the list').click();
  await button('Send').click();
  await expect.poll(() => smtp.to(email)[1]?.text).toContain('talk too much');
});
