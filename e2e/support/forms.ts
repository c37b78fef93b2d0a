import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import type { Locator, Page } from '@playwright/test';
import Database from 'better-sqlite3';

export const uniqueEmail = () => `anil.${randomUUID().slice(0, 8)}@example.com`;

export const samplePdf = {
  name: 'Anil résumé.pdf',
  mimeType: 'application/pdf',
  buffer: Buffer.from('%PDF-1.4\n1 0 obj<</Type/Catalog>>endobj\ntrailer<</Root 1 0 R>>\n%%EOF\n'),
};

const samples = {
  firstName: 'Anil',
  lastName: "D'Souza",
  name: "Anil D'Souza",
  title: 'Head of Security',
  phone: '+91 55501 00123',
  company: 'Rao & Sons',
  industry: 'Distributors',
  city: 'Hyderabad',
  zip: '500081',
  country: 'India',
  position: 'security-researcher',
  message: 'We have <500 "critical" hosts 🙏🏽\nand one analyst.',
};

/** Fills every field that the form has, ticks its box, and returns what was typed. */
export async function fillForm(form: Locator, overrides = {}) {
  await form.locator('[name=email]').waitFor();
  const names = await form
    .locator('[name]')
    .evaluateAll((controls) => controls.map((control) => control.getAttribute('name')));
  const typed: Record<string, string> = {};
  for (const [name, value] of Object.entries({ ...samples, email: uniqueEmail(), ...overrides })) {
    if (!names.includes(name)) continue;
    const control = form.locator(`[name=${name}]`);
    await (['industry', 'position'].includes(name) ? control.selectOption(value) : control.fill(value));
    typed[name] = value;
  }
  if (names.includes('resume')) await form.locator('[name=resume]').setInputFiles(samplePdf);
  if (names.includes('consent')) await form.locator('[name=consent]').check();
  return typed;
}

export const submitButton = (form: Locator) => form.locator('[type=submit]');

/** Forced, because a person can press a button that is only `aria-disabled`. */
export const submit = (form: Locator) => submitButton(form).click({ force: true });

/** Presses the first visible button with this label in the page's content, and returns the form in its dialog. */
export async function openForm(page: Page, label: string) {
  await page.getByRole('main').getByRole('link', { name: label, exact: true }).first().click();
  return page.getByRole('dialog').locator('form');
}

/** A form in the page or in an open dialog. */
export const formOf = (page: Page, id: string) => page.locator(`form:has([name=form][value="${id}"])`);

/** Waits until React has hydrated a form. */
export const live = (form: Locator) => form.and(form.page().locator('[data-awake=react] > *')).waitFor();

/** Holds back the requests that match until the returned function is called. */
export async function hold(page: Pick<Page, 'route'>, url: string | RegExp) {
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route(url, (route) => released.then(() => route.continue()));
  return release;
}

/** The leads from an address, oldest first. Reading the database directly is quicker than running the command line. */
export function storedLeads({ folder }: { folder: string }, email: string) {
  const db = new Database(join(folder, 'data/leads.db'), { readonly: true });
  const rows = db.prepare('select * from leads where email_key = ? order by received_at').all(email);
  db.close();
  return rows.map(({ id, form, form_type, fields, source, consent }) => ({
    id,
    form,
    formType: form_type,
    fields: JSON.parse(fields),
    source: JSON.parse(source),
    consent: JSON.parse(consent),
  }));
}
