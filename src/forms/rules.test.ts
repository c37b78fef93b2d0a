import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { shared } from '../../test/support/shared-documents';
import { resumeMaxBytes } from './fields';
import { releasedForms } from './released';
import { checkSubmission, summarise } from './rules';

const { forms } = shared;
const words = shared.words.en.forms;
const refusal = words.errors;

const valid = {
  firstName: 'Asha',
  lastName: 'Rao',
  name: 'Asha Rao',
  title: 'Director',
  email: 'asha@example.com',
  phone: '040 5550 1234',
  company: 'Rao & Sons',
  industry: 'Distributors',
  city: 'Pune',
  zip: '411001',
  country: 'India',
  position: 'other',
  message: 'Hello',
  consent: 'on',
};
const file = { name: 'cv.pdf', size: 1 };
const check = (form, changes = {}, resume = file) =>
  checkSubmission(forms[form], words, { ...valid, ...changes }, resume);

describe.for(Object.keys(releasedForms))('%s', (id) => {
  const form = forms[id];
  const typed = form.fields.map(({ name }) => name).filter((name) => name in valid);

  test('keeps its own fields and no others', () => {
    expect(check(id)).toEqual({ values: Object.fromEntries(typed.map((name) => [name, valid[name]])), errors: {} });
  });

  test('refuses exactly its required fields when they are blank, and an unticked box', () => {
    const blank = Object.fromEntries(typed.map((name) => [name, ' \u00a0\u200b\n']));
    const expected = [...releasedForms[id].required, ...(form.consentBox ? ['consent'] : [])];
    expect(Object.keys(checkSubmission(form, words, blank).errors).sort()).toEqual(expected.sort());
  });
});

test.for([
  ['partner', 'firstName', 40],
  ['partner', 'lastName', 80],
  ['partner', 'title', 100],
  ['partner', 'phone', 30],
  ['partner', 'company', 200],
  ['partner', 'city', 100],
  ['partner', 'zip', 30],
  ['partner', 'country', 100],
  ['contact', 'name', 120],
  ['contact', 'message', 2000],
])('%s: %s holds %i characters and says so past that', ([form, name, max]) => {
  expect(check(form, { [name]: 'க'.repeat(max) }).errors).toEqual({});
  expect(check(form, { [name]: 'க'.repeat(max + 1) }).errors).toEqual({
    [name]: `${words.labels[name]} can hold ${max} characters; this has ${max + 1}.`,
  });
});

test('a line break counts once, as it did in the browser', () => {
  const { values, errors } = check('contact', { message: `${'a\r\n'.repeat(999)}ab` });
  expect([values.message, errors]).toEqual([`${'a\n'.repeat(999)}ab`, {}]);
});

test('a one-line field loses pasted line breaks and keeps joiners', () => {
  expect(check('contact', { name: '\tश्री\u200dराम\r\nRao ' }).values.name).toBe('श्री\u200dराम Rao');
});

test('a choice is matched by value or label, in any case', () => {
  expect(check('career', { position: 'ai/ml engineer' }).values.position).toBe('ai-engineer');
  expect(check('career', { position: 'pilot' }).errors.position).toMatch(/^Position must be one of: ai-engineer/);
  expect(check('partner', { industry: '-None-' }).errors).toEqual({ industry: 'Industry cannot be none.' });
});

test('a number is taken as text, and a list or object is refused', () => {
  expect(check('partner', { zip: 411001 }).values.zip).toBe('411001');
  expect(Object.keys(check('partner', { city: ['a', 'b'], country: {} }).errors)).toEqual(['city', 'country']);
});

test('only "on" and true count as consent', () => {
  const accepted = ['on', 'true', true, 'off', 'false', false, '', 0, null].filter(
    (consent) => !check('contact', { consent }).errors.consent,
  );
  expect(accepted).toEqual(['on', 'true', true]);
});

test.for([
  [{ name: 'CV.DOCX', size: resumeMaxBytes }, undefined],
  [{ name: 'cv.pdf', size: resumeMaxBytes + 1 }, refusal.resumeTooLarge],
  [{ name: 'cv.pdf', size: 0 }, refusal.resumeEmpty],
  [{ name: 'cv.pdf.exe', size: 1 }, refusal.resumeType],
  [{ name: '', size: 0 }, refusal.noFile],
])('resume %o', ([resume, error]) => expect(check('career', {}, resume).errors.resume).toBe(error));

test.for([
  [{ company: '', consent: '' }, refusal.required],
  [{ consent: '' }, refusal.consent],
  [{ email: 'asha' }, 'Invalid email format'],
  [{ email: 'asha', firstName: 'a'.repeat(41) }, refusal.check],
])('%o is summed up as "%s"', ([changes, line]) => {
  expect(summarise(forms['home-demo'], words, check('home-demo', changes))).toBe(line);
});

test('the server accepts unchanged the values that the browser has normalised', () => {
  const awkward = fc.constantFrom(' ', '\r', '\n', '\0', '\ud83d', '\ude4f', '\u200b', '\u0085', '.', ',', 'a', 'é');
  const text = fc.string({ unit: awkward, maxLength: 6 });
  const email = fc.tuple(text, text).map(([before, after]) => `${before}asha@example.com${after}`);
  const property = fc.property(fc.record({ name: text, message: text, email }), (typed) => {
    const { values, errors } = check('contact', typed);
    if (Object.keys(errors).length) return;
    expect(check('contact', values)).toEqual({ values, errors });
    for (const value of Object.values(values)) expect(value).not.toMatch(/[\0\p{Cs}]/u);
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});

test.for([
  ['text', ' a\nb ', { value: 'a b' }],
  ['text', 'a'.repeat(501), { value: 'a'.repeat(501), error: '“Which?” can hold 500 characters; this has 501.' }],
  ['phone', '', { error: '“Which?” cannot be empty.' }],
  ['choice', 'second', { value: 'b' }],
  ['choice', ['a', 'b'], { error: '“Which?” must be sent once, as text.' }],
  ['choices', ['Second', 'a', 'a'], { value: 'a; b' }],
  ['choices', 'b;a', { value: 'a; b' }],
  ['choices', [], { error: refusal.unchosen }],
  ['choices', ['a', 'c'], { value: 'a; c', error: '“Which?” must be one of: a, b.' }],
  ['tick', 'on', { value: 'Yes' }],
  ['tick', 'off', { error: refusal.unticked }],
])('an extra %s field, case %#', ([type, extra, expected]) => {
  const options = type.startsWith('choice') ? [{ label: 'a' }, { label: 'Second', value: 'b' }] : undefined;
  const form = { ...forms.enquiry, fields: [{ name: 'extra', type, label: 'Which?', options }] };
  const { values, errors } = checkSubmission(form, words, { extra });
  expect({ value: values.extra, error: errors.extra }).toEqual(expected);
});
