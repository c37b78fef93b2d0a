import { randomUUID } from 'node:crypto';
import { readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { strFromU8, unzipSync } from 'fflate';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { askDesk, signedIn } from '../../../test/support/desk';
import { startRelay } from '../../../test/support/relay';
import { pdf } from '../../../test/support/resumes';
import {
  allLeads,
  eventually,
  spoolEmptied,
  startServerOn,
  startTestServer,
  startTestZoho,
} from '../../../test/support/server';
import { shared } from '../../../test/support/shared-documents';
import { onPostgres, scratchEnv, scratchFolder, storeAt } from '../../../test/support/stores';
import { application, demoRequest, newLead, postLead } from '../../../test/support/submissions';
import { exportPerson } from '../../privacy/export-person';
import { deletePerson } from '../../privacy/queries/erasures';
import { timestamp } from '../../store/schema';
import { commandLine } from '../../team/queries/audit';
import { createIntake } from '../intake';

const health = async ({ url }) =>
  fetch(`${url}/healthz`).then(async (reply) => [reply.status, (await reply.json()).status]);
const idsOf = (leads) => leads.map(({ id }) => id).sort();

async function relayed(settings = {}) {
  const direct = await scratchEnv('postgres');
  const relay = await startRelay(direct.DATABASE_URL);
  const env = { ...direct, DATABASE_URL: relay.url, SPOOL_DIR: join(scratchFolder(), 'a/spool'), ...settings };
  const emptied = () => eventually(() => expect(readdirSync(env.SPOOL_DIR)).toEqual([]));
  return { direct, relay, env, emptied };
}

onPostgres(() => {
  test('leads and files sent during an outage arrive once, under the ids that were given', async () => {
    const zoho = await startTestZoho();
    const { direct, relay, env, emptied } = await relayed({ ...zoho.env, LEADS_PER_MINUTE: '100' });
    const server = await startServerOn(env);
    const [before, during, resume] = [demoRequest(), demoRequest(), pdf(100_000, 10)];
    const applicant = application(new File([resume], 'cv.pdf'), { submissionId: randomUUID() });
    const first = await postLead(server.url, before);

    relay.down();
    const clicks = await Promise.all([during, during].map((sent) => postLead(server.url, sent)));
    const applied = await postLead(server.url, applicant);

    expect(clicks.map(({ status }) => status).sort()).toEqual([200, 201]);
    expect(clicks[0].id).toBe(clicks[1].id);
    expect(applied.status).toBe(201);
    expect(await postLead(server.url, applicant)).toMatchObject({ status: 200, id: applied.id });
    expect(await postLead(server.url, before)).toMatchObject({ status: 200, id: first.id });
    expect(await health(server)).toEqual([200, 'spooling']);
    const [file] = readdirSync(env.SPOOL_DIR);
    expect(statSync(join(env.SPOOL_DIR, file)).mode & 0o777).toBe(0o600);

    relay.up();
    await emptied();
    const store = await storeAt(direct);
    const ids = idsOf([first, clicks[0], applied]);
    expect(idsOf(await allLeads(store))).toEqual(ids);
    const { content } = await store.db.selectFrom('resumes').select('content').executeTakeFirst();
    expect(content.equals(resume)).toBe(true);
    await eventually(() => expect(new Set(idsOf(zoho.received))).toEqual(new Set(ids)));
    expect(await health(server)).toEqual([200, 'ok']);
    expect(server.logLines.join('')).not.toMatch(/Souza|kavitha/i);
  });

  test('a server starts without its database, says so on the desk, and migrates it once it is up', async () => {
    const { direct, relay, env, emptied } = await relayed();
    relay.down();
    const server = await startServerOn(env);

    expect((await fetch(`${server.url}/forms/contact`)).status).toBe(200);
    const { id } = await postLead(server.url, demoRequest());
    const desk = await askDesk(server, '/api/summary', { authorization: `Bearer ${'a'.repeat(64)}` });
    expect(desk).toMatchObject({ status: 503, text: expect.stringContaining('database') });

    relay.up();
    await emptied();
    expect(idsOf(await allLeads(await storeAt(direct)))).toEqual([id]);
  });

  test('with no spool, or one that cannot be written, an outage is a refusal and shows in /healthz', async () => {
    const { relay, env } = await relayed({ DESK_TOKEN: 'a'.repeat(16) });
    const servers = [await startServerOn(env), await startServerOn({ ...env, SPOOL_DIR: '' })];
    rmSync(join(env.SPOOL_DIR, '..'), { recursive: true });
    relay.down();

    for (const server of servers) {
      const { status, headers } = await postLead(server.url, demoRequest());
      expect([status, headers.get('retry-after')]).toEqual([503, '5']);
      expect(await health(server)).toEqual([503, 'store unavailable']);
      expect((await askDesk(server, '/api/summary', signedIn(server))).status).toBe(503);
    }
  });

  test('a database that cannot hold every name, or does not exist, stops the start', async () => {
    const latin = await scratchEnv('postgres', "encoding 'LATIN1' locale 'C' template template0");
    await expect(startServerOn(latin)).rejects.toThrow(/LATIN1.*UTF8/);
    await expect(startServerOn({ ...latin, DATABASE_URL: `${latin.DATABASE_URL}x` })).rejects.toThrow('does not exist');
  });

  test('a row that the database refuses fails alone', async () => {
    const store = await storeAt(await scratchEnv('postgres'));
    await sql`alter table leads add check (search_text not like '%refused%')`.execute(store.db);
    const leads = await Promise.all(['a', 'refused', 'b'].map((company) => newLead(demoRequest({ company }))));
    await Promise.allSettled(
      leads.map(
        createIntake(
          store,
          () => [],
          () => shared,
        ),
      ),
    );
    expect(idsOf(await allLeads(store))).toEqual(idsOf([leads[0], leads[2]]));
  });
});

test('a lead that was stored but not yet taken off the spool is not stored again, however old', async () => {
  const env = await scratchEnv();
  const store = await storeAt(env);
  const lead = { ...(await newLead()), receivedAt: timestamp(-86_400_000) };
  await store.spool.add(lead);
  await createIntake(
    store,
    () => [],
    () => shared,
  )(lead);

  await startServerOn(env);
  await spoolEmptied(store);
  expect(idsOf(await allLeads(store))).toEqual([lead.id]);
});

test('a damaged entry is kept and reported, and holds up neither other leads nor an erasure', async () => {
  const env = await scratchEnv();
  const store = await storeAt(env);
  await store.spool.add(await newLead());
  const folder = join(env.DATA_DIR, 'spool');
  writeFileSync(join(folder, readdirSync(folder)[0]), '{"name":Souza\n');
  const [kept, erased] = [await newLead(), await newLead(demoRequest({ email: 'Asha@example.com' }))];
  for (const lead of [kept, erased]) await store.spool.add(lead);

  expect(await deletePerson(store, 'asha@EXAMPLE.com')).toMatchObject({ leads: 1 });
  const server = await startServerOn(env);
  await eventually(async () => expect(await store.spool.list()).toHaveLength(1));
  expect(idsOf(await allLeads(store))).toEqual([kept.id]);
  expect(server.logLines.join('')).toSatisfy((log) => log.includes('damaged') && !log.includes('Souza'));
});

test('a person’s export holds their spooled leads and files, each once', async () => {
  const store = await storeAt(await scratchEnv());
  const [email, resume] = ['asha@example.com', pdf(2000, 10)];
  const stored = await newLead(demoRequest({ email }));
  const waiting = await newLead(application(new File([resume], 'cv.pdf'), { email }));
  for (const lead of [stored, waiting, await newLead()]) await store.spool.add(lead);
  await createIntake(
    store,
    () => [],
    () => shared,
  )(stored);

  const { held, zip } = await exportPerson(store, commandLine, 'Asha@example.com');
  const files = unzipSync(await buffer(zip));
  const leads = JSON.parse(strFromU8(files['leads.json']));
  expect(held).toBe('2 submissions and 1 resume');
  expect(leads).toMatchObject([{ id: stored.id }, { id: waiting.id, fields: waiting.fields, deliveries: [] }]);
  expect(leads[1]).not.toHaveProperty('resumeContent');
  expect(Buffer.from(files[`resumes/${waiting.id}/cv.pdf`])).toEqual(Buffer.from(resume));
});

test('a SPOOL_DIR that cannot be written stops the start', async () => {
  const file = join(scratchFolder(), 'a file');
  writeFileSync(file, '');
  await expect(startTestServer({ SPOOL_DIR: file })).rejects.toThrow('Cannot write to SPOOL_DIR');
});
