import { expect, onTestFinished, test } from 'vitest';
import { deskApi } from '../../../test/support/desk';
import { fixturePage } from '../../../test/support/documents';
import { startEditor } from '../../../test/support/editor';
import { allSent } from '../../../test/support/mail';
import { runCli } from '../../../test/support/processes';
import { allLeads, startTestZoho } from '../../../test/support/server';
import { sales, startTestSmtp } from '../../../test/support/smtp-server';
import { onEachDatabase } from '../../../test/support/stores';
import { demoRequest, postLead } from '../../../test/support/submissions';
import { readFormRevisions } from '../../leads/queries/form-revisions';
import { loadBuiltSite } from '../../publishing/built-site';
import { createFormArchive } from '../form-archive';

const slow = { timeout: 180_000 };
const revisionIn = ({ text }) => /name="formRevision" value="(\w+)"/.exec(text)[1];

onEachDatabase((engine) => {
  test('phone and size, once switched on, reach the team, and open pages outlive the switch', slow, async () => {
    const [smtp, zoho] = [await startTestSmtp(), await startTestZoho()];
    const { server, visit, asha } = await startEditor(engine, { ...smtp.env, ...zoho.env });
    async function ask(on) {
      const settings = `askPhone: ${on}\naskCompanySize: ${on}\ncompanySize: { label: Size, choices: [Few, Many] }\n`;
      await asha.edit('sales-forms.yaml', (text) => settings + text.slice(text.indexOf('nextStep:')));
      await asha.publish('sales-forms.yaml');
      return visit('/forms/home-demo');
    }
    const send = (page, values) => postLead(server.url, demoRequest({ formRevision: revisionIn(page), ...values }));
    const answers = { phone: '+91 55501 00123', companySize: 'Many' };

    const before = await visit('/forms/home-demo');
    expect(before.text).not.toMatch(/name="(phone|companySize)"/);
    const during = await ask(true);
    expect((await visit('/contact')).text).toMatch(/name="phone".*name="companySize"/s);
    const wrong = await send(during, { phone: '1'.repeat(31), companySize: 'Some' });
    expect(Object.keys(wrong.errors)).toEqual(['phone', 'companySize']);
    expect((await ask(false)).text).not.toMatch(/name="(phone|companySize)"/);
    expect((await send(during, answers)).status).toBe(201);

    await allSent(server.store);
    expect(await allLeads(server.store)).toMatchObject([{ fields: answers }]);
    expect(smtp.to(sales)[0].text).toMatch(/Phone: +\+91 55501 00123.*Size: +Many/s);
    expect(zoho.received[0].fields).toMatchObject({
      Phone: answers.phone,
      Description: expect.stringContaining('Size: Many'),
    });
    expect((await runCli(['leads', 'export', '--format', 'csv'], server.env)).stdout).toMatch(/companySize.*Many/s);

    await ask(true);
    expect([(await send(before)).status, (await send(during)).status]).toEqual([201, 201]);
  });
});

test('a version of a form that came and went between two saves of the archive is kept', slow, async () => {
  const { server, asha } = await startEditor();
  const site = await loadBuiltSite(server.env.DATA_DIR);
  onTestFinished(() => site.close());
  const archive = createFormArchive(server.store, site);
  async function publishButton(submit) {
    await asha.edit('forms/home-demo.yaml', (text) => text.replace(/^submit: .*/m, `submit: ${submit}`));
    await asha.publish('forms/home-demo.yaml');
    await site.refresh(server.store);
    return site.shared().forms['home-demo'].revision;
  }
  const brief = await publishButton('Brief');
  await publishButton('Lasting');
  await server.close();
  await server.store.db.deleteFrom('form_revisions').execute();

  expect(await archive.find('home-demo', brief)).toMatchObject({ submit: 'Brief' });
  await archive.saveServed();
  expect((await readFormRevisions(server.store.db, [brief])).get(brief)).toMatchObject({ submit: 'Brief' });
});

test('a form can be hidden only while no page uses it, and goes on taking leads', slow, async () => {
  const { server, asha } = await startEditor();
  const [file, page] = ['forms/fixture.yaml', 'pages/fixture.yaml'];
  const usingPage = (block) => ({ ...fixturePage('/fixture'), blocks: [...fixturePage('/fixture').blocks, block] });
  await asha.create(file, (await asha.open('forms/home-demo.yaml')).data);
  await asha.edit(file, (text) => `hidden: true\n${text}`);
  await asha.publish(file);
  expect((await asha.open(file)).state).toBe('hidden');
  expect((await deskApi(server, 'session')).labels.forms.filter(({ hidden }) => hidden)).toMatchObject([
    { id: 'fixture' },
  ]);
  expect((await postLead(server.url, demoRequest({ form: 'fixture' }))).status).toBe(201);

  await asha.create(page, fixturePage('/fixture'));
  for (const block of [
    { type: 'form', title: 'Inline', form: 'fixture' },
    { type: 'call-to-action', title: 'Dialog', actions: [{ label: 'Open', form: 'fixture' }] },
    { type: 'call-to-action', title: 'Link', actions: [{ label: 'Open', href: '/forms/fixture' }] },
  ]) {
    await asha.edit(page, () => usingPage(block));
    expect((await asha.send('publish', [page])).faults, block.title).toMatchObject([
      { file, field: ['hidden'], message: expect.stringContaining('/fixture') },
    ]);
  }
  await asha.edit(file, (text) => text.replace('hidden: true\n', ''));
  await asha.publish(file, page);
  expect((await asha.open(file)).state).toBe('published');
});
