import { expect, test, vi } from 'vitest';
import { shared } from '../../../test/support/shared-documents';
import { duties as kind } from '../../content/kinds/duties';
import { applyChange, incidentIn, timeWarning } from './answers';
import { missingFrom, schedule } from './schedule';
import { toInputValue } from './times';
import { wordingOf } from './wording';

// These tests check the shipped duties against the law as of the last review. Each expected time was calculated from
// the rule, independently of the code. When a review changes a rule, update its test.

const document = shared.duties;
const wording = wordingOf(shared.words.en.reporting, 'en');
const now = Date.parse('2027-01-01T02:00:00+05:30');
const asOrg = (...ids) => Object.fromEntries(ids.map((id) => [`organisations.${id}`, 'on']));

function run(answers, duties = document.duties) {
  const incident = incidentIn(applyChange({}, answers, document), document);
  return schedule(duties, incident, now).map(({ duty, status, due }) => [
    duty.recipient,
    due ? toInputValue(due, 'ist') : status === 'binding' ? wording.limit(duty) : status,
  ]);
}

test('a listed bank, hit through its provider on the last night of the year', () => {
  expect(
    run({
      ...asOrg('commercial-bank', 'listed'),
      'circumstances.provider': 'on',
      occurred: '2026-12-31T15:10',
      'provider-detected': '2026-12-31T17:45',
      detected: '2026-12-31T20:00',
      noticed: '2026-12-31T22:30',
    }),
  ).toEqual([
    ['RBI, about a leak at your bank’s IT provider', 'Without delay'],
    ['RBI, about your bank’s IT provider', '2026-12-31T23:45'],
    ['CERT-In', '2027-01-01T02:00'],
    ['RBI, as a commercial bank', '2027-01-01T02:00'],
    ['The stock exchanges, for an event within the company', '2027-01-01T03:10'],
    ['The stock exchanges, for an event from outside', '2027-01-01T15:10'],
  ]);
});

test('a broker counts from the earlier of detection and noticing, whichever that is', () => {
  expect(run({ ...asOrg('broker', 'sebi'), detected: '2026-12-20T18:00', noticed: '2026-12-20T19:15' })).toEqual([
    ['CERT-In', '2026-12-21T00:00'],
    ['SEBI, first notice', '2026-12-21T00:00'],
    ['Your stock exchange or depository', '2026-12-21T00:00'],
    ['SEBI, details', '2026-12-21T18:00'],
  ]);
  expect(run({ ...asOrg('sebi'), detected: '2026-12-20T18:00', noticed: '2026-12-20T09:00' })).toContainEqual([
    'SEBI, first notice',
    '2026-12-20T15:00',
  ]);
});

test.each([
  ['other-bank', ['16:00']],
  ['nbfc', ['16:00']],
  ['base-nbfc', ['16:00']],
  ['gift-city', ['16:00']],
  ['other-rbi', ['16:00']],
  ['large-payments', ['16:00']],
  ['medium-payments', ['16:00']],
  ['small-payments', ['future']],
  ['power', ['future']],
  ['pension', ['Within 6 hours']],
  ['insurer', ['16:00', '16:00']],
  ['critical-telecom', ['Within 6 hours', '17:00', '11:00']],
  ['core-investment', ['unconfirmed']],
  ['telecom', ['17:00', '11:00']],
  ['housing-finance', ['unconfirmed']],
  ['protected-system', ['unconfirmed']],
  ['small-nbfc', ['unconfirmed']],
  ['other-regulated', ['unconfirmed']],
])('%s, having detected at 10:00 and noticed at 11:00', (id, expected) => {
  const all = run({ ...asOrg(id), detected: '2026-12-20T10:00', noticed: '2026-12-20T11:00' });
  expect(all).toContainEqual(['CERT-In', '2026-12-20T16:00']);
  expect(all.filter(([to]) => to !== 'CERT-In').map(([, when]) => when.replace(/.*T/, ''))).toEqual(expected);
});

test('critical telecom infrastructure counts from occurrence', () => {
  const times = { occurred: '2026-12-20T02:00', detected: '2026-12-20T10:00', noticed: '2026-12-20T11:00' };
  expect(run({ ...asOrg('telecom', 'critical-telecom'), ...times })[0]).toEqual([
    'The Central Government, about critical infrastructure',
    '2026-12-20T08:00',
  ]);
});

const nbfcsProvider = ['RBI, about a leak at your NBFC’s IT provider', 'RBI, about your NBFC’s IT provider'];
const nhb = ['National Housing Bank', 'National Housing Bank, about your IT provider'];

test.each([
  [['nbfc'], ['RBI, as an NBFC', ...nbfcsProvider]],
  [['base-nbfc'], ['RBI, as a base-layer NBFC']],
  [['small-nbfc'], ['Your supervisor']],
  [
    ['nbfc', 'core-investment'],
    ['Your supervisor', ...nbfcsProvider],
  ],
  [['nbfc', 'housing-finance'], nhb],
  [['base-nbfc', 'housing-finance'], nhb],
  [['small-nbfc', 'housing-finance'], nhb],
])('%j, hit through its provider, is sent to %j and CERT-In', (ids, expected) => {
  const recipients = run({ ...asOrg(...ids), 'circumstances.provider': 'on' }).map(([to]) => to);
  expect(recipients.sort()).toEqual(['CERT-In', ...expected].sort());
});

