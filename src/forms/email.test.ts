import { expect, test } from 'vitest';
import { emailPattern, isEmail, normaliseEmail } from './email';

const inBrowser = new RegExp(`^(?:${emailPattern})$`, 'v');

test.for([
  "anil.d'souza@example.com",
  'asha+xdr@example.com',
  'r&d@example.com',
  'sales/apac=in@example.com',
  'a!#$*?^`{|}~@example.com',
  'Asha@EXAMPLE.com',
  'a%b_c-d@mail.example.co.in',
  'priya@उदाहरण.भारत',
  'priya@xn--p1b6ci4b4b3a.xn--h2brj9c',
])('accepts %s', (address) => expect([isEmail(address), inBrowser.test(address)]).toEqual([true, true]));

test.for([
  'a..b@example.com',
  'a@example..com',
  '.a@example.com',
  'a.@example.com',
  'a@.example.com',
  'a@example',
  'a@example.c',
  'a@example.123',
  '=?utf-8?q?a=40other.example?=@example.com',
  'a b@example.com',
  'a@example.com, b@example.com',
  'a@example.com\nBcc: b@example.com',
])('refuses %j', (address) => expect([isEmail(address), inBrowser.test(address)]).toEqual([false, false]));

test.for([
  'anil.d’souza@example.com',
  "Anil D'Souza <anil.d'souza@example.com>;",
  "'anil.d'souza@example.com'",
  "“anil.d'souza@example.com”,",
  "(anil.d'souza@example.com)",
  'mailto:anil.d%27souza@example.com?subject=Hello',
  "mailto:anil.d'souza@example.com",
  "anil.d'souza@example.com.",
  "anil.d'souza@example.com .",
  "\u200eanil.d'souza＠example.com\u200b",
  "Anil <anil.d'souza@example.com> \u200e",
])('tidies %j', (pasted) => expect(normaliseEmail(pasted)).toBe("anil.d'souza@example.com"));
