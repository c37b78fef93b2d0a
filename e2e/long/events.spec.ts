import { text } from 'node:stream/consumers';
import { fixturePage } from '../../test/support/documents';
import { startSmtp } from '../../test/support/smtp-service';
import { expectAccessible } from '../support/axe';
import { download, press, rowsOf, signInAs } from '../support/desk';
import { draftSaved, publish } from '../support/editor';
import { test as base, expect, visit } from '../support/fixtures';
import { fillForm, formOf, live, submit } from '../support/forms';
import { runSite } from '../support/running-site';

const triage = { title: 'Triage, live', date: '2099-01-15', time: '15:30', link: 'https://meet.example.com/one' };
const formWith = (change = {}) => ({
  'forms/webinar.yaml': {
    kind: 'registration',
    formType: 'Webinar',
    title: 'Save a seat',
    submit: 'Register',
    fields: [{ name: 'name' }, { name: 'email' }],
    consentWording: 'For this webinar only.',
    success: 'You are registered.',
    panel: true,
    failure: 'Not sent.',
    event: { ...triage, ...change },
  },
});
const eventPage = { ...fixturePage('/triage'), blocks: [{ type: 'form', title: 'Triage', form: 'webinar' }] };

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  webinar: async ({}, use) => {
    const smtp = await startSmtp();
    const documents = { ...formWith(), 'pages/triage.yaml': eventPage };
    const site = await runSite({ ...smtp.env, LIST_MAILS_PER_MINUTE: '600' }, documents);
    await use({ smtp, site });
    await site.stop();
    await smtp.stop();
  },
  baseURL: ({ webinar }, use) => use(webinar.site.url),
});

async function register(page) {
  const form = formOf(page, 'webinar');
  const { email } = await fillForm(form);
  await live(form);
  await submit(form);
  return email;
}

test('a marketer changes an event and tells its registrant, whose reloaded page has the new link', async ({
  page,
  context,
  webinar: { smtp, site },
}) => {
  const visitor = await context.newPage();
  await visit(visitor, '/triage');
  const email = await register(visitor);
  const join = visitor.getByRole('link', { name: 'Joining link' });
  await expect(join).toHaveAttribute('href', triage.link);

  const desk = await signInAs(page, site, 'marketer');
  await page.goto(`${desk}/edit/forms/webinar.yaml`);
  await page.getByRole('button', { name: 'Event', exact: true }).click();
  await page.getByLabel('Date', { exact: true }).fill('2099-01-16');
  await page.getByLabel('Joining link', { exact: true }).fill('https://meet.example.com/two');
  await expect(page.getByText('A new date moves “Triage, live” for its 1 registrant.')).toBeVisible();
  await draftSaved(page);
  await publish(page);
  await page.getByRole('link', { name: 'Tell them' }).click();
  await expect(page.getByLabel('Subject')).toHaveValue('Changed: Triage, live');
  await page.getByLabel('Message').fill('We start a day later.');
  await page.reload();
  await expect(page.getByRole('region', { name: 'Preview' })).toContainText(/a day later.*16 January.*webinar\.ics/s);
  await expectAccessible(page);
  await press(page, 'Send to the registrants');
  await page.getByRole('button', { name: 'Send', exact: true }).dblclick();
  await expect(rowsOf(page, 'Mailings')).toHaveText([/Finished.*Sent1/]);
  await expect(page.getByRole('button', { name: 'Do not tell them' })).toBeHidden();
  expect(smtp.to(email).map(({ attachments }) => /SEQUENCE:\d+/.exec(attachments[0].content)[0])).toEqual([
    'SEQUENCE:0',
    'SEQUENCE:1',
  ]);
  await page.getByRole('link', { name: 'See registrations' }).click();
  await expect(page.getByText('Event: Triage, live')).toBeVisible();
  expect(await text(await download(page, 'CSV'))).toContain(email);

  await visitor.reload();
  await expect(join).toHaveAttribute('href', 'https://meet.example.com/two');
  await expectAccessible(visitor);
  await visitor.evaluate(() => document.addEventListener('click', ({ target }) => dataLayer.push(target.href), true));
  await download(visitor, 'Add to your calendar');
  expect(await visitor.evaluate(() => JSON.stringify(dataLayer) + location.href)).not.toContain('token');
  await visit(page, '/triage');
  await fillForm(formOf(page, 'webinar'));
  await live(formOf(page, 'webinar'));
  await expect(page.getByRole('link', { name: 'Joining link' })).toBeHidden();
});

test('a past event takes no registration, even from an open tab, and then offers its recording', async ({
  page,
  context,
  webinar: { site },
}) => {
  const past = { date: '2020-01-15' };
  // An open form carries its closing words in its props, so only an element's own text shows that the page has changed.
  const published = (words) =>
    expect.poll(async () => (await page.request.get('/triage')).text()).toContain(`${words}</`);
  await visit(page, '/triage');
  await site.publish(formWith(past));
  await published('This event is over.');
  const email = await register(page);
  await expect(page.getByRole('main')).toContainText('registration has closed');
  await expect(page.locator('body')).not.toContainText(/You are registered|Joining link/);
  expect(await site.leadsFrom(email)).toHaveLength(1);
  for (const path of ['/triage', '/forms/webinar']) {
    await page.goto(path);
    await expect(page.getByRole('main')).toContainText('This event is over.');
    await expect(formOf(page, 'webinar')).toBeHidden();
  }

  const recording = 'https://video.example.com/triage';
  await site.publish(formWith({ ...past, recording }));
  await published('Get the recording');
  const viewer = await context.newPage();
  await visit(viewer, '/triage');
  expect(await viewer.content()).not.toContain(recording);
  await register(viewer);
  const watch = viewer.getByRole('link', { name: 'Watch the recording' });
  await expect(watch).toHaveAttribute('href', recording);
  await viewer.reload();
  await expect(watch).toHaveAttribute('href', recording);
});
