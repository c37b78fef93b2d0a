import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { setClock } from '../../../test/support/clock';
import { deskApi, signInAs } from '../../../test/support/desk';
import { calendarIn, startEventServer, triage } from '../../../test/support/events';
import { allSent } from '../../../test/support/mail';
import { eventually } from '../../../test/support/server';
import { onEachDatabase, scratchFolder, scratchStore } from '../../../test/support/stores';
import { backUp } from '../../backup/backup';
import { restore } from '../../backup/restore';
import { exportPerson } from '../../privacy/export-person';
import { deletePerson } from '../../privacy/queries/erasures';
import { purgeExpired } from '../../privacy/retention';
import { loadSettings } from '../../settings/settings';
import { timestamp } from '../../store/schema';
import { commandLine } from '../../team/queries/audit';
import { createEventRegistry } from '../events/registry';
import { sendReminders } from '../events/reminders';
import { listSummaries } from '../events/summary';
import { listMailings } from '../queries/progress';

const message = { subject: 'Moved <b>again</b>', text: 'छपाई & more', withDetails: true };

async function start(engine) {
  const world = await startEventServer(engine);
  const { server, store, smtp, site } = world;
  const progress = () => listMailings(store.db, 5);
  return {
    ...world,
    progress,
    send: ({ id }, change = {}) => deskApi(server, `events/${id}/send`, { ...message, ...change }),
    finished: () =>
      eventually(async () => expect((await progress()).filter(({ copies }) => copies.pending)).toEqual([])),
    mailed: (subject) => smtp.received.filter((mail) => mail.subject === subject),
    /** What another instance does every few seconds. */
    remind: () =>
      sendReminders({
        store,
        site,
        connections: { mail: () => ({}) },
        events: createEventRegistry(store, site),
        log: { info() {} },
      }),
  };
}
const recipientsOf = (mails) => mails.flatMap(({ recipients }) => recipients.map((each) => each.toLowerCase())).sort();

onEachDatabase((engine) => {
  test('retention keeps the registrants of an event until it has ended', async () => {
    const { store, publish, register } = await start(engine);
    await publish(triage);
    await publish({ ...triage, date: '2099-03-15' }, 'later');
    const first = await register('asha@example.com');
    const second = await register('ravi@example.com', { form: 'later' });
    await store.db.updateTable('leads').set({ answered_at: timestamp() }).execute();
    async function keptAt(time) {
      setClock(time);
      await purgeExpired(store, { retentionDays: 30 });
      return (await store.db.selectFrom('leads').select('id').orderBy('email_key').execute()).map(({ id }) => id);
    }

    expect(await keptAt('2099-01-15T16:29:00+05:30')).toEqual([first.id, second.id]);
    expect(await keptAt('2099-01-15T16:31:00+05:30')).toEqual([second.id]);
    expect(await keptAt('2099-03-16T00:00:00+05:30')).toEqual([]);
  });

  test('a change is offered until it is mailed, once to each real registrant, with the new calendar file', async () => {
    const { server, store, publish, register, send, finished, mailed, events, calendarAt } = await start(engine);
    await publish(triage);
    await publish(triage, 'copy');
    const { unlocked } = await register('asha@example.com');
    await register('Asha@Example.com', { company: 'Again' });
    const submissionId = randomUUID();
    await register('rvai@example.com', { submissionId });
    await register('ravi@example.com', { submissionId });
    await register('held@example.com', { leaveEmpty: 'x' });
    await register('other@example.com', { form: 'copy' });
    await register('erased@example.com');
    await deletePerson(store, 'erased@example.com');
    await deskApi(server, `leads/${(await register('spam@example.com')).id}/outcome`, {
      outcome: 'spam',
      seen: 'open',
    });

    expect(await publish({ ...triage, title: 'Triage' })).toMatchObject({ registrants: 2, untold: 0 });
    const event = await publish({ ...triage, time: '17:00' });
    expect(event.untold).toBe(2);
    expect((await deskApi(server, 'today/tasks')).events).toMatchObject([{ to: `/events/${event.id}` }]);
    expect(await deskApi(server, `events/${event.id}/draft`, message)).toMatchObject({
      lacking: 2,
      files: ['webinar.ics'],
    });
    expect((await send(event, { text: ' ' })).error).toContain('Write a subject and a message');

    const presses = await Promise.all([send(event), send(event)]);
    expect(presses.map(({ queued }) => queued).sort()).toEqual([0, 2]);
    await finished();
    const mails = mailed(message.subject);
    expect(recipientsOf(mails)).toEqual(['asha@example.com', 'ravi@example.com']);
    expect(mails[0].text).toMatch(/^छपाई & more.*5:00.pm IST.*meet\.example/s);
    const { UID } = await calendarAt(unlocked.calendar);
    expect(calendarIn(mails[0].attachments[0].content)).toMatchObject({
      UID,
      SEQUENCE: '2',
      DTSTART: '20990115T113000Z',
    });
    expect((await events()).map(({ untold }) => untold)).toEqual([0, 0]);

    const { id, sequence } = await publish({ ...triage, link: 'https://meet.example.com/two' });
    await deskApi(server, `events/${id}/leave-untold`, { sequence });
    expect((await deskApi(server, 'today/tasks')).events).toEqual([]);
  });

  test('a registrant can stop the mail, and what they were sent is exported, backed up and erased', async () => {
    const { server, store, publish, register, send, finished, mailed } = await start(engine);
    const event = await publish(triage);
    for (const name of ['asha', 'ravi']) await register(`${name}@example.com`);
    await send(event);
    await finished();
    const link = /http\S+stop\?\S+/.exec(
      mailed(message.subject).find(({ recipients }) => recipients[0].startsWith('asha')).text,
    )[0];
    expect((await (await fetch(link)).json()).action).toBeDefined();
    expect((await (await fetch(link, { method: 'POST' })).json()).title).toBe('The mail is stopped');
    expect((await fetch(link.replace(/token=.{4}/, 'token=zzzz'))).status).toBe(404);
    expect((await send(event, { subject: 'Second' })).queued).toBe(1);
    await finished();

    const files = unzipSync(await buffer((await exportPerson(store, commandLine, 'asha@example.com')).zip));
    expect(JSON.parse(strFromU8(files['list-mail.json']))).toMatchObject([
      { subject: message.subject, state: 'delivered', stoppedAt: expect.any(String) },
    ]);
    const [file, restored] = [join(scratchFolder(), 'backup.db'), await scratchStore(engine)];
    await backUp(loadSettings(server.env), file);
    await restore(restored, file);
    expect(await listSummaries(restored.db)).toMatchObject([{ id: event.id, registrants: 1 }]);

    await register('asha@example.com', { company: 'Changed my mind' });
    expect((await send(event, { subject: 'Second' })).queued).toBe(1);
    await deletePerson(store, 'asha@example.com');
    expect(await store.db.selectFrom('event_mail').select('email_key').distinct().execute()).toEqual([
      { email_key: 'ravi@example.com' },
    ]);
  });

  test('a reminder goes once, follows a moved date, and never goes after the start', async () => {
    setClock('2099-01-10T00:00Z');
    const { store, publish, register, remind, finished, mailed, progress } = await start(engine);
    const event = { ...triage, reminder: true };
    const reminders = () => mailed('Reminder: Triage, live');
    const at = async (time) => {
      setClock(time);
      await Promise.all([remind(), remind()]);
      await finished();
      return reminders().length;
    };
    await publish(event);
    await publish(triage, 'copy');
    await register('asha@example.com');
    await register('ravi@example.com', { form: 'copy' });
    await allSent(store);

    expect([await at('2099-01-14T09:59Z'), await at('2099-01-14T10:01Z'), await at('2099-01-14T12:00Z')]).toEqual([
      0, 1, 1,
    ]);
    await publish({ ...event, time: '16:00' });
    expect(await at('2099-01-14T13:00Z')).toBe(1);
    await publish({ ...event, date: '2099-01-20' });
    expect(await at('2099-01-19T11:00Z')).toBe(2);
    expect(calendarIn(reminders()[1].attachments[0].content).DTSTART).toBe('20990120T100000Z');

    // The mail server is out of reach from before this one is due until the event has begun.
    await publish({ ...event, date: '2099-01-25' });
    await store.db
      .insertInto('pauses')
      .values({ destination: 'list-mail', cause: 'gone', since: '', updated_at: '' })
      .execute();
    setClock('2099-01-24T11:00Z');
    await remind();
    expect((await progress())[0].copies.pending).toBe(1);
    expect(await at('2099-01-25T10:01Z')).toBe(2);
    expect((await progress())[0]).toMatchObject({ state: 'cancelled', copies: { skipped: 1 } });
  });
});

