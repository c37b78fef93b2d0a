import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { asData } from '../../../test/support/data';
import { startEditor } from '../../../test/support/editor';
import { allSent, linkIn } from '../../../test/support/mail';
import { runCli } from '../../../test/support/processes';
import { eventually } from '../../../test/support/server';
import { startTestSmtp } from '../../../test/support/smtp-server';
import { onEachDatabase } from '../../../test/support/stores';
import { postLead } from '../../../test/support/submissions';
import { storeSubscribers } from '../../../test/support/subscribers';
import { appendRevisions } from '../../publishing/queries/revisions';
import { listSubscribers } from '../queries/subscribers';
import { unsubscribePath } from '../subscription-links';

// Each test publishes several times, and each publish renders the site.
vi.setConfig({ testTimeout: 180_000 });

const [listFile, formFile, email] = ['lists/patches.yaml', 'forms/patches.yaml', 'reader@example.com'];
const press = async (url) => (await fetch(url, { method: 'POST' })).text();

onEachDatabase((engine) => {
  test('a new list takes sign-ups and is mailed, keeps its people under a new name, and stays until they have left', async () => {
    const smtp = await startTestSmtp();
    const { server, asha } = await startEditor(engine, smtp.env);
    const cli = (...args) => runCli(args, server.env);
    await asha.create(listFile, { name: 'Patch notes' });
    await asha.create(formFile, { ...(await asha.open('forms/subscribe.yaml')).data, list: 'patches' });
    expect((await asha.send('publish', [formFile])).faults).toMatchObject([
      { message: expect.stringContaining('no list "patches"') },
    ]);
    expect(await asha.list(`candidates?file=${formFile}`)).toContainEqual(
      expect.objectContaining({ file: listFile, needed: true }),
    );
    await asha.publish(formFile, listFile);

    await postLead(server.url, { form: 'patches', email });
    await allSent(server.store);
    const [request] = smtp.to(email);
    expect(request.subject).toContain('Patch notes');
    expect(await press(linkIn(request, 'confirm'))).toContain('Patch notes');

    await asha.edit(listFile, () => 'name: Fixes & more');
    await asha.publish(listFile);
    const [{ slug }] = (await asha.api('site')).articles;
    expect((await cli('subscribers', 'send', slug, '--list', 'patches')).stdout).toContain('1 subscriber');
    await eventually(() => expect(smtp.to(email)[1].text).toContain('is on Fixes & more'));
    expect((await cli('subscribers', 'lists')).stdout).toMatch(/patches +Fixes & more +1/);
    for (const command of [['export'], ['send', slug], ['pause', slug], ['unsubscribe', email]])
      expect(await cli('subscribers', ...command, '--list', 'patch')).toMatchObject({
        code: 1,
        stderr: expect.stringMatching(/no list "patch".*patches/),
      });
    for (const path of ['subscribers?list=constructor', `mailings/draft?article=${slug}&list=patch`]) {
      const { status, text } = await asha.ask(`/api/${path}`);
      expect([status, text]).toEqual([400, expect.stringContaining('patches')]);
    }

    const remove = () => cli('content', 'remove', listFile, formFile);
    expect((await remove()).stderr).toContain('has 1 subscriber');
    const leave = linkIn(smtp.to(email)[1], 'unsubscribe');
    expect(await press(leave)).toContain('Fixes &amp; more');
    expect((await remove()).code).toBe(0);
    await eventually(async () => expect(await press(leave)).toContain('left patches'));
    expect(JSON.parse((await cli('subscribers', 'export', '--list', 'patches')).stdout)).toMatchObject([{ email }]);
  });
});

test('names that an earlier release kept in the words stay, in every language, until the list is edited', async () => {
  const { server, visit, asha } = await startEditor();
  const [words, hindi] = await Promise.all(['words/en.yaml', 'translations/hi.yaml'].map(asha.open));
  const naming = (name) => ({
    ...words.data,
    subscriptions: { ...words.data.subscriptions, lists: { 'threat-alerts': name, mssp: 'the other list' } },
  });
  const earlier = {
    'words/en.yaml': naming('our {name} bulletin'),
    'words/ta.yaml': naming('எங்கள் பட்டியல்'),
    'translations/ta.yaml': { lang: 'ta' },
    'translations/hi.yaml': { ...hindi.data, texts: [{ original: 'our {name} bulletin', text: 'हमारा बुलेटिन' }] },
  };
  const revision = ([path, data]) => ({
    path,
    data: asData(path, data),
    shipped_hash: null,
    as_shipped: 0,
    author: 'test',
  });
  await appendRevisions(server.store, null, Object.entries(earlier).map(revision));
  await storeSubscribers(server.store, [email]);
  const [{ unsubscribeToken }] = await listSubscribers(server.store.db, {}, { limit: 1 });
  const pageIn = async (language) => (await visit(`${unsubscribePath(unsubscribeToken)}&language=${language}`)).text;

  await eventually(async () => expect(await pageIn('hi')).toContain('हमारा बुलेटिन'));
  expect(await pageIn('en')).toMatch(/our \w+ bulletin/);
  expect(await pageIn('ta')).toContain('எங்கள் பட்டியல்');
  const folder = join(server.env.DATA_DIR, 'export');
  await runCli(['content', 'export', folder], server.env);
  expect(await readFile(join(folder, 'lists/threat-alerts.yaml'), 'utf8')).toContain('our {name} bulletin');

  await asha.edit('lists/threat-alerts.yaml', (text) => text.replace('bulletin', 'digest'));
  await asha.publish('lists/threat-alerts.yaml');
  expect(await pageIn('en')).toMatch(/our \w+ digest/);
});
