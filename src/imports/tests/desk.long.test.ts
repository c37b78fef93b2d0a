import { readdirSync, readFileSync } from 'node:fs';
import { request } from 'node:http';
import { getPriority } from 'node:os';
import { expect, onTestFinished, test, vi } from 'vitest';
import { signInAs } from '../../../test/support/desk';
import { startEditor } from '../../../test/support/editor';
import { fileOf, subscriberSheet, zipped } from '../../../test/support/imports';
import { runCli } from '../../../test/support/processes';
import { eventually, startServerOn } from '../../../test/support/server';
import { onEachDatabase, scratchFolder } from '../../../test/support/stores';
import { demoRequest, postLead } from '../../../test/support/submissions';
import { erasePerson } from '../../privacy/erase';
import { timestamp } from '../../store/schema';
import { addImport, tidyImports } from '../queries/imports';

const options = { list: 'threat-alerts', consent: 'Signed up on the old site' };

async function start(engine = 'sqlite' as const) {
  const { server } = await startEditor(engine);
  const temporary = scratchFolder();
  vi.stubEnv('TMPDIR', temporary);
  onTestFinished(() => void vi.unstubAllEnvs());
  const person = await signInAs(server, ['marketer']);

  async function upload(files) {
    const body = new FormData();
    body.set('options', JSON.stringify(options));
    for (const [path, content] of Object.entries(files))
      body.append('source', new Blob([content]), encodeURIComponent(path));
    const url = `${server.desk.url}/api/imports/upload?kind=subscribers`;
    return (await fetch(url, { method: 'POST', headers: person.headers, body })).json();
  }
  const reaches = (id, expected) =>
    eventually(async () => {
      const run = await person.api(`imports/${id}`);
      expect(run).toMatchObject(expected);
      return run;
    });
  async function checked(files) {
    const { id } = await upload(files);
    return reaches(id, { state: 'ready' });
  }
  const held = () => readdirSync(temporary).filter((name) => name.startsWith('xdr-site-import-'));
  const filesRemoved = () => eventually(() => expect(held()).toEqual([]));
  const rowsOf = (table) => server.store.db.selectFrom(table).selectAll().execute();
  return { server, person, upload, reaches, checked, held, filesRemoved, rowsOf };
}

/** The importer that this process has started. */
const importerPid = () =>
  readFileSync(`/proc/${process.pid}/task/${process.pid}/children`, 'utf8')
    .split(' ')
    .map(Number)
    .find((pid) => pid && readFileSync(`/proc/${pid}/cmdline`, 'utf8').includes('importer.js'));

onEachDatabase((engine) => {
  test('files sent to one instance are corrected and imported once through another, and then removed', async () => {
    const { server, person, reaches, checked, filesRemoved, rowsOf } = await start(engine);
    const other = { ...(await startServerOn(server.env)), store: server.store };
    const colleague = await signInAs(other, ['marketer'], 'meera');
    const sheet = `Email,Work\n${'home@bank.test,nobody@\n'.repeat(120)}home@bank.test,work@bank.test`;
    const { id, columns } = await checked({ 'list.csv': sheet });
    expect(columns.sample[0]).toEqual(['home@bank.test', 'nobody@']);

    await colleague.api(`imports/${id}/check`, { options: { ...options, columns: { email: 1 } } });
    await reaches(id, { state: 'ready', version: 1, counts: ['1 new subscriber', '120 rows left out'] });
    expect(await rowsOf('subscribers')).toEqual([]);
    expect(await person.api(`imports/${id}/start`, { version: 0 })).toMatchObject({ status: 409 });

    const pressed = await Promise.all([person, colleague].map(({ api }) => api(`imports/${id}/start`, { version: 1 })));
    expect(pressed.map(({ status }) => status)).toEqual([200, 200]);
    const { tally } = await reaches(id, { state: 'done' });
    await filesRemoved();
    expect(await rowsOf('subscribers')).toMatchObject([{ email_key: 'work@bank.test' }]);
    expect((await rowsOf('audit_events')).filter(({ action }) => action === 'import-started')).toHaveLength(1);
    expect(JSON.stringify([await rowsOf('imports'), await rowsOf('import_lines')])).not.toContain('bank.test');

    expect(JSON.parse((await colleague.ask(`/api/imports/${id}/lines?outcome=left+out&page=3`)).text)).toHaveLength(
      tally['left out'] - 100,
    );
    expect((await colleague.ask(`/api/imports/${id}/report`)).text.match(/^Left out,Row/gm)).toHaveLength(120);
    expect((await (await signInAs(other, ['writer'])).api(`imports/${id}`)).status).toBe(403);
  });

  test('files go when they are discarded, an hour idle, of an erased person, or held by a stopping server', async () => {
    const { server, person, checked, held, filesRemoved, rowsOf } = await start(engine);
    const ends = [
      (id) => person.api(`imports/${id}/discard`, {}),
      async () => {
        await server.store.db
          .updateTable('imports')
          .set({ touched_at: timestamp(-61 * 60_000) })
          .execute();
        await tidyImports(server.store);
      },
      () => erasePerson(server.store, 'sample.0@bank.test', { dataDir: server.env.DATA_DIR }),
      () => server.close(),
    ];
    for (const end of ends) {
      const { id } = await checked({ 'list.csv': `${subscriberSheet(1)}\nnobody@` });
      expect(held()).toHaveLength(1);
      await end(id);
      await filesRemoved();
      expect([await rowsOf('imports'), await rowsOf('import_lines')]).toEqual([[], []]);
    }
  });

  test('a dead server’s import holds the turn only until it is found silent, and twenty imports are kept', async () => {
    const { server, person, checked, reaches, rowsOf } = await start(engine);
    const { id } = await checked({ 'list.csv': subscriberSheet(1) });
    const row = { kind: 'redirects', name: 'old.csv', options: {}, person: { via: 'token' } };
    for (let count = 0; count < 25; count++) await addImport(server.store, { ...row, state: 'done' });
    const dead = await addImport(server.store, { ...row, state: 'importing' });
    expect((await person.api(`imports/${id}/start`, { version: 0 })).error).toContain('Another import is running');

    await server.store.db.updateTable('imports').set({ alive_at: 0 }).where('id', '=', dead).execute();
    await person.api(`imports/${id}/start`, { version: 0 });
    await reaches(dead, { state: 'stopped' });
    await reaches(id, { state: 'done' });
    await tidyImports(server.store);
    expect(await rowsOf('imports')).toHaveLength(20);
  });
});

