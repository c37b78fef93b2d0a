import { expect, test } from 'vitest';
import { configuredDestinations } from '../../test/support/destinations';
import { shared } from '../../test/support/shared-documents';
import { loadSettings } from '../settings/settings';
import { destinationFindings, destinationWarnings } from './destination-findings';

const zoho = { ZOHO_FORM_URL: 'https://crm.vendor.test', ZOHO_FORM_ID: 'id', ZOHO_FORM_KEY: 'key' };
const mail = { SMTP_URL: 'smtp://127.0.0.1', MAIL_FROM: 'site@vendor.test', SALES_EMAIL: 'sales@vendor.test' };
const fullMail = { ...mail, CAREERS_EMAIL: 'jobs@vendor.test' };
const secret = btoa('a'.repeat(24));

test.for([
  [fullMail, [], []],
  [mail, [], []],
  [zoho, [], []],
  [{ ...zoho, ...fullMail, ZOHO_FORMS: 'sales, registration' }, [], []],
  [{ ...fullMail, HUBSPOT_FORM_URL: 'https://hub.vendor.test' }, [], []],
  [{ ...mail, EMAIL_FORMS: 'sales' }, [], [/No destination takes career/]],
  [{ ...fullMail, ...zoho, ZOHO_FORMS: 'sale' }, [/"sale" is neither.*ZOHO_FORMS/], []],
  [{ ...fullMail, TEAMS_WEBHOOK_URL: 'https://example.com/key' }, [/^example.com is an example.*TEAMS/], []],
  [{ WEBHOOK_URL: 'https://hooks.vendor.test', WEBHOOK_SECRET: 'c2VjcmV0' }, [], [/under 24 bytes/]],
  [{ WEBHOOK_URL: 'https://hooks.slack.com/services/x', WEBHOOK_SECRET: secret }, [], [/SLACK_WEBHOOK_URL/]],
])('%j', ([env, findings, warnings]) => {
  const settings = loadSettings(env);
  const destinations = configuredDestinations({ settings });
  const found = [destinationFindings(destinations, shared), destinationWarnings(destinations, shared)];
  expect(found.map((list) => list.map(({ problem, where }) => `${problem} ${where}`))).toEqual(
    [findings, warnings].map((list) => list.map((pattern) => expect.stringMatching(pattern))),
  );
});
