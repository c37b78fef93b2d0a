import { join } from 'node:path';
import { buffer, text } from 'node:stream/consumers';
import { strFromU8, unzipSync } from 'fflate';
import { expect, onTestFinished, test, vi } from 'vitest';
import { deskApi } from '../../../test/support/desk';
import { fileOf, importing, zipped } from '../../../test/support/imports';
import { bareSite, eventually, startTestServer } from '../../../test/support/server';
import { shared } from '../../../test/support/shared-documents';
import { startTestSmtp } from '../../../test/support/smtp-server';
import { onEachDatabase, scratchFolder } from '../../../test/support/stores';
import { storeSubscribers } from '../../../test/support/subscribers';
import { askUnverified } from '../../audience/ask-unverified';
import { subscriberRecords, subscribersAsCsv } from '../../audience/export';
import { markBounced } from '../../audience/queries/subscriber-writes';
import { eachSubscriber, listSubscribers, purgeLapsedSubscribers } from '../../audience/queries/subscribers';
import { unsubscribePath } from '../../audience/subscription-links';
import { unsubscribe } from '../../audience/unsubscribe';
import { backUp } from '../../backup/backup';
import { restore } from '../../backup/restore';
import { exportPerson } from '../../privacy/export-person';
import { deletePerson } from '../../privacy/queries/erasures';
import { purgeExpired } from '../../privacy/retention';
import { timestamp } from '../../store/schema';
import { commandLine } from '../../team/queries/audit';

const consent = 'Signed up on the old site';

async function start(engine?, env?) {
  const { store, run, ...rest } = await importing(engine, env);
  const all = () => listSubscribers(store.db, {}, { limit: 100 });
  return {
    ...{ store, all, ...rest },
    bring: (sheet, { name = 'people.csv', left = '', ...options } = {}) =>
      run('subscribers', fileOf(name, sheet), {
        ...{ list: 'threat-alerts', consent, extra: left && fileOf('gone.csv', left) },
        ...options,
      }),
    mailable: async () => (await all()).flatMap(({ email, state }) => (state === 'confirmed' ? email : [])).sort(),
  };
}

const mailchimp = {
  'subscribed_email_audience_export_1a.csv':
    'Email Address,First Name,OPTIN_TIME,CONFIRM_TIME\na@x.test,A,2023-04-21 11:00:00,2023-04-21 11:30:00\nb@x.test,B,,2022-01-02 12:00:00',
  'unsubscribed_email_audience_export_1a.csv': 'Email Address,OPTIN_TIME,UNSUB_TIME\nc@x.test,,2024-01-01 10:00:00',
  'cleaned_email_audience_export_1a.csv': 'Email Address,CLEAN_TIME\nd@x.test,2024-01-01 10:00:00',
  'nonsubscribed_email_audience_export_1a.csv': 'Email Address,OPTIN_TIME\ne@x.test,',
};

