import { expect, test } from 'vitest';
import { fixturePage, writeDocuments } from '../../../test/support/documents';
import { linkIn } from '../../../test/support/mail';
import { runCli, serve } from '../../../test/support/processes';
import { allLeads, eventually, skipWaits, startTestZoho } from '../../../test/support/server';
import { startTestSmtp } from '../../../test/support/smtp-server';
import { onEachDatabase, scratchEnv, scratchFolder, storeAt } from '../../../test/support/stores';
import { application, postLead, postPlainForm } from '../../../test/support/submissions';
import { createSignedLinks } from '../signed-links';

const report = Buffer.from('%PDF-1.4 the gated report');
const join = 'https://meet.example.com/private-room';
const size = { name: 'size', type: 'choice', label: 'Team size', options: [{ label: 'Up to five', value: 's' }] };
const webinar = {
  kind: 'registration',
  formType: 'Webinar',
  title: 'Save a seat',
  submit: 'Register',
  fields: [{ name: 'email' }, size],
  consentWording: 'For this webinar only.',
  success: 'Seat saved.',
  failure: 'Not sent.',
  download: { file: '/media/Café report.pdf', label: 'Get the report', days: 2 },
  event: { title: 'Triage, live', date: '2099-01-15', time: '3:30 pm', link: join },
  acknowledgement: { subject: 'Your seat', text: 'See you there.' },
};

const publish = async (env, documents) =>
  runCli(['content', 'import', await writeDocuments(scratchFolder(), documents)], env);
const textAt = async (url) => (await fetch(url)).text();
const bytesAt = async (url) => Buffer.from(await (await fetch(url)).arrayBuffer());
const revisionIn = (html) => /name="formRevision" value="(\w+)"/.exec(html)[1];

onEachDatabase((engine) => {
  test('a form unlocks its file and event, and its open tabs and leads outlive an edit and its retirement', async () => {
    const [smtp, zoho] = [await startTestSmtp(), await startTestZoho()];
    const env = { ...(await scratchEnv(engine)), ...smtp.env, ...zoho.env };
    await publish(env, { 'forms/webinar.yaml': webinar, 'media/Café report.pdf': report });
    let server = await serve(env);
    const store = await storeAt(env);

    const page = await eventually(async () => {
      const html = await textAt(`${server.url}/forms/webinar`);
      expect(html).toContain('Triage, live');
      return html;
    });
    expect(page).not.toMatch(/private-room|report\.pdf/);
    expect((await fetch(`${server.url}/media/Café report.pdf`)).status).toBe(404);
    const tab = (email, more = {}) => ({ form: 'webinar', formRevision: revisionIn(page), email, size: 's', ...more });

    const { unlocked } = await postLead(server.url, tab('first@example.com'));
    expect(unlocked.join).toBe(join);
    expect(await bytesAt(server.url + unlocked.download)).toEqual(report);
    expect(await textAt(server.url + unlocked.calendar)).toMatch(/DTSTART:20990115T100000Z\r\nDTEND:20990115T110000Z/);
    await eventually(() => expect(smtp.to('first@example.com')).toHaveLength(1));
    const [mail] = smtp.to('first@example.com');
    expect(mail).toMatchObject({
      subject: 'Your seat',
      text: expect.stringContaining(join),
      attachments: [{ filename: 'webinar.ics' }],
    });
    expect(await bytesAt(`${linkIn(mail, 'download')}).`)).toEqual(report);

    const [{ shown }] = await allLeads(store);
    const statusOf = async (path) => (await fetch(server.url + path)).status;
    const old = await createSignedLinks(store).issue(shown, Date.now() - 49 * 3600_000);
    expect({
      none: await statusOf('/forms/webinar/download'),
      laterTime: await statusOf(unlocked.download.replace(/-\d/, '-9')),
      otherForm: await statusOf(unlocked.download.replace('webinar', 'contact')),
      expired: await statusOf(`/forms/webinar/download?token=${old}`),
      expiredThanks: await statusOf(`/forms/webinar/thanks?token=${old}`),
      eventStillToCome: await statusOf(`/forms/webinar/event.ics?token=${old}`),
    }).toEqual({ none: 404, laterTime: 404, otherForm: 404, expired: 410, expiredThanks: 410, eventStillToCome: 200 });
    expect(await textAt(`${server.url}/forms/webinar/thanks?revision=${shown.revision}`)).not.toMatch(
      /token=|private-room/,
    );

    // Edit the form: remove one question, require another and move the event.
    const event = { ...webinar.event, date: '2099-01-16' };
    await publish(env, { 'forms/webinar.yaml': { ...webinar, event, fields: [{ name: 'email' }, { name: 'phone' }] } });
    await eventually(async () => expect(await textAt(`${server.url}/forms/webinar`)).not.toContain('Team size'));
    expect((await postLead(server.url, tab('edited@example.com'))).status).toBe(201);
    expect((await postLead(server.url, tab('program@example.com', { formRevision: undefined }))).errors).toHaveProperty(
      'phone',
    );
    expect(await textAt(server.url + unlocked.calendar)).toContain('DTSTART:20990116');

    await eventually(() => expect(zoho.received).toHaveLength(2));
    zoho.replyAlways({ status: 503 });
    await runCli(['content', 'remove', 'forms/webinar.yaml'], env);
    await server.stop('SIGTERM');
    server = await serve(env);
    await eventually(async () => expect(await statusOf('/forms/webinar')).toBe(404));
    expect(await (await postPlainForm(server.url, tab('retired@example.com', { size: '' }))).text()).toContain(
      'Please choose an answer.',
    );
    const sent = await postPlainForm(server.url, tab('retired@example.com'));
    const thanks = await textAt(server.url + sent.headers.get('location'));
    expect(await bytesAt(server.url + /href="([^"]*download[^"]*)"/.exec(thanks)[1])).toEqual(report);

    await eventually(() => expect(zoho.received).toHaveLength(3));
    zoho.replyAlways();
    await eventually(async () => {
      await skipWaits(store);
      expect(zoho.received[3].fields.Description).toContain('Team size: Up to five');
    });
    const exported = JSON.parse((await runCli(['leads', 'export', '--format', 'json'], env)).stdout);
    expect(exported).toMatchObject(
      Array(3).fill({ formRevision: shown.revision, fields: { size: 's' }, labels: { size: 'Team size' } }),
    );
    expect(JSON.stringify(exported)).not.toContain(join);
  });
});

