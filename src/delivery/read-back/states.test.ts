import { expect, test } from 'vitest';
import { day, hour, minute, startReadBack } from '../../../test/support/read-back';
import { pdf } from '../../../test/support/resumes';
import { onEachDatabase } from '../../../test/support/stores';
import { application, demoRequest } from '../../../test/support/submissions';
import { eventsOf } from '../../leads/queries/events';
import { markUnanswered, setOutcome } from '../../leads/queries/update';

const desk = { via: 'token' };
const again = (lead) => demoRequest({ email: lead.fields.email, message: 'One more question.' });

onEachDatabase((engine) => {
  test('each status has its meaning, and one request reads them all', async () => {
    const { zoho, deliver, read } = await startReadBack(engine);
    const meanings = {
      '-None-': 'waiting',
      'Not Contacted': 'waiting',
      'Attempted to Contact': 'answered',
      'Contact in Future': 'answered',
      Contacted: 'answered',
      'Demo booked': 'answered',
      'Pre-Qualified': 'qualified',
      'Not Qualified': 'lost',
      'Lost Lead': 'lost',
      'Junk Lead': 'spam',
    };
    const leads = [await deliver()];
    for (const status of Object.keys(meanings)) {
      leads.push(await deliver());
      zoho.setStatus(leads.at(-1).record, status);
    }

    expect(await read(...leads)).toEqual(['waiting', ...Object.values(meanings)]);
    expect(zoho.reads).toHaveLength(1);
  });

  test("a lead goes from contacted to won, at Zoho's time and with the CRM named in its timeline", async () => {
    const { zoho, store, deliver, read, pass, rowOf } = await startReadBack(engine);
    const lead = await deliver();
    const contactedAt = pass(20 * minute);
    zoho.setStatus(lead.record, 'Contacted');
    pass(2 * day);
    expect(await read(lead)).toEqual(['answered']);
    zoho.convert(lead.record, 'Qualification');
    expect(await read(lead)).toEqual(['qualified']);
    zoho.win(lead.record);
    expect([await read(lead), await read(lead)]).toEqual([['won'], ['won']]);

    expect((await rowOf(lead)).answered_at).toBe(contactedAt);
    expect((await eventsOf(store.db, lead.id)).map(({ via, action, detail }) => [via, action, detail])).toEqual([
      ['crm', 'answered', ''],
      ['crm', 'outcome', 'qualified'],
      ['crm', 'outcome', 'won'],
    ]);
  });

  test('the status that new records get shows no work, even on one that was edited before its first read', async () => {
    const { zoho, deliver, read } = await startReadBack(engine);
    zoho.defaultStatus = 'Fresh';
    const [edited, untouched, later] = [await deliver(), await deliver(), await deliver()];
    for (const { record } of [edited, later]) zoho.edit(record, { Company: 'Corrected' });
    expect([await read(edited, untouched), await read(later)]).toEqual([['waiting', 'waiting'], ['waiting']]);

    zoho.defaultStatus = 'Attempted to Contact';
    const odd = await deliver();
    expect(await read(odd)).toEqual(['waiting']);
    zoho.setStatus(untouched.record, 'Attempted to Contact');
    expect(await read(odd, untouched)).toEqual(['waiting', 'answered']);
  });

  test("a returning person's enquiry waits until their record changes", async () => {
    const { zoho, deliver, read } = await startReadBack(engine);
    const first = await deliver();
    zoho.setStatus(first.record, 'Lost Lead');
    const second = await deliver(again(first));
    zoho.edit(first.record, { Phone: '5550100' });
    expect(await read(first, second)).toEqual(['lost', 'waiting']);

    const third = await deliver(again(first));
    zoho.setStatus(first.record, 'Contacted');
    expect(await read(first, second, third)).toEqual(['answered', 'answered', 'answered']);
  });

  test("a customer's enquiry is not won by their old deal, but by a new one", async () => {
    const { zoho, deliver, read, pass } = await startReadBack(engine);
    const first = await deliver();
    const oldDeal = zoho.win(first.record);
    pass(day);
    const second = await deliver(again(first));
    zoho.edit(oldDeal, { Amount: 1 });
    expect(await read(second, first)).toEqual(['waiting', 'won']);

    const deal = zoho.addDeal(zoho.contacts[0], 'Qualification');
    expect(await read(second)).toEqual(['qualified']);
    zoho.setStage(deal, 'Closed Lost to Competition');
    expect(await read(first, second)).toEqual(['won', 'lost']);
  });

  test('a deal counts once: for the first lead of its record, or the one that the team marked as won', async () => {
    const { zoho, store, deliver, read, pass } = await startReadBack(engine);
    const [one, other] = [await deliver(), await deliver()];
    const [oneAgain, otherAgain] = [await deliver(again(one)), await deliver(again(other))];
    zoho.convert(one.record);
    expect(await read(oneAgain, one)).toEqual(['qualified', 'qualified']);
    await setOutcome(store.db, desk, otherAgain.id, 'open', 'won');
    pass(minute);
    for (const { record } of [one, other]) zoho.win(record);

    expect(await read(oneAgain, other)).toEqual(['answered', 'answered']);
    expect(await read(one, oneAgain, other, otherAgain)).toEqual(['won', 'answered', 'answered', 'won']);
  });

  test('a choice in the desk stands until the record changes again', async () => {
    const { zoho, store, deliver, read, pass } = await startReadBack(engine);
    const leads = [await deliver(), await deliver(), await deliver(), await deliver()];
    const [reopened, revived, overtaken, won] = leads;
    zoho.setStatus(reopened.record, 'Attempted to Contact');
    zoho.setStatus(revived.record, 'Lost Lead');
    await read(...leads);
    zoho.setStatus(overtaken.record, 'Junk Lead');
    pass(minute);
    await markUnanswered(store.db, desk, reopened.id);
    await setOutcome(store.db, desk, revived.id, 'lost', 'qualified');
    await setOutcome(store.db, desk, overtaken.id, 'open', 'lost');
    await setOutcome(store.db, desk, won.id, 'open', 'won');
    pass(minute);
    for (const { record } of [reopened, revived]) zoho.edit(record, { Phone: '5550100' });
    expect(await read(...leads)).toEqual(['waiting', 'qualified', 'lost', 'won']);

    zoho.setStatus(reopened.record, 'Contacted');
    zoho.win(revived.record);
    zoho.setStatus(overtaken.record, 'Pre-Qualified');
    zoho.convert(won.record, 'Qualification');
    expect(await read(...leads)).toEqual(['answered', 'won', 'qualified', 'won']);
  });

  test('an outcome that Zoho takes back goes, and the lead stays answered if the record shows work', async () => {
    const { zoho, store, deliver, read } = await startReadBack(engine);
    const [junk, lost] = [await deliver(), await deliver()];
    await setOutcome(store.db, desk, lost.id, 'open', 'lost');
    zoho.setStatus(junk.record, 'Junk Lead');
    zoho.setStatus(lost.record, 'Lost Lead');
    expect(await read(junk, lost)).toEqual(['spam', 'lost']);
    zoho.setStatus(junk.record, 'Not Contacted');
    zoho.setStatus(lost.record, 'Contacted');
    expect(await read(junk, lost)).toEqual(['waiting', 'answered']);
  });

  test('a conversion gives the time of the answer only if the lead was seen waiting shortly before', async () => {
    const { zoho, deliver, read, pass, rowOf } = await startReadBack(engine);
    const [quick, unseen] = [await deliver(), await deliver()];
    const convertedAt = pass(30 * minute);
    zoho.convert(quick.record);
    pass(40 * day);
    zoho.convert(unseen.record, 'Qualification');
    pass(hour);
    expect(await read(quick, unseen)).toEqual(['qualified', 'qualified']);
    zoho.win(unseen.record);
    expect(await read(unseen)).toEqual(['won']);

    expect([(await rowOf(quick)).answered_at, (await rowOf(unseen)).answered_at]).toEqual([convertedAt, null]);
  });

  test('a deleted record or deal changes nothing, and the record that a resend makes is read', async () => {
    const { zoho, deliver, read, send, pass } = await startReadBack(engine);
    const [deleted, won] = [await deliver(), await deliver()];
    zoho.win(won.record);
    await read(won);
    zoho.records.shift();
    zoho.deals.pop();
    expect([await read(deleted), await read(won)]).toEqual([['waiting'], ['won']]);

    await send(deleted.id);
    pass(minute);
    zoho.setStatus(zoho.recordOf(deleted.id), 'Contacted');
    expect(await read(deleted)).toEqual(['answered']);
  });
});

