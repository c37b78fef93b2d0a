import { join } from 'node:path';
import { openStore } from '../../src/store/store';
import { articleSource } from '../../test/support/articles';
import { startSmtp } from '../../test/support/smtp-service';
import { readers, storeSubscribers } from '../../test/support/subscribers';
import { expectAccessible } from '../support/axe';
import { openScreen, signInAs } from '../support/desk';
import { test as base, expect } from '../support/fixtures';
import { runSite } from '../support/running-site';

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  mailing: async ({}, use) => {
    const smtp = await startSmtp();
    const site = await runSite(
      { ...smtp.env, LIST_MAILS_PER_MINUTE: '600' },
      { 'articles/printers.mdx': articleSource() },
    );
    const store = await openStore({ dataDir: join(site.folder, 'data') });
    await storeSubscribers(store, readers(6)).finally(() => store.close());
    await use({ smtp, site });
    await site.stop();
    await smtp.stop();
  },
  baseURL: ({ mailing }, use) => use(mailing.site.url),
});

test('a marketer previews, tests, sends, pauses and finishes a mailing, and a reader leaves', async ({
  page,
  mailing,
}) => {
  const { smtp, site } = mailing;
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  await signInAs(page, site, 'marketer');
  await openScreen(page, 'Mailings');
  await page.getByLabel('Article').selectOption('Watching the printers');
  await page.reload();
  await expect(page.frameLocator('iframe').getByRole('heading')).toHaveText('Watching the printers');
  await expect(page.getByText('6 subscribers')).toBeVisible();
  await expectAccessible(page);
  await button('Send me a test').click();
  await expect.poll(() => smtp.to('marketer@team.example.com').at(-1)?.subject).toBe('[Test] Watching the printers');

  // One reader is deferred, which keeps the mailing open for as long as this test needs.
  const [deferred, refused, reader] = readers(3);
  const answers = { [deferred]: 450, [refused]: 550 };
  smtp.rules.recipient = (address) => answers[address];
  await button('Send to the list').click();
  await button('Send').dblclick();
  const row = page.getByRole('list', { name: 'Mailings' }).getByRole('listitem').first();
  await expect(row).toContainText(/Sent4Waiting1Failed1/);
  await button('Pause').click();
  await expect(row).toContainText('Paused');
  await expectAccessible(page);
  await button('Problems').click();
  await expect(page.getByRole('dialog')).toContainText(`${refused} · Failed`);
  await button('Close').click();

  delete answers[deferred];
  await button('Resume').click();
  await expect(row).toContainText(/Finished.*Sent5Failed1/);
  expect(smtp.received.filter(({ subject }) => !subject.includes('invited'))).toHaveLength(6);

  await page.goto(/href="([^"]+)"[^>]*>Unsubscribe/.exec(smtp.to(reader)[0].html)[1]);
  await button('Unsubscribe').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('You are unsubscribed');
});
