import { expect, test } from 'vitest';
import { createUploadBudget } from './upload-budget';

function budgetOf(capacity) {
  const state = { time: 0, evicted: [] };
  const budget = createUploadBudget(capacity, () => state.time);
  return { state, enter: (name, network = name) => budget.reserve(1, network, () => state.evicted.push(name)) };
}

test('a full budget refuses uploads until one is released', () => {
  const { enter } = budgetOf(2);
  const [first] = [enter('a'), enter('b')];
  expect(enter('c')).toBeUndefined();
  first.release();
  expect(enter('c')).toBeDefined();
});

test('a new upload evicts a stalled upload, but not a slow or a complete one', () => {
  const { state, enter } = budgetOf(3);
  const [phone, whole, trickle] = ['phone', 'whole', 'trickle'].map((name) => enter(name));
  whole.complete();
  for (; state.time < 10_000; state.time += 1000) {
    phone.received(5000);
    trickle.received(100);
  }

  expect(enter('applicant')).toBeDefined();
  expect(enter('another')).toBeUndefined();
  expect(state.evicted).toEqual(['trickle']);
});

test('one network may fill the budget, but cannot keep others out', () => {
  const { state, enter } = budgetOf(3);
  for (const name of ['a', 'b', 'c']) enter(name, 'one');
  expect(enter('d', 'one')).toBeUndefined();
  expect(enter('applicant')).toBeDefined();
  expect(state.evicted).toEqual(['c']);
});
