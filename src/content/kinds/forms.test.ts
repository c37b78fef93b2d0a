import { expect, test } from 'vitest';
import { shared } from '../../../test/support/shared-documents';
import { releasedForms } from '../../forms/released';
import { anyBlock } from '../parts';
import { forms } from './forms';

const { id, revision, ...enquiry } = shared.forms.enquiry;

function faultsOf(changes, name = 'webinar') {
  const faults = [];
  const report = (message, { field }) => faults.push(`${field.join('.')}: ${message}`);
  forms.read({ ...enquiry, ...changes }, { file: '', name, placeholders: {}, block: anyBlock, report });
  return faults.join('\n');
}
const withField = (field) => ({ fields: [...enquiry.fields, field] });

test('every released form ships', () => {
  expect(Object.keys(shared.forms)).toEqual(expect.arrayContaining(Object.keys(releasedForms)));
});

test('a released form may gain an optional field, but not change what it requires', () => {
  const team = { name: 'team', type: 'text', label: 'Team' };
  expect(faultsOf(withField({ ...team, optional: true }), id)).toBe('');
  expect(faultsOf(withField(team))).toBe('');
  expect(faultsOf(withField(team), id)).toMatch(/^fields: team must be optional/);
  expect(faultsOf({ fields: enquiry.fields.slice(1) }, id)).toMatch(/^fields: firstName must stay required/);
  expect(faultsOf({ consentBox: true }, id)).toMatch(/^consentBox: must stay false/);
  expect(faultsOf({ kind: 'registration' }, id)).toMatch(/^kind: must stay sales/);
});

test.for([
  [withField({ name: 'team', label: 'Team' }), 'type: is needed'],
  [withField({ name: 'team', type: 'text' }), 'label: is missing'],
  [withField({ name: 'phone', type: 'tick' }), 'type: must be left out'],
  [withField({ name: 'team', type: 'choice', label: 'Team' }), 'options: is missing'],
  [withField({ name: 'industry', options: [{ label: 'A' }, { label: 'a' }] }), 'the same choice twice'],
  [withField({ name: 'tools', type: 'choices', label: 'Tools', options: [{ label: 'A; B' }] }), 'semicolon'],
  [withField({ name: 'topic', type: 'text', label: 'Topic' }), 'name: is kept for the form itself'],
  [withField({ name: 'constructor', type: 'text', label: 'Builder' }), 'name: is kept for the form itself'],
  [withField({ name: 'email' }), 'two fields named email'],
  [withField({ name: 'resume' }), 'kind: must be application'],
  [{ fields: [{ name: 'name' }] }, 'needs a required email field'],
  [{ kind: 'subscription' }, 'list: is needed'],
])('fault %#', ([changes, message]) => expect(faultsOf(changes)).toContain(message));

test.for([
  ['15:30', '15:30'],
  ['9:05', '09:05'],
  ['3 pm', '15:00'],
  ['3.30 P.M. IST', '15:30'],
  ['12:15am', '00:15'],
  ['3', undefined],
  ['15 pm', undefined],
  ['24:00', undefined],
])('an event at %s begins at %s', ([time, read]) => {
  const event = { title: 'Webinar', date: '2030-01-01', time };
  expect(forms.schema.safeParse({ ...enquiry, kind: 'registration', event }).data?.event.time).toBe(read);
});
