import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { recordLead } from './counted-leads';
import { rememberSender } from './drafts';
import { endSubmission, submissionIdOf } from './submission-id';

function storage() {
  const items = new Map();
  return {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
  };
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('window', { localStorage: storage(), sessionStorage: storage() });
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

const demo = { form: { id: 'demo', kind: 'sales' } };
const job = { form: { id: 'career', kind: 'application' } };
const alerts = { form: { id: 'alerts', kind: 'subscription' } };
const webinar = (title) => ({ form: { id: 'webinar', kind: 'registration' }, offer: { event: { title } } });
const asha = { name: 'Asha Rao', email: 'asha@example.com' };
const [minute, day] = [60_000, 86_400_000];

function send(setup, values) {
  const id = submissionIdOf(setup, values);
  const isNew = recordLead(setup, values, id);
  endSubmission(setup.form);
  rememberSender(setup.form, values);
  return { id, isNew };
}

function twice(first, waitMs, second) {
  const { isNew } = send(...first);
  vi.advanceTimersByTime(waitMs);
  return [isNew, send(...second).isNew];
}

/** Simulates a new tab, and returns the sessionStorage of the previous one. */
function openTab() {
  const previous = window.sessionStorage;
  window.sessionStorage = storage();
  return previous;
}

test.each([
  ['a corrected name', [demo, { ...asha, name: 'Ahsa Rao' }], minute, [demo, asha]],
  ['a corrected address', [demo, { ...asha, email: 'asha@exmaple.co' }], 20 * minute, [demo, asha]],
  [
    'a corrected address with no name',
    [alerts, { email: 'asha@exmaple.com' }],
    minute,
    [alerts, { email: asha.email }],
  ],
  ['a second registration', [webinar('May'), asha], 20 * day, [webinar('May'), { email: 'Asha@Example.com' }]],
])('%s is not a new lead', (_, ...sent) => expect(twice(...sent)).toEqual([true, false]));

test.each([
  ['a colleague', [demo, asha], minute, [demo, { name: 'Usha Rao', email: 'usha@example.com' }]],
  ['a colleague with no name', [alerts, { email: asha.email }], minute, [alerts, { email: 'ravi@example.com' }]],
  ['another form', [demo, asha], minute, [webinar('May'), asha]],
  ['another event', [webinar('May'), asha], minute, [webinar('June'), asha]],
  ['another job', [job, { ...asha, position: 'analyst' }], minute, [job, { ...asha, position: 'engineer' }]],
  ['an enquiry on the next day', [demo, asha], day, [demo, asha]],
])('%s is a new lead', (_, ...sent) => expect(twice(...sent)).toEqual([true, true]));

test('corrupt storage does not stop a lead from being counted', () => {
  window.localStorage.setItem('counted-leads', '{');
  expect(send(demo, asha).isNew).toBe(true);
});

test.each([{ name: 'Ahsa Rao' }, { email: 'asha@exmaple.com' }])('another tab reuses the id to fix %o', (typo) => {
  const { id } = send(demo, { ...asha, ...typo });
  send(alerts, { email: asha.email });
  openTab();
  expect(send(demo, asha)).toEqual({ id, isNew: false });
});

test('a corrected sign-up keeps its id, and a second one gets another, so that it is mailed again', () => {
  const { id } = send(alerts, { email: 'asha@exmaple.com' });
  expect(send(alerts, { email: asha.email }).id).toBe(id);
  expect(send(alerts, { email: asha.email })).toEqual({ id: expect.not.stringMatching(id), isNew: false });
});

test.each([
  [demo, asha, { name: 'Ravi Rao', email: 'ravi@example.com' }],
  [alerts, { email: asha.email }, { email: 'ravi@example.com' }],
])('a correction does not reuse the id of a colleague who submitted in another tab', (setup, one, colleague) => {
  send(setup, { ...one, email: 'asha@exmaple.com' });
  const firstTab = openTab();
  const { id } = send(setup, colleague);
  window.sessionStorage = firstTab;
  expect(send(setup, one).id).not.toBe(id);
});

test('two people whose checksums collide are told apart in one tab', () => {
  const { id } = send(demo, asha);
  expect(send(demo, { name: 'Ravi Rao', email: 'ravi48852@example.com' }).id).not.toBe(id);
});
