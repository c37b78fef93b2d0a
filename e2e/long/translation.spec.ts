import { fixturePage } from '../../test/support/documents';
import { expectAccessible } from '../support/axe';
import { openScreen, signInAs, test } from '../support/desk';
import { draftSaved, publish } from '../support/editor';
import { expect } from '../support/fixtures';

test('a marketer translates a page, and is shown what to redo when its original changes', async ({ page, desk }) => {
  await desk.publish({ 'pages/offer.yaml': fixturePage('/offer', 'Our best offer yet') });
  const live = async () => (await page.request.get(`${desk.url}/hi/offer`)).text();
  await signInAs(page, desk, 'marketer');
  await openScreen(page, 'Translations');
  await page.getByRole('button', { name: 'New translation' }).click();
  await page.getByLabel('What to translate').selectOption('offer');
  await page.getByRole('button', { name: 'Start translating' }).click();

  await expect(page.getByText('3 texts are new or changed')).toBeVisible();
  for (const [original, text] of [
    ['Our best offer yet', 'सबसे अच्छा प्रस्ताव'],
    ['A page for tests.', 'परीक्षण'],
    ['Onward', 'आगे'],
  ])
    await page.getByLabel(original).fill(text);
  await expect(page.getByText('Up to date with the original.')).toBeVisible();
  await draftSaved(page);
  await expectAccessible(page);
  await publish(page);
  expect(await live()).toContain('सबसे अच्छा प्रस्ताव');

  await desk.publish({ 'pages/offer.yaml': fixturePage('/offer', 'Our best offer ever') });
  await page.goto('/site/translations');
  const row = page.getByRole('listitem').filter({ hasText: '/hi/offer' });
  await expect(row).toContainText('1 to translate');
  await row.getByRole('link').first().click();
  await page.getByRole('button', { name: 'Start from that translation' }).click();
  await expect(page.getByLabel('Our best offer ever')).toHaveValue('सबसे अच्छा प्रस्ताव');
  await expect(page.getByText('Up to date with the original.')).toBeVisible();
});
