import { readFile } from 'node:fs/promises';
import { expectAccessible } from '../support/axe';
import { signInAs, test } from '../support/desk';
import { draftSaved, publish } from '../support/editor';
import { expect, phone, visit } from '../support/fixtures';
import { fillForm, formOf, live, submit } from '../support/forms';

const report = {
  name: 'Triage report.pdf',
  mimeType: 'application/pdf',
  buffer: Buffer.from('%PDF-1.4\n% gated\n%%EOF\n'),
};

const press = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' }).click();
const type = (page, label, text) => page.getByLabel(label, { exact: true }).fill(text);

test('a campaign runs from an empty draft to a won deal in the report', async ({ page, browser, desk }) => {
  await signInAs(page, desk, 'marketer');

  await test.step('a marketer makes the form', async () => {
    await page.goto('/site/forms');
    await press(page, 'New form');
    await type(page, 'Name', 'Triage webinar');
    await press(page, 'Create form');
    await press(page, 'One choice');
    await type(page, 'Label', 'Team size');
    await type(page, 'Choices', 'Up to 5\n\nMore than 5\n');
    await expect(page.getByLabel('Name in exports')).toHaveValue('teamSize');
    const preview = page.frameLocator('iframe');
    await preview.getByRole('button', { name: 'Register' }).click();
    await expect(preview.getByText('Please choose an answer.')).toBeVisible();

    await press(page, 'Add File to unlock');
    await press(page, 'Choose a file');
    await page.getByRole('dialog').locator('[type=file]').setInputFiles(report);
    await expect(page.getByRole('dialog')).toBeHidden();
    await press(page, 'Add Event');
    await type(page, 'Name of the event', 'Triage, live');
    await type(page, 'Date', '2099-01-15');
    await type(page, 'Time in India', '3 pm');
    await type(page, 'Joining link', 'https://meet.example.com/triage');
    await expect(preview.getByRole('link', { name: 'Add to your calendar' })).toBeVisible();
    await press(page, 'The mail');
    await expect(preview.getByText('Join: https://meet.example.com/triage')).toBeVisible();
    await draftSaved(page);
    await expectAccessible(page);
  });

  await test.step('and its page, and publishes both', async () => {
    await page.goto('/site/pages');
    await press(page, 'New page');
    await type(page, 'Title', 'Triage webinar');
    await type(page, 'One sentence for search results', 'An hour on alert triage.');
    await press(page, 'Create page');
    await page.getByRole('list', { name: 'Blocks' }).getByRole('button', { name: /^Form/ }).click();
    await page.getByLabel('Form', { exact: true }).selectOption('triage-webinar');
    await draftSaved(page);
    await publish(page);
  });

  await test.step('a visitor registers and gets the file', async () => {
    const visitor = await browser.newPage({ viewport: phone });
    await visit(visitor, `${desk.url}/triage-webinar?utm_source=linkedin&utm_campaign=Jan-Webinar`);
    expect(await visitor.content()).not.toMatch(/meet\.example|report\.pdf/);
    const form = formOf(visitor, 'triage-webinar');
    await fillForm(form);
    await form.getByLabel('Team size').selectOption('More than 5');
    await live(form);
    await submit(form);
    const downloading = visitor.waitForEvent('download');
    await visitor.getByRole('link', { name: 'Download the file' }).click();
    expect(await readFile(await (await downloading).path())).toEqual(report.buffer);
    await expectAccessible(visitor);
    await visitor.close();
  });

  await expect.poll(() => desk.zoho.received[0]?.fields.Description).toContain('Team size: More than 5');

  await test.step('sales mark it won', async () => {
    const sales = await browser.newPage();
    await signInAs(sales, desk, 'sales');
    await sales.goto(`${desk.origin}/leads/${desk.zoho.received[0].id}`);
    await expect(sales.getByRole('main')).toContainText(/Team size\s*More than 5/);
    const saved = sales.waitForResponse((response) => response.request().method() !== 'GET');
    await sales.getByLabel('Outcome').selectOption('won');
    await saved;
    await sales.close();
  });

  // Views are written in batches.
  const counted = () => page.evaluate(() => fetch('/api/overview?days=1').then((reply) => reply.json()));
  await expect.poll(counted).toMatchObject({ campaigns: [{ views: 1 }] });
  await page.goto('/overview');
  const figures = page.getByRole('row', { name: /^jan-webinar/ }).getByRole('cell');
  await expect(figures).toHaveText(['1', '1', '1', '1', '100.0%']);
});

test('a marketer posts a job, and is told what is fixed in a shipped form', async ({ page, desk }) => {
  await signInAs(page, desk, 'marketer');
  await page.goto('/edit/forms/career.yaml');
  await expect(page.getByText('This form came with the site.')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Remove Phone' })).toBeDisabled();
  await press(page, 'Tick box');
  await type(page, 'Label', 'I can relocate');
  await expect(page.frameLocator('iframe').getByLabel('I can relocate (optional)')).toBeVisible();
  await draftSaved(page);

  await page.goto('/site/jobs');
  await press(page, 'New job');
  await type(page, 'Job title', 'Log Reader');
  await page.getByLabel('Start from').selectOption({ index: 1 });
  await press(page, 'Create job');
  await type(page, 'Last day to apply', '2099-01-31');
  await expect(page.frameLocator('iframe').getByText('31 January 2099')).toBeVisible();
  await draftSaved(page);
  await publish(page);

  await visit(page, `${desk.url}/careers`);
  await page.getByRole('link', { name: 'Log Reader' }).click();
  await expect(page.getByLabel('Position')).toHaveValue('log-reader');
  await expectAccessible(page);
});
