import { join } from 'node:path';
import { expect, test } from 'vitest';
import { deskApi } from '../../../test/support/desk';
import { fixturePage } from '../../../test/support/documents';
import { editorFor, makeDue, startEditor } from '../../../test/support/editor';
import { runCli } from '../../../test/support/processes';
import { eventually } from '../../../test/support/server';
import { startTestSmtp } from '../../../test/support/smtp-server';
import { onEachDatabase, scratchEnv, scratchFolder, storeAt } from '../../../test/support/stores';
import { listRequests } from '../queries/requests';

const offer = 'pages/offer.yaml';

async function withDraft(engine?, settings?) {
  const { server, asha } = await startEditor(engine, settings);
  const wren = await editorFor(server, 'wren', 'writer');
  const create = (name, href?) => wren.create(`pages/${name}.yaml`, { ...fixturePage(`/${name}`, name, href), name });
  await create('offer');
  const ask = async (file = offer, note = '') =>
    wren.api('ask', { file, version: (await wren.open(file)).version, note });
  const notices = () => server.store.db.selectFrom('notices').selectAll().execute();
  return { server, asha, wren, create, ask, notices };
}

/** The sections of someone's Today that have anything in them. */
async function today(who) {
  const { asked, drafts, scheduled, answered } = JSON.parse((await who.ask('/api/today/tasks')).text);
  return Object.entries({ asked, drafts, scheduled, answered }).flatMap(([section, tasks]) =>
    tasks.map(({ title, text }) => `${section}: ${title}: ${text}`),
  );
}

onEachDatabase((engine) => {
  test('a double click mails each marketer once, when the mail server is back', async () => {
    const smtp = await startTestSmtp();
    smtp.rules.message = () => 451;
    const { server, asha, ask, notices } = await withDraft(engine, smtp.env);
    const [ravi] = [await editorFor(server, 'ravi'), await editorFor(server, 'root', 'admin')];
    const note = 'For <b>Monday</b> & no later';
    expect(await Promise.all([ask(offer, note), ask(offer, note)])).toMatchObject([{ faults: [] }, { faults: [] }]);
    await eventually(async () => expect((await notices()).filter(({ last_error }) => last_error)).not.toEqual([]));

    smtp.rules.message = undefined;
    await eventually(async () =>
      expect((await notices()).map(({ state }) => state)).toEqual(['delivered', 'delivered']),
    );
    expect(smtp.received.flatMap(({ recipients }) => recipients).sort()).toEqual([asha.email, ravi.email]);
    const [{ subject, text, html }] = smtp.received;
    expect(subject).toBe('wren asks you to publish “offer”');
    expect(text).toContain(note);
    expect(text).toContain(`${server.desk.url}/edit/${offer}?review`);
    expect(html).toContain('For &lt;b&gt;Monday');
  });

  test('with no mail, Today has the request until it ends, and then tells the writer how', async () => {
    const { asha, wren, create, ask } = await withDraft(engine);
    await create('broken', '/nowhere');
    expect((await ask('pages/broken.yaml')).faults).toMatchObject([{ message: expect.stringContaining('no page') }]);
    await wren.edit('pages/broken.yaml', (text) => text.replace('/nowhere', '/'));
    expect(await today(asha)).toEqual([]);

    expect(await ask()).toEqual({ status: 200, faults: [], mailed: false });
    await ask('pages/broken.yaml');
    expect(await today(asha)).toEqual(['asked: offer: wren asked on', 'asked: broken: wren asked on']);
    await asha.api('ask/close', { file: offer });
    expect(await today(wren)).toContain('answered: offer: Handed back by asha on');

    await ask();
    await asha.publish(offer);
    await asha.api('discard', { file: 'pages/broken.yaml', version: (await asha.open('pages/broken.yaml')).version });
    expect(await today(asha)).toEqual([]);
    expect(await today(wren)).toEqual([
      'answered: broken: Discarded by asha on',
      'answered: offer: Published by asha on',
    ]);
  });

  test('a request comes through a backup', async () => {
    const { server, ask } = await withDraft(engine);
    await ask(offer, 'Please');
    const [file, env] = [join(scratchFolder(), 'backup.db'), await scratchEnv(engine)];
    expect((await runCli(['backup', file], server.env)).code).toBe(0);
    expect((await runCli(['restore', file], env)).code).toBe(0);
    expect(await listRequests((await storeAt(env)).content)).toMatchObject([{ path: offer, note: 'Please' }]);
  });
});

test('a schedule answers the request that it was made for, and not a later one', async () => {
  const { server, asha, wren, ask } = await withDraft();
  await ask();
  await asha.schedule(offer);
  expect(await today(wren)).toEqual(['scheduled: offer: Goes live']);
  await asha.api('schedule/cancel', { file: offer });
  expect(await today(wren)).toEqual(['asked: offer: You asked on']);

  await asha.schedule(offer);
  await wren.edit(offer, (text) => text.replace('Onward', 'Go'));
  await ask();
  await makeDue(server.store);
  await eventually(async () => expect((await wren.open(offer)).isPublished).toBe(true));
  expect(await today(asha)).toEqual(['asked: offer: wren asked on']);
});

test('admins are mailed if there is no marketer, and nobody about a request that has ended', async () => {
  const smtp = await startTestSmtp();
  smtp.rules.message = () => 451;
  const { server, asha, wren, create, ask, notices } = await withDraft('sqlite', smtp.env);
  const [root, other] = [await editorFor(server, 'root', 'admin'), await editorFor(server, 'other', 'writer')];
  await deskApi(server, `people/${asha.id}/remove`, {});
  await create('second');
  await ask();
  await ask('pages/second.yaml');
  expect((await other.api('ask/close', { file: offer })).status).toBe(403);
  await wren.api('ask/close', { file: offer });

  smtp.rules.message = undefined;
  await eventually(async () => expect((await notices()).map(({ state }) => state)).toEqual(['delivered', 'delivered']));
  expect(smtp.received).toMatchObject([{ recipients: [root.email], subject: 'wren asks you to publish “second”' }]);
});