test('a renamed stage is known by its forecast category or, without one, its probability', async () => {
  const { zoho, deliver, read } = await startReadBack();
  const stages = { Signed: [100, 'Closed'], Paid: [100], Dropped: [0, 'Omitted'], 'Verbal yes': [100, 'Pipeline'] };
  Object.assign(zoho.stages, stages);
  const leads = [];
  for (const stage of Object.keys(stages)) {
    leads.push(await deliver());
    zoho.convert(leads.at(-1).record, stage);
  }
  expect(await read(...leads)).toEqual(['won', 'won', 'lost', 'qualified']);
});

test('a deal that the conversion does not name is found through the contact, behind newer deals', async () => {
  const { zoho, deliver, read, pass } = await startReadBack();
  const [named, unnamed] = [await deliver(), await deliver()];
  for (const { record } of [named, unnamed]) {
    zoho.win(record);
    record.Converted_Deal = null;
  }
  zoho.conversions.set(unnamed.record.id, null);
  pass(day);
  const stranger = zoho.addContact({ Last_Name: 'Other' });
  for (let count = 0; count < 250; count++) zoho.addDeal(stranger, 'Closed Won');

  expect(await read(named, unnamed)).toEqual(['won', 'qualified']);
});

test("what sales does to an applicant's record does not answer the application", async () => {
  const { zoho, deliver, read } = await startReadBack();
  const applicant = await deliver(application(new File([pdf()], 'cv.pdf')));
  zoho.setStatus(applicant.record, 'Not Qualified');
  expect([await read(applicant), zoho.reads]).toEqual([['waiting'], []]);
});
