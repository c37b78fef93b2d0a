import { expect, test } from 'vitest';
import { bookingLink, isPlainName } from './booking';

const buyer = { name: 'Anil Rao & Co', email: 'anil+x@example.com' };
const filled = 'name=Anil%20Rao%20%26%20Co&email=anil%2Bx%40example.com';

test.for([
  ['https://cal.com/team/demo', `https://cal.com/team/demo?${filled}`],
  ['https://app.cal.com/a?duration=30#top', `https://app.cal.com/a?duration=30&${filled}#top`],
  ['https://Calendly.com/a?name=Old', `https://calendly.com/a?${filled}`],
])('%s is filled in', ([page, link]) => {
  expect(bookingLink([page], buyer)).toBe(link);
});

test.for([
  'https://meetings.hubspot.com/a?b=c+d',
  'https://local.com/a',
  'https://cal.com.example.com/a',
  'https://example.com/calendly.com',
  'http://cal.com/a',
])('%s is linked plainly', (page) => {
  expect(bookingLink([page], buyer)).toBe(page);
});

test('the first page that is a web address is taken', () => {
  expect(bookingLink([null, '', 'javascript:x', 'https://a.example/', 'https://b.example/'])).toBe(
    'https://a.example/',
  );
  expect(bookingLink([undefined, ''], buyer)).toBeUndefined();
});

test('a name is plain unless a link or a message could be in it', () => {
  const names = ["Anil D'Souza", 'K.S. Rao', 'Dr. Kavitha R Iyer', 'प्रिया शर्मा', 'Zoë Smith-Jones'];
  const others = ['', 'Evil.com', 'Visit evil dot com', 'Call 5550100', 'a@b', 'Your Account Has Been Locked', 'A/B'];
  expect([...names, ...others].filter(isPlainName)).toEqual(names);
});