test('a bank is told to tell CERT-In of an incident that is not on its list', () => {
  const answers = { incident: 'Another kind of cyber incident', detected: '2026-12-20T10:00' };
  expect(run({ ...asOrg('commercial-bank'), ...answers })).toEqual([
    ['CERT-In, under RBI’s directions', 'unconfirmed'],
    ['RBI, as a commercial bank', '2026-12-20T16:00'],
  ]);
});

test.each([
  [{}, ['noticed'], ['detected']],
  [{}, ['detected'], ['noticed']],
  [{}, ['detected', 'noticed'], []],
  [asOrg('critical-telecom'), ['detected', 'noticed'], ['occurred']],
  [asOrg('listed'), ['noticed'], ['occurred', 'detected']],
  [{ ...asOrg('nbfc'), 'circumstances.provider': 'on' }, ['detected', 'noticed'], ['provider-detected']],
  [{ ...asOrg('housing-finance'), 'circumstances.provider': 'on' }, ['detected', 'noticed'], []],
])('%j with the times %j still needs %j', (answers, entered, expected) => {
  const times = Object.fromEntries(entered.map((name) => [name, '2026-12-20T10:00']));
  expect(missingFrom(schedule(document.duties, incidentIn({ ...answers, ...times }, document), now))).toEqual(expected);
});

test.each([
  // 13:45 EST is 18:45 UTC, and 00:15 the next day in India.
  ['America/New_York', 'device', '2026-12-24T13:45', '2026-12-25T06:15'],
  // 00:30 BST is 23:30 UTC, and 05:00 in India. London's clocks go back within the six hours.
  ['Europe/London', 'device', '2026-10-25T00:30', '2026-10-25T11:00'],
  // 01:00 AEDT is 14:00 UTC the day before, and 19:30 in India.
  ['Australia/Sydney', 'device', '2026-12-01T01:00', '2026-12-01T01:30'],
  ['America/New_York', 'ist', '2028-02-28T21:00', '2028-02-29T03:00'],
  ['Asia/Kolkata', 'utc', '2026-12-24T12:30', '2026-12-25T00:00'],
])('on a device in %s, with times in %s', (deviceZone, zone, noticed, due) => {
  vi.stubEnv('TZ', deviceZone);
  expect(run({ zone, noticed })).toEqual([['CERT-In', due]]);
  expect(toInputValue(incidentIn({ zone, noticed }, document).times.noticed, zone)).toBe(noticed);
});

test('the DPDP duties are future until their first midnight in India, and "without delay" is never a time', () => {
  const breach = (noticed) => run({ incident: 'Data breach', noticed });
  expect(breach('2027-05-12T23:59').map(([, when]) => when)).toEqual([
    'future',
    'future',
    '2027-05-13T05:59',
    'future',
  ]);
  expect(breach('2027-05-13T00:00')).toEqual([
    ['Each affected person', 'Without delay'],
    ['Data Protection Board, first notice', 'Without delay'],
    ['CERT-In', '2027-05-13T06:00'],
    ['Data Protection Board, details', '2027-05-16T00:00'],
  ]);
});

test('a rule applies by the date of discovery, however long ago the incident began', () => {
  const nbfc = (times) =>
    run({ ...asOrg('nbfc'), occurred: '2026-06-01T00:00', ...times }).find(([to]) => to === 'RBI, as an NBFC')[1];
  expect(nbfc({ detected: '2026-07-30T10:00' })).toBe('earlier');
  expect(nbfc({ detected: '2026-07-31T10:00' })).toBe('2026-07-31T16:00');
});

test('no deadline is calculated from a missing start, an unnamed start or an unconfirmed row', () => {
  const noticed = '2026-12-20T11:00';
  expect(run({ ...asOrg('nbfc'), noticed })).toContainEqual(['RBI, as an NBFC', 'Within 6 hours']);
  expect(run({ ...asOrg('sebi'), incident: 'Another kind of cyber incident', noticed })).toEqual([
    ['SEBI, CERT-In and, where it applies, NCIIPC', 'Within 24 hours'],
  ]);
  expect(run({ noticed }, [{ ...document.duties[0], grade: 'unconfirmed' }])).toEqual([['CERT-In', 'unconfirmed']]);
});

test.each([
  [{ noticed: '0202-12-20T11:00' }, 'year'],
  [{ noticed: '20266-12-20T11:00' }, 'year'],
  [{ noticed: '2026-12-20T11:00', occurred: '2026-12-20T11:01' }, 'beforeOccurred'],
  [{ noticed: '2027-01-01T02:00', zone: 'utc' }, 'future'],
  [{ noticed: '2027-01-01T02:00', occurred: '2027-01-01T02:00' }, undefined],
])('%j raises the warning %s', (answers, warning) => {
  expect(timeWarning('noticed', answers, incidentIn(answers, document), now)).toBe(warning);
});

test.each([
  [{ organisations: ['bnak'] }, /"bnak" must be one of/],
  [{ except: ['bnak'] }, /"bnak" must be one of/],
  [{ circumstance: 'rain' }, /"rain" must be one of/],
  [{ withoutDelay: true }, /not both/],
  [{ hours: undefined }, /needs either/],
])('a duty with %j is refused', (change, message) => {
  const { error } = kind.schema.safeParse({ ...document, duties: [{ ...document.duties[0], ...change }] });
  expect(error.issues.map((issue) => issue.message)).toEqual([expect.stringMatching(message)]);
});
