import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { listSchedules } from '../src/documents/queries/schedules';
import { purgeExpired } from '../src/privacy/retention';
import { loadBuiltSite } from '../src/publishing/built-site';
import { startHttpService } from './support/http-service';
import { allSent } from './support/mail';
import { answersOn, oldStore, restoredStore } from './support/old-stores';
import { runCli } from './support/processes';
import { pdf } from './support/resumes';
import { eventually, skipWaits, startServerOn, startTestZoho } from './support/server';
import { startTestSmtp } from './support/smtp-server';
import { onEachDatabase, storeAt } from './support/stores';
import { postLead } from './support/submissions';

// Commit f276db4 made version 1's fixtures, through its own routes and commands: a store of each kind with rows in every table,
// and a backup. The answers are what its commands and its desk then gave. Commit 7787745 made version 2's, with worked
// leads and edited pages. Never make them again.

const deskOf = (server, token) => (path, body?) =>
  fetch(`${server.desk.url}/api/${path}`, {
    headers: { authorization: `Bearer ${token}`, ...(body && { 'content-type': 'application/json' }) },
    ...(body && { method: 'POST', body: JSON.stringify(body) }),
  });

/** Fields and columns may have been added. None may have changed or moved. */
function expectSameOutput(command: string, now: string, then: string) {
  if (then.startsWith('[')) return expect(JSON.parse(now), command).toMatchObject(JSON.parse(then));
  if (!/^\w+,\w+,/.test(then)) return expect(now, command).toBe(then);
  const [rows, oldRows] = [now, then].map((text) => parse(text, { bom: true }));
  expect(
    rows.map((row) => row.slice(0, oldRows[0].length)),
    command,
  ).toEqual(oldRows);
}

