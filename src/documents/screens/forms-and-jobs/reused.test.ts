import { expect, test } from 'vitest';
import { confirmingChanges } from './copied';

test('a new date on a past event flags its link and recording, until each is changed', () => {
  const event = { date: '2020-01-15', link: 'https://example.com/join', recording: 'https://example.com/watch' };
  const reused = confirmingChanges({ event }, { event: { ...event, date: '2099-01-15' } });
  expect(reused.unconfirmed).toEqual(['event.link', 'event.recording']);
  const cleared = { ...reused, event: { date: '2099-01-15', link: event.link } };
  expect(confirmingChanges(reused, cleared).unconfirmed).toEqual(['event.link']);
});
