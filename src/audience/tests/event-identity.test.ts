import { expect, test } from 'vitest';
import { setClock } from '../../../test/support/clock';
import { deskApi } from '../../../test/support/desk';
import { eventForm, startEventServer, triage } from '../../../test/support/events';
import { eventually } from '../../../test/support/server';
import { onEachDatabase } from '../../../test/support/stores';
import { demoRequest, newLead, postPlainForm } from '../../../test/support/submissions';
import { createSignedLinks } from '../../intake/signed-links';
import { insertLeads } from '../../leads/queries/insert';

const february = { ...triage, date: '2099-02-15', link: 'https://meet.example.com/two' };

onEachDatabase((engine) => {
  test('an event keeps its UID through every edit and its form’s removal, and each change raises SEQUENCE', async () => {
    const { publish, register, calendarAt, events, store } = await startEventServer(engine);
    await publish(triage);
    const { calendar } = (await register('asha@example.com')).unlocked;
    const { UID } = await calendarAt(calendar);
    const moved = { ...triage, date: '2099-01-16' };
    const steps = [
      [moved, {}, { SEQUENCE: '1', DTSTART: '20990116T100000Z' }],
      [{ ...moved, title: 'Triage' }, {}, { SEQUENCE: '2', DTSTART: '20990116T100000Z', SUMMARY: 'Triage' }],
      [{ ...moved, title: 'Triage' }, { formType: 'Renamed' }, { SEQUENCE: '2' }],
      [triage, {}, { SEQUENCE: '3', DTSTART: '20990115T100000Z' }],
      [{ ...february, title: 'Other' }, {}, { SEQUENCE: '4', LOCATION: february.link }],
    ];
    for (const [event, form, lines] of steps) {
      await publish(event, 'webinar', form);
      expect(await calendarAt(calendar)).toMatchObject({ UID, ...lines });
    }
    await register('ASHA@example.com');
    expect(await store.db.selectFrom('repeats').selectAll().execute()).toHaveLength(1);

    await publish({ ...february, title: 'Other' }, 'copy');
    const copy = await register('ravi@example.com', { form: 'copy' });
    expect((await calendarAt(copy.unlocked.calendar)).UID).not.toBe(UID);
    await publish(undefined);
    expect(await calendarAt(calendar)).toMatchObject({ UID, DTSTART: '20990215T100000Z' });
    await publish({ ...triage, title: 'Unrelated', date: '2099-03-01' });
    expect((await events()).map(({ state, registrants }) => `${state} ${registrants}`).sort()).toEqual([
      'open 0',
      'open 1',
      'withdrawn 1',
    ]);
  });

  test('a form that is used again after its event has another event, which earlier registrants learn nothing of', async () => {
    setClock('2099-01-14T12:00Z');
    const { server, publish, register, calendarAt } = await startEventServer(engine);
    const first = await publish(triage);
    const { calendar } = (await register('january@example.com')).unlocked;
    setClock('2099-01-16T12:00Z');
    const second = await publish(february);

    expect(second).toMatchObject({ registrants: 0, untold: 0 });
    const [before, after] = [
      await calendarAt(calendar),
      await calendarAt((await register('feb@example.com')).unlocked.calendar),
    ];
    expect([before.LOCATION, after.LOCATION, before.UID === after.UID]).toEqual([triage.link, february.link, false]);
    const oldTab = await register('late@example.com', { formRevision: eventForm(triage).revision });
    expect([oldTab.status, oldTab.eventOver, oldTab.unlocked]).toEqual([201, true, {}]);
    const registered = async ({ id }) =>
      (await deskApi(server, `leads?view=registrations&event=${id}`)).rows.map(({ fields }) => fields.email).sort();
    expect([await registered(first), await registered(second)]).toEqual([
      ['january@example.com', 'late@example.com'],
      ['feb@example.com'],
    ]);
  });

  test('links from an earlier release keep their UID and give the current event, but not another month’s', async () => {
    setClock('2099-01-10T12:00Z');
    const december = { ...triage, date: '2098-12-15', link: 'https://meet.example.com/december' };
    const moved = { ...triage, date: '2099-01-20' };
    const seen = [
      [december, '2098-12-01'],
      [triage, '2099-01-02'],
      [moved, '2099-01-04'],
      [{ ...moved, title: 'Triage' }, '2099-01-06'],
    ].map(([event, day]) => ({ shown: eventForm(event), receivedAt: `${day}T00:00:00.000Z` }));
    const { store, calendarAt, events } = await startEventServer(engine, async ({ db }) => {
      for (const [index, each] of seen.entries()) {
        const lead = await newLead(demoRequest({ email: `${index}@example.com` }));
        await insertLeads(db, [{ ...lead, form: 'webinar', kind: 'registration', ...each }]);
      }
      await db.updateTable('form_revisions').set({ uid_by_title: 1 }).execute();
      return { webinar: seen.at(-1).shown };
    });

    const files = [];
    for (const { shown } of seen) {
      const file = await calendarAt(`/forms/webinar/event.ics?token=${await createSignedLinks(store).issue(shown)}`);
      files.push([file.UID.split('@')[0], file.DTSTART.slice(0, 8), file.SEQUENCE > 0]);
    }
    expect(files).toEqual([
      ['webinar.Triage%2C%20live', '20981215', false],
      ['webinar.Triage%2C%20live', '20990120', true],
      ['webinar.Triage%2C%20live', '20990120', true],
      ['webinar.Triage', '20990120', true],
    ]);
    expect(await events()).toMatchObject([
      { registrants: 3, untold: 1 },
      { registrants: 1, state: 'over' },
    ]);
  });
});

test('a date that was mistyped as a past one can be put right', async () => {
  const { publish } = await startEventServer('sqlite');
  const { id } = await publish(triage);
  expect(await publish({ ...triage, date: '2020-01-16' })).toMatchObject({ id, state: 'over' });
  expect(await publish({ ...triage, date: '2099-01-16' })).toMatchObject({ id, state: 'open' });
});

test('someone who registers too late is kept as a lead, is promised no seat, and gets any recording', async () => {
  const { server, smtp, publish, register, events } = await startEventServer('sqlite');
  const [past, recording] = [{ ...triage, date: '2020-01-15' }, 'https://video.example.com/triage'];
  await publish(past, 'webinar', { acknowledgement: { subject: 'Your seat', text: 'See you there.' } });
  expect(await register('late@example.com')).toMatchObject({ status: 201, eventOver: true });
  const thanks = (await postPlainForm(server.url, { form: 'webinar', email: 'plain@example.com' })).headers.get(
    'location',
  );
  expect(await (await fetch(server.url + thanks)).json()).toMatchObject({ eventOver: true });
  await eventually(() => expect(smtp.to('late@example.com')).toHaveLength(1));
  const [mail] = smtp.to('late@example.com');
  expect(mail).toMatchObject({ attachments: [], text: expect.stringContaining('registration has closed') });
  expect(mail.subject + mail.text).not.toMatch(/seat|See you|meet\.example/);

  await publish({ ...past, recording });
  expect((await register('viewer@example.com')).unlocked).toEqual({ recording });
  await eventually(() => expect(smtp.to('viewer@example.com')[0].text).toContain(recording));
  expect(await events()).toMatchObject([{ registrants: 3 }]);
  await publish({ ...triage, recording }, 'coming');
  expect((await register('early@example.com', { form: 'coming' })).unlocked).not.toHaveProperty('recording');
});