onEachDatabase((engine) => {
  test('a store of version 1 gives the commands and the desk the answers that it gave', async () => {
    const { commands, desk, token, ids } = answersOn(engine, 'version-1');
    const env = await oldStore(engine, 'version-1');
    const run = async (command) => (await runCli(command.split(' '), env)).stdout;
    const { 'leads export --search souza': found, ...unchanged } = commands;
    for (const [command, then] of Object.entries(unchanged)) expectSameOutput(command, await run(command), then);
    // The search now also reads the name of a resume, as the desk's does.
    const idsIn = (json) => JSON.parse(json).map(({ id }) => id);
    expect(idsIn(await run('leads export --search souza'))).toEqual(idsIn(found).toSpliced(1, 0, ids.application));

    const api = deskOf(await startServerOn(env), token);
    const { 'overview?days=2': overview, ...timeless } = desk;
    // Needs attention now also lists a sales lead that has waited 20 hours, as each unanswered one here has.
    const overdue = desk['leads?view=leads'].rows.filter(({ answeredAt }) => !answeredAt);
    expect(overdue).toEqual(expect.arrayContaining(desk['leads?view=attention'].rows));
    desk['leads?view=attention'].rows = overdue;
    desk.summary.waiting.attention = overdue.length;
    for (const [path, then] of Object.entries(timeless))
      expect(await (await api(path)).json(), path).toMatchObject(then);
    expect(Buffer.from(await (await api(`leads/${ids.application}/resume`)).arrayBuffer())).toEqual(pdf(600));

    const { key: day } = overview.days.at(-1);
    const counted = await (await api(`overview?from=${day}&to=${day}`)).json();
    expect(counted.pages).toEqual(expect.arrayContaining(overview.pages.map((row) => expect.objectContaining(row))));
    expect((await (await api('overview?days=2')).json()).days).toHaveLength(2);
  });

  test('what was pending goes out once, old links work, and so do the desk’s actions', async () => {
    const { ids, links, token, retry } = answersOn(engine, 'version-1');
    const [smtp, zoho] = [await startTestSmtp(), await startTestZoho()];
    const hooked = [];
    const hook = await startHttpService(({ text }) => {
      hooked.push(text);
      return {};
    });
    const webhook = { WEBHOOK_URL: hook.origin, WEBHOOK_SECRET: Buffer.alloc(32, 7).toString('base64') };
    const env = await oldStore(engine, 'version-1');
    const store = await storeAt(env);
    await skipWaits(store);
    const server = await startServerOn({ ...env, ...smtp.env, ...zoho.env, ...webhook });
    await allSent(store);
    await hook.stop();
    expect(zoho.received.map(({ id }) => id)).toEqual([ids.pending]);
    expect(hooked).toEqual([expect.stringContaining(ids.pending)]);
    expect(smtp.to('pending@example.com')).toHaveLength(1);
    expect(smtp.received.filter(({ replyTo }) => replyTo?.text.includes('pending@example.com'))).toHaveLength(1);

    expect(await postLead(server.url, retry)).toMatchObject({ status: 200, id: ids.delivered });
    for (const link of Object.values(links))
      expect((await fetch(server.url + link, { method: 'POST' })).status).toBe(200);
    const api = deskOf(server, token);
    const { rows } = await (await api('subscribers')).json();
    expect(Object.fromEntries(rows.map(({ email, state }) => [email, state]))).toEqual({
      'confirmed@example.com': 'unsubscribed',
      'unsubscribed@example.com': 'unsubscribed',
      'unconfirmedsubscriber@example.com': 'confirmed',
    });

    for (const [path, body] of [
      [`leads/${ids.delivered}/answered`, { answered: true }],
      [`leads/${ids.held}/release`, {}],
      [`leads/${ids.delivered}/resend`, { destination: 'zoho' }],
      [`leads/${ids.unconfirmed}/delivered`, { destination: 'zoho' }],
      ['erase', { email: 'kavitha@example.com' }],
    ])
      expect((await api(path, body)).status, path).toBe(200);
    expect((await api(`leads/${ids.application}`)).status).toBe(404);
  });

  test.for(['store', 'backup'])('a %s of version 2 opens whole, and its leads follow today’s rules', async (what) => {
    const { commands, ids, token } = answersOn(what === 'store' ? engine : 'sqlite', 'version-2');
    const env = await (what === 'store' ? oldStore : restoredStore)(engine, 'version-2');
    const store = await storeAt(env);
    for (const [command, then] of Object.entries(commands))
      expectSameOutput(command, (await runCli(command.split(' '), env)).stdout, then);

    const smtp = await startTestSmtp();
    const server = await startServerOn({ ...env, ...smtp.env }, await loadBuiltSite(env.DATA_DIR));
    const get = async (path) => (await deskOf(server, token)(path)).json();
    await eventually(
      async () => expect(await (await fetch(`${server.url}/published`)).text()).toContain('Sample published'),
      120_000,
    );
    expect((await get('editor/document?file=pages/drafted.yaml')).data.blocks[0].title).toContain('Sample drafted');
    expect(await listSchedules(store.content)).toMatchObject([
      { path: 'pages/scheduled.yaml', due_at: '2099-01-01T09:00:00.000Z' },
    ]);
    expect((await get(`leads/${ids.qualified}`)).notes).toMatchObject([{ text: 'A sample note.' }]);
    expect((await get('overview?from=2026-12-01&to=2027-01-31')).campaigns).toMatchObject([{ leads: 3, qualified: 1 }]);
    expect(await get('holdings?email=anil@example.com')).toMatchObject({ leads: 2 });
    await eventually(() => expect(smtp.to('unverified@example.com')).toHaveLength(1));

    const long = '2020-01-01T00:00:00.000Z';
    await store.db
      .updateTable('leads')
      .set({ received_at: long, answered_at: long })
      .where('id', 'in', [ids.answered, ids.qualified])
      .execute();
    await store.db.updateTable('notes').set({ written_at: long }).execute();
    expect(await purgeExpired(store, { retentionDays: 30 })).toBe(1);
    expect((await get(`leads/${ids.qualified}`)).lead.outcome).toBe('qualified');
  });

  test('a backup of version 1 restores whole', async () => {
    const env = await restoredStore(engine, 'version-1');
    const { commands } = answersOn('sqlite', 'version-1');
    const subscribers = await runCli(['subscribers', 'export'], env);
    expectSameOutput('subscribers export', subscribers.stdout, commands['subscribers export']);
    // As in version 1, what was pending when the backup was taken may have been sent since.
    const restored = ({ destination, state, ...rest }) =>
      state === 'pending' ? { destination, state: 'unconfirmed' } : { destination, state, ...rest };
    expect(JSON.parse((await runCli(['leads', 'export'], env)).stdout)).toMatchObject(
      JSON.parse(commands['leads export']).map((lead) => ({ ...lead, deliveries: lead.deliveries.map(restored) })),
    );
  });
});

test('every command and flag of version 1 is still there', async () => {
  for (const [command, flags] of Object.entries(answersOn('sqlite', 'version-1').help)) {
    const { stdout } = await runCli(`${command} --help`.trim().split(' '), {});
    expect(stdout).toContain(`Usage: xdr-site ${command}`);
    for (const flag of flags) expect(stdout, command).toContain(flag);
  }
});
