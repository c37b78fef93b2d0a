import { expect, test } from 'vitest';
import { contactLinks } from './contact-links';

const linksOf = (fields, kind = 'lead') => contactLinks({ kind, fields: { email: 'a@bank.test', ...fields } }, 'R & D');

test.each([
  ['098765 43210', '+919876543210', '919876543210'],
  ['98765-43210', '+919876543210', '919876543210'],
  ['(+91) 98765-43210', '+919876543210', '919876543210'],
  ['0091 98765 43210', '+919876543210', '919876543210'],
  ['+91 (0) 98765 43210', '+919876543210', '919876543210'],
  ['+91-09876543210', '+919876543210', '919876543210'],
  ['919876543210', '+919876543210', '919876543210'],
  ['+98765 43210', '+919876543210', '919876543210'],
  ['Mob: \u202a+91 98765 43210\u202c', '+919876543210', '919876543210'],
  ['98765 43210 / 91234 56789', '+919876543210', '919876543210'],
  ['+91 98765 43210 91234 56789', '+919876543210', '919876543210'],
  ['+919876543210 +919123456789', '+919876543210', '919876543210'],
  ['022 5550 1234, 98765 43210', '02255501234', '919876543210'],
  ['+44 (0)7700 900123', '+447700900123', '447700900123'],
  ['+1 (917) 555-0123', '+19175550123', '19175550123'],
  ['+65 8123 4567', '+6581234567', '6581234567'],
  ['+91 22 5550 1234', '+912255501234', undefined],
  ['+1 917 555 0123 ext. 204', '+19175550123,204', undefined],
  ['022-55501234 x12', '02255501234,12', undefined],
  ['(917) 555-0123', '9175550123', undefined],
  ['07700 900123', '07700900123', undefined],
  ['9876543210', '9876543210', undefined],
  ['+91 98765', '9198765', undefined],
  ['ask my office', undefined, undefined],
  ['123', undefined, undefined],
])('%s is called as %s, and is %s on WhatsApp', (phone, call, whatsApp) => {
  const links = linksOf({ phone });
  expect([links.call, links.whatsApp]).toEqual([call && `tel:${call}`, whatsApp && `https://wa.me/${whatsApp}`]);
});

test('the country field, or else the address, says whether ten digits are Indian', () => {
  const whatsApp = (fields) => linksOf({ phone: '9876543210', ...fields }).whatsApp;
  expect(whatsApp({ country: 'India' })).toBe('https://wa.me/919876543210');
  expect(whatsApp({ email: 'a@bank.example.in' })).toBe('https://wa.me/919876543210');
  expect(whatsApp({ phone: '98765 43210', country: 'Nepal' })).toBeUndefined();
});

test('an address cannot add a header to the reply', () => {
  expect(linksOf({ email: 'a?bcc=b&c@bank.test' }, 'application')).toEqual({
    mail: 'mailto:a%3Fbcc%3Db%26c@bank.test?subject=Your%20application%20to%20R%20%26%20D',
  });
});
