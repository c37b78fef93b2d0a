import { expect, test, visit } from './support/fixtures';
import { fillForm, live, openForm, submit } from './support/forms';

/** Opens the form afresh and sends it. Gives the number of lead events on that page. */
async function send(page, typed) {
  await visit(page, '/fixture/forms');
  // The wait between two forms has tests of its own.
  await page.evaluate(() => sessionStorage.removeItem('last-submission'));
  const form = await openForm(page, 'Demo');
  await fillForm(form, typed);
  await live(form);
  await submit(form);
  await expect(form.getByRole('status')).toContainText('It arrived.');
  return page.evaluate(() => dataLayer.filter(({ event }) => event === 'generate_lead').length);
}

test('a person is counted once across a correction, a reload and a second tab, and a colleague is counted too', async ({
  page,
  context,
  site,
}) => {
  const email = 'counted.once@example.com';
  expect(await send(page, { email: 'counted.once@exmaple.com' })).toBe(1);
  expect(await send(page, { email })).toBe(0);
  const leads = await site.leads();
  const [first, corrected] = ['counted.once@exmaple.com', email].map((typed) =>
    leads.find(({ fields }) => fields.email === typed),
  );
  expect(corrected.source.corrects).toBe(first.id);
  const second = await context.newPage();
  await page.close();
  expect(await send(second, { email, lastName: 'de Souza' })).toBe(0);
  expect((await site.leadsFrom(email)).map(({ source }) => source.corrects)).toContain(corrected.id);
  expect(await send(second, { email: 'colleague@example.com', firstName: 'Meera' })).toBe(1);
  expect((await site.leads()).find(({ fields }) => fields.firstName === 'Meera').source.corrects).toBeUndefined();

  const kept = await second.evaluate(() => JSON.stringify(localStorage));
  expect(kept).not.toMatch(/counted\.once|colleague|example|Anil|Meera|Souza/i);
});
