import { expect, test } from 'vitest';
import { configuredDestinations } from '../../test/support/destinations';
import { loadSettings } from '../settings/settings';

const configure = (env) => configuredDestinations({ settings: loadSettings(env) });
const zoho = { ZOHO_FORM_URL: 'https://crm.example.com/form', ZOHO_FORM_ID: 'id', ZOHO_FORM_KEY: 'key' };
const mail = { SMTP_URL: 'smtp://127.0.0.1:2525', MAIL_FROM: 'site@example.com', SALES_EMAIL: 'sales@example.com' };

test.for([
  [{ SMTP_URL: mail.SMTP_URL }, 'SMTP_URL is set, so set MAIL_FROM and SALES_EMAIL too.'],
  [{ ...mail, SMTP_URL: ' ' }, 'MAIL_FROM is set, so set SMTP_URL too.'],
  [{ CAREERS_EMAIL: 'a@example.com' }, 'CAREERS_EMAIL is set, so set SMTP_URL and MAIL_FROM and SALES_EMAIL too.'],
  [{ WEBHOOK_URL: 'https://example.com/hook' }, 'WEBHOOK_URL is set, so set WEBHOOK_SECRET too.'],
  [{ WEBHOOK_SECRET: 'whsec_c2VjcmV0' }, 'WEBHOOK_SECRET is set, so set WEBHOOK_URL too.'],
  [{ ...zoho, ZOHO_ASSIGNMENT_RULE_ID: '12' }, 'ZOHO_ASSIGNMENT_RULE_ID is set, so set ZOHO_ACCOUNTS_URL'],
  [{ ZOHO_FORM_ID: 'id' }, 'ZOHO_FORM_ID is set, so set ZOHO_FORM_URL and ZOHO_FORM_KEY too.'],
  [{ ...zoho, ZOHO_PARTNER_FORM_ID: 'id' }, 'so set ZOHO_PARTNER_FORM_KEY too.'],
])('half a destination is refused: %o', ([env, message]) => {
  expect(() => configure(env)).toThrow(message);
});

test.for([
  ['SMTP_URL', 'mail.example.com:587'],
  ['SMTP_URL', 'smtp://user:pa#ss@mail.example.com'],
  ['MAIL_FROM', 'The Website'],
  ['MAIL_FROM', 'a@example.com, b@example.com'],
  ['SALES_EMAIL', 'a@example.com b@example.com'],
  ['SALES_EMAIL', 'a@example.com, asha'],
  ['WEBHOOK_SECRET', 'not-base64!'],
  ['WEBHOOK_SECRET', 'whsec_'],
  ['ZOHO_ASSIGNMENT_RULE_ID', 'Round robin'],
  ['ZOHO_FIELD_NAMES', '{City:1}'],
  ['ZOHO_FIELD_NAMES', '{"Town":"x"}'],
  ['ZOHO_FIELD_MAP', 'city=Town'],
  ['ZOHO_FIELD_MAP', '{"city":1}'],
  ['EMAIL_FORMS', ';;'],
])('%s=%s is refused by name, and not repeated', ([name, value]) => {
  const load = () => configure({ ...mail, [name]: value });
  expect(load).toThrow(new RegExp(`^${name} must`));
  if (value !== 'whsec_') expect(load).not.toThrow(value);
});

test('sales stands in for alerts, and never for careers', () => {
  const sales = [{ name: '', address: mail.SALES_EMAIL }];
  expect(configure(mail)[0].mail).toMatchObject({ careers: undefined, alerts: sales });
  expect(configure({ ...mail, MAIL_FROM: '"Rao, Sons" <a@example.com>' })[0].mail.from.name).toBe('Rao, Sons');
});