test('publishing refuses a public link to a gated file, and the removal of a shipped form', async () => {
  const env = await scratchEnv();
  const linked = await publish(env, {
    'forms/webinar.yaml': webinar,
    'media/Café report.pdf': report,
    'pages/offer.yaml': fixturePage('/offer', 'Offer', '/media/Caf%C3%A9%20report.pdf'),
  });
  expect(linked.stderr).toMatch(/forms\/webinar.yaml.*download > file: is public/);
  expect((await runCli(['content', 'remove', 'forms/tour-demo.yaml'], env)).stderr).toMatch(
    /tour-demo.yaml: cannot be removed/,
  );
});

test('a job is listed, posted and offered until it closes, and a late application is kept', async () => {
  const env = await scratchEnv();
  const job = {
    summary: 'Reads <b>logs</b>.',
    city: 'Pune',
    employment: 'contract',
    posted: '2020-01-01',
    sections: [{ title: 'Work', points: ['One'] }],
  };
  await publish(env, {
    'jobs/log-reader.yaml': { ...job, title: 'Log Reader', closes: '2099-01-31' },
    'jobs/tape-keeper.yaml': { ...job, title: 'Tape Keeper', closes: '2020-01-31' },
    'jobs/stand-in.yaml': { ...job, title: 'Stand-in', sample: true },
  });
  const { url } = await serve(env);
  const careers = await textAt(`${url}/careers`);
  expect(careers).toMatch(/href="\/careers\/log-reader".*<option value="log-reader">Log Reader/s);
  expect(careers + (await textAt(`${url}/sitemap.xml`))).not.toMatch(
    /careers\/tape-keeper|<option value="tape-keeper"/,
  );

  const open = await textAt(`${url}/careers/log-reader`);
  expect(open).toContain('<option value="log-reader" selected');
  expect(JSON.parse(/\{"@context[^<]*"JobPosting".*?(?=<\/script>)/.exec(open)[0])).toMatchObject({
    title: 'Log Reader',
    description: '<p>Reads &lt;b&gt;logs&lt;/b&gt;.</p><h2>Work</h2><ul><li>One</li></ul>',
    validThrough: '2099-01-31T23:59:59+05:30',
    jobLocation: { address: { addressLocality: 'Pune', addressCountry: 'IN' } },
  });
  const closed = await textAt(`${url}/careers/tape-keeper`);
  expect(closed).toContain('noindex');
  for (const page of [open, closed]) expect(page).toContain('id="apply"');
  expect(closed).not.toMatch(/JobPosting|name="resume"/);
  const sample = await textAt(`${url}/careers/stand-in`);
  expect([sample.includes('name="resume"'), sample.includes('JobPosting')]).toEqual([true, false]);

  const resume = new File(['%PDF-1.4\n%%EOF\n'], 'cv.pdf');
  expect((await postLead(url, application(resume, { position: 'tape-keeper' }))).status).toBe(201);
});
