import { createHash, randomBytes } from 'node:crypto';
import { readFile, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { resumeMaxBytes } from '../src/forms/fields';
import { shippedVendor as vendor } from '../test/support/shipped-content';
import { expect, test, visit } from './support/fixtures';
import { fillForm, formOf, live, samplePdf, submit } from './support/forms';

const path = '/fixture/forms';

const pdfOf = (bytes: number) => ({
  ...samplePdf,
  name: "கவிதா D'Souza (final).PDF",
  buffer: Buffer.concat([samplePdf.buffer, randomBytes(bytes - samplePdf.buffer.length)]),
});

/** A real zip archive that holds one empty file, named `a`. */
const zip = Buffer.from(
  'UEsDBBQAAAAAAAAAIQAAAAAAAAAAAAAAAAABAAAAYVBLAQIUAxQAAAAAAAAAIQAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAACAAQAAAABhUEsFBgAAAAABAAEALwAAAB8AAAAAAA==',
  'base64',
);

const refused = [
  { file: { ...samplePdf, name: 'me.png' }, message: 'must be a PDF, DOC or DOCX' },
  { file: { ...samplePdf, name: 'cv.docx', buffer: zip }, message: 'holds something else' },
  { file: pdfOf(resumeMaxBytes + 1), message: 'must be 5 MB or smaller' },
];

const digest = (bytes: Buffer) => createHash('sha256').update(bytes).digest('hex');

async function expectStored(site, typed, file) {
  const leads = await site.leadsFrom(typed.email);
  expect(leads).toMatchObject([
    {
      form: 'career',
      fields: typed,
      source: { page: path },
      resume: { name: file.name, bytes: file.buffer.length },
    },
  ]);
  const saved = join(site.folder, leads[0].id);
  await site.cli('leads', 'resume', leads[0].id, '--out', saved);
  expect(digest(await readFile(saved))).toBe(digest(file.buffer));
}

test('a slow upload shows its progress, then the Thank You panel takes the place of the form', async ({
  page,
  site,
}) => {
  await visit(page, path);
  const form = formOf(page, 'career');
  const typed = await fillForm(form);
  const file = pdfOf(resumeMaxBytes);
  await form.getByLabel('Resume').setInputFiles(file);

  // The line stays slow until the bar has been seen part way, so no timing decides the test.
  const devtools = await page.context().newCDPSession(page);
  const limitUpload = (uploadThroughput: number) =>
    devtools.send('Network.emulateNetworkConditions', {
      offline: false,
      latency: 0,
      downloadThroughput: -1,
      uploadThroughput,
    });
  await devtools.send('Network.enable');
  await limitUpload(100_000);
  await submit(form);
  const progress = () => form.getByRole('progressbar').evaluate((bar) => bar.position);
  await expect.poll(progress).toBeGreaterThan(0);
  expect(await progress()).toBeLessThan(1);
  await limitUpload(-1);

  const panel = page.getByRole('status').filter({ hasText: 'Thank You!' });
  await expect(panel).toContainText('Your resume has been successfully submitted.');
  await expect(panel).toBeFocused();
  await expect(panel).toBeInViewport();
  await expect(form).toHaveCount(0);
  await expectStored(site, typed, file);
});

for (const javaScriptEnabled of [true, false]) {
  test.describe(javaScriptEnabled ? 'with scripts' : 'without scripts', () => {
    test.use({ javaScriptEnabled });

    test('a wrong file is refused by the field, and only the file needs choosing again', async ({
      page,
      site,
      allowError,
    }) => {
      allowError(/status of 4(13|22)/);
      await (javaScriptEnabled ? visit(page, path) : page.goto(path));
      const form = formOf(page, 'career');
      const resume = form.locator('[name=resume]');
      const typed = await fillForm(form);
      for (const { file, message } of refused) {
        await resume.setInputFiles(file);
        await submit(form);

        await expect(resume).toHaveAttribute('aria-invalid', 'true');
        await expect(resume).toHaveAccessibleDescription(new RegExp(message));
        for (const [name, value] of Object.entries(typed))
          await expect(form.locator(`[name=${name}]`)).toHaveValue(value);
      }

      const good = pdfOf(20_000);
      await resume.setInputFiles(good);
      await submit(form);
      await expect(page.getByRole('heading', { name: 'Thank You!' })).toBeVisible();
      await expectStored(site, typed, good);
    });
  });
}

test('a resume saved again after it was picked is asked for again', async ({ page, site }) => {
  await visit(page, path);
  const form = formOf(page, 'career');
  const typed = await fillForm(form);
  await live(form);
  const saved = join(site.folder, 'cv.pdf');
  await writeFile(saved, samplePdf.buffer);
  await utimes(saved, 1e9, 1e9);
  await form.getByLabel('Resume').setInputFiles(saved);
  const { buffer } = pdfOf(3000);
  await writeFile(saved, buffer);
  await submit(form);
  await expect(form.getByLabel('Resume')).toHaveAccessibleDescription(/saved again or moved/);

  await form.getByLabel('Resume').setInputFiles(saved);
  await submit(form);
  await expect(page.getByRole('heading', { name: 'Thank You!' })).toBeVisible();
  await expectStored(site, typed, { name: 'cv.pdf', buffer });
});

test('a crowded upload waits as asked, and a failure gives the careers address', async ({ page, allowError }) => {
  allowError(/status of 50/);
  await page.clock.install();
  const statuses = [503, 500];
  await page.route('/api/leads', (route) =>
    route.fulfill({ status: statuses.shift(), headers: { 'retry-after': '20' } }),
  );
  await visit(page, path);
  const form = formOf(page, 'career');
  await fillForm(form);
  await submit(form);
  await expect(form.getByRole('status')).toContainText('try again by itself');
  await page.clock.fastForward(20_000);
  await expect(form.getByRole('alert').getByRole('link')).toHaveText(vendor.email.careers);
});