test('a message is paused and cancelled like any mailing, and sending it again reaches the rest', async () => {
  const { server, store, smtp, publish, register, send, progress, mailed } = await start('sqlite');
  const event = await publish(triage);
  for (const name of ['asha', 'ravi', 'meera']) await register(`${name}@example.com`);
  await allSent(store);
  smtp.rules.recipient = (address) => (address.startsWith('asha') ? undefined : 450);
  await publish({ ...triage, link: 'https://meet.example.com/moved' });
  await send(event);
  const untold = async () => (await listSummaries(store.db))[0].untold;
  expect(await untold()).toBe(0);
  const deferred = store.db.selectFrom('event_mail').select('state').where('last_error', 'is not', null);
  await eventually(async () =>
    expect([await deferred.execute(), mailed(message.subject)]).toMatchObject([{ length: 2 }, { length: 1 }]),
  );
  const states = [];
  for (const step of ['pause', 'cancel']) {
    const [{ article, list }] = await progress();
    await deskApi(server, 'mailings/steer', { article, list, step });
    states.push((await progress())[0].state);
  }
  expect(await untold()).toBe(3);
  expect([...states, (await send(event)).queued, (await progress())[0].state]).toEqual([
    'paused',
    'cancelled',
    2,
    'sending',
  ]);
});

test('a marketer gets a test, and downloads the registrants of one event and no other leads', async () => {
  const { server, store, smtp, publish, register } = await start('sqlite');
  const { id } = await publish(triage);
  await publish(triage, 'copy');
  await register('asha@example.com');
  await register('held@example.com', { leaveEmpty: 'x' });
  await register('other@example.com', { form: 'copy' });
  const marketer = await signInAs({ ...server, store }, ['marketer']);

  const { to } = await marketer.api(`events/${id}/test`, message);
  expect(smtp.to(to)).toMatchObject([
    { subject: `[Test] ${message.subject}`, attachments: [{ filename: 'webinar.ics' }] },
  ]);
  const download = (event) => marketer.ask(`/api/export/registrants?format=csv&event=${event}`);
  expect((await download(id)).text.match(/\w+@example\.com/g)).toEqual(['asha@example.com']);
  expect((await download('')).status).toBe(400);
});
