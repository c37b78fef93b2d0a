import { expect, test } from 'vitest';
import { createUploadBudget } from './upload-budget';

function roomFor(places) {
  const state = { time: 0, evicted: [] };
  const room = createUploadBudget(places, () => state.time);
  return { state, enter: (name, network = name) => room.enter(1, network, () => state.evicted.push(name)) };
}

test('a full room refuses, until someone leaves', () => {
  const { enter } = roomFor(2);
  const [first] = [enter('a'), enter('b')];
  expect(enter('c')).toBeUndefined();
  first.leave();
  expect(enter('c')).toBeDefined();
});

test('a newcomer takes the place of a trickle, but not of a slow phone or a whole file', () => {
  const { state, enter } = roomFor(3);
  const [phone, whole, trickle] = ['phone', 'whole', 'trickle'].map((name) => enter(name));
  whole.settle();
  for (; state.time < 10_000; state.time += 1000) {
    phone.received(5000);
    trickle.received(100);
  }

  expect(enter('applicant')).toBeDefined();
  expect(enter('another')).toBeUndefined();
  expect(state.evicted).toEqual(['trickle']);
});

test('one network may fill the room, but cannot keep others out', () => {
  const { state, enter } = roomFor(3);
  for (const name of ['a', 'b', 'c']) enter(name, 'one');
  expect(enter('d', 'one')).toBeUndefined();
  expect(enter('applicant')).toBeDefined();
  expect(state.evicted).toEqual(['c']);
});