onEachDatabase((engine) => {
  test('Mailchimp’s zip adds only its subscribers, with their consent, as the dry run said, and only once', async () => {
    const { store, bring, all, mailable } = await start(engine);
    const zip = await zipped(mailchimp);
    const dry = await bring(zip, { name: 'audience.zip', dryRun: true });
    expect(await all()).toEqual([]);
    const real = await bring(zip, { name: 'audience.zip' });
    expect(real.counts).toEqual(['2 new subscribers', '2 who left or bounced', '1 row left out']);
    expect([real.counts, real.lines]).toEqual([dry.counts, dry.lines]);
    expect(JSON.stringify(real.lines)).not.toContain('@');

    const stored = await all();
    expect(stored).toMatchObject([
      { email: 'a@x.test', subscribedAt: '2023-04-21T05:30:00.000Z', confirmedAt: '2023-04-21T06:00:00.000Z' },
      { email: 'b@x.test', subscribedAt: '2022-01-02T06:30:00.000Z', leadId: null },
    ]);
    const { zip: held } = await exportPerson(store, commandLine, 'a@x.test');
    expect(JSON.parse(strFromU8(unzipSync(await buffer(held))['subscriptions.json']))).toMatchObject([
      { consent: { method: 'import', wording: consent, at: stored[0].subscribedAt, importedBy: 'Command line' } },
    ]);

    expect((await bring(zip, { name: 'audience.zip', consent: 'Other words' })).counts[0]).toBe('0 new subscribers');
    await purgeExpired(store, { retentionDays: 1 });
    expect(await all()).toEqual(stored);
    expect(await askUnverified(store, 100)).toBe(0);
    for (const table of ['leads', 'deliveries', 'visitor_mail'])
      expect(await store.db.selectFrom(table).selectAll().execute()).toEqual([]);

    await bring('c@x.test\nd@x.test\ne@x.test');
    expect(await mailable()).toEqual(['a@x.test', 'b@x.test', 'e@x.test']);
  });

  test('nobody who left, bounced or was erased comes back, after retention or a restore', async () => {
    const { store, settings, bring } = await start(engine);
    await bring('left@x.test\nerased+news@x.test\nstays@x.test');
    await bring('bounced@x.test', { list: 'mssp' });
    await unsubscribe(store.db, commandLine, 'left@x.test');
    await markBounced(store.db, 'bounced@x.test');
    for (const email of ['erased+news@x.test', 'never.listed@gmail.com']) await deletePerson(store, email);
    await purgeLapsedSubscribers(store.db, timestamp(1000));
    const file = join(scratchFolder(), 'backup.db');
    await backUp(settings, file);

    const other = await start(engine);
    await other.bring('erased+news@x.test');
    await restore(other.store, file);
    const erased = 'erased@x.test\nErased+2@x.test\nneverlisted+a@gmail.com\nbounced@x.test';
    expect((await other.bring(`LEFT+again@x.test\n${erased}`)).counts).toEqual([
      '0 new subscribers',
      '5 rows left out',
    ]);
    expect((await other.bring(erased, { list: 'mssp' })).counts).toEqual(['0 new subscribers', '4 rows left out']);
    expect(await other.mailable()).toEqual(['stays@x.test']);
  });

  test('a list of those who left takes people off, but not someone who has come back by themselves', async () => {
    const { store, bring, mailable } = await start(engine);
    await storeSubscribers(store, ['waiting@x.test'], 'unverified');
    await storeSubscribers(store, ['later@x.test', 'undated@x.test']);
    await bring('Email\na@x.test\nb@x.test\nc+tag@x.test\nwaiting@x.test', { left: 'C@x.test' });
    const leavers = 'Email,Left on\na@x.test,2020-01-31\nlater@x.test,2020-01-31\nundated@x.test,';
    const leave = () => bring(leavers, { allLeft: true, consent: undefined });
    expect((await leave()).counts).toEqual(['0 new subscribers', '1 already on the list', '2 taken off the list']);
    expect(await mailable()).toEqual(['b@x.test', 'later@x.test', 'waiting@x.test']);

    await store.db
      .updateTable('subscribers')
      .set({ state: 'confirmed' })
      .where('email', '=', 'undated@x.test')
      .execute();
    await leave();
    expect(await mailable()).toContain('undated@x.test');
  });
});