test('leads are taken during an import, whose killed process shows as stopped, and a command finishes it', async () => {
  const { server, person, checked, reaches, filesRemoved, rowsOf } = await start();
  const sheet = subscriberSheet(30_000);
  const { id } = await checked({ 'list.csv': sheet });
  await person.api(`imports/${id}/start`, { version: 0 });
  await reaches(id, { state: 'importing', progress: { done: expect.any(Number) } });
  const pid = importerPid();
  expect(getPriority(pid)).toBeGreaterThan(0);
  expect((await postLead(server.url, demoRequest())).id).toBeTruthy();
  process.kill(pid, 'SIGKILL');
  await reaches(id, { state: 'stopped', error: expect.stringContaining('process ended') });
  await filesRemoved();

  const flags = ['--list', options.list, '--consent', options.consent];
  await runCli(['import', 'subscribers', fileOf('list.csv', sheet), ...flags], server.env);
  expect(await rowsOf('subscribers')).toHaveLength(30_000);
  expect((await person.api('imports')).recent).toMatchObject([{ state: 'done', by: 'Command line' }, { id }]);
}, 100_000);

test('a folder of many files and its zip give the same result, and a cut zip is named', async () => {
  const { checked } = await start();
  const notes = Array.from({ length: 200 }, (_, index) => [`सूची/notes/${index}.md`, 'x'.repeat(index * 200)]);
  const files = { ...Object.fromEntries(notes), 'सूची/"a" 100%.csv': subscriberSheet(2), 'सूची/._a.csv': 'x' };
  const expected = { name: expect.any(String), error: null, counts: ['2 new subscribers'] };
  expect(await checked(files)).toMatchObject({ ...expected, name: 'सूची' });
  const zip = await zipped(files);
  expect(await checked({ 'list.zip': zip })).toMatchObject(expected);
  expect((await checked({ 'list.zip': zip.subarray(0, 5000) })).error).toContain('list.zip is cut short');
});

test('an upload that is too large is refused unread, and one that breaks off leaves nothing', async () => {
  const { server, person, upload, held, filesRemoved, rowsOf } = await start();
  expect(await person.api(`imports/room?bytes=${2 ** 33}`)).toMatchObject({ status: 413 });
  expect((await upload({})).error).toBe('Choose the sheet of subscribers.');

  function begin(length) {
    const headers = { ...person.headers, 'content-type': 'multipart/form-data; boundary=b', 'content-length': length };
    const sent = request(`${server.desk.url}/api/imports/upload?kind=subscribers`, { method: 'POST', headers });
    sent
      .on('error', () => {})
      .write('--b\r\nContent-Disposition: form-data; name="source"; filename="a.csv"\r\n\r\nEmail\n');
    return sent;
  }
  const large = begin(2 ** 33);
  expect((await new Promise((resolve) => large.on('response', resolve))).statusCode).toBe(413);
  large.destroy();

  const cut = begin(10_000);
  await eventually(() => expect(readdirSync(`${process.env.TMPDIR}/${held()[0]}`)).toHaveLength(1));
  cut.destroy();
  await filesRemoved();
  expect(await rowsOf('imports')).toEqual([]);
});