test('of each program’s sheet, only those who agreed are added', async () => {
  const { bring } = await start();
  const sheets = {
    'zoho.csv':
      'Contact Email,State,Subscription Type\na@x.test,Goa,Marketing\nb@x.test,Goa,Non-Marketing\nc@x.test,,Unsubscribed',
    'crm.csv':
      'Name;E-mail;Email Opt Out;Consent\nA;a@x.test;FALSE;Yes\nB;b@x.test;TRUE;Yes\nC;c@x.test;;No\nD;d@x.test;;',
    'unknown.csv': 'email,status\na@x.test,ACTIVE\nb@x.test,maybe\nc@x.test,',
    'marked.csv': 'a@x.test,\nb@x.test,unsubscribed',
    'notes.csv': 'email,Opted out of news,Notes\na@x.test,no,Met\nb@x.test,yes,Met\nc@x.test,,Unsubscribed by phone',
    'twice.csv': 'email,status\na@x.test,active\nA@X.test,active\nb@x.test,active\nb@x.test,pending',
    'shifted.csv': 'email,name,status\na@x.test,A,active\nb@x.test,Rao, Active,pending',
    'bare.txt': 'Rao, Asha <a@x.test>\nnot an address\nb@x.test c@x.test',
  };
  for (const [name, sheet] of Object.entries(sheets))
    expect([name, (await bring(sheet, { name, dryRun: true })).counts[0]]).toEqual([name, '1 new subscriber']);

  const nobody = [...Object.entries(mailchimp).slice(1), ['Newsletter unsubscribes.csv', 'a@x.test']];
  for (const [name, sheet] of [...nobody, ['renamed.csv', nobody[0][1]]])
    expect([name, (await bring(sheet, { name, dryRun: true })).counts[0]]).toEqual([name, '0 new subscribers']);
});

test('the first mail that an imported subscriber gets is a mailing, from which they can unsubscribe', async () => {
  const article = {
    slug: 'a',
    title: 'An advisory',
    description: 'Text',
    published: '2025-10-01',
    minutes: 3,
    tags: [],
  };
  const snapshot = { shared, articles: [article] };
  const served = vi.spyOn(bareSite, 'served').mockReturnValue({ ...bareSite.served(), snapshot });
  onTestFinished(() => served.mockRestore());
  const smtp = await startTestSmtp();
  const server = await startTestServer(smtp.env);
  const { bring, all, mailable } = await start('sqlite', server.env);
  await bring('a@x.test');
  expect((await deskApi(server, 'subscribers')).rows).toMatchObject([{ consent: { wording: consent } }]);

  await deskApi(server, 'mailings/send', { article: 'a', list: 'threat-alerts' });
  await eventually(() => expect(smtp.received).toMatchObject([{ recipients: ['a@x.test'], subject: 'An advisory' }]));
  await fetch(server.url + unsubscribePath((await all())[0].unsubscribeToken), { method: 'POST' });
  await bring('a@x.test');
  expect(await mailable()).toEqual([]);
});

test('our own export moves to another site, list by list', async () => {
  const [from, to] = [await start(), await start()];
  await storeSubscribers(from.store, ['+a@x.test']);
  await storeSubscribers(from.store, ['b@x.test'], 'pending');
  await storeSubscribers(from.store, ['c@x.test'], 'confirmed', 'mssp');
  const exported = ({ store }) => text(subscribersAsCsv(subscriberRecords(eachSubscriber(store.db), 'https://x.test')));
  await to.bring(await exported(from));
  const { subscribedAt } = (await from.all()).find(({ email }) => email === '+a@x.test');
  expect(await to.all()).toMatchObject([
    { email: '+a@x.test', subscribedAt, consent: { wording: `${consent}: A sample.` } },
  ]);
  expect(await exported(to)).toMatch(/importedAt,importedBy\r\n.*,import,.*Z,Command line\r\n$/);
});

test('what cannot be settled is refused before anything is stored', async () => {
  const { bring, all } = await start();
  const dated = 'email,joined\na@x.test,\nb@x.test,03/04/2024 12:00';
  await expect(bring(dated)).rejects.toThrow(/Row 3 of people.csv has the date 03\/04\/2024.*--date-order/);
  await expect(bring('a@x.test', { list: 'news' })).rejects.toThrow('There is no list "news"');
  await expect(bring('a@x.test', { consent: ' ' })).rejects.toThrow('Say how these people agreed');
  const two = await zipped({ 'people.csv': 'a@x.test', 'gone.csv': 'a@x.test' });
  await expect(bring(two, { name: 'two.zip' })).rejects.toThrow('several sheets');
  expect(await all()).toEqual([]);

  await bring(dated, { dateOrder: 'day-first' });
  expect((await all())[1].subscribedAt).toBe('2024-04-03T06:30:00.000Z');
});
