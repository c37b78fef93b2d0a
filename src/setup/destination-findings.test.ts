import { expect, test } from 'vitest';
import { shared } from '../../test/support/shared-documents';
import { createConnections } from '../delivery/connections/connections';
import { loadSettings } from '../settings/settings';
import { destinationFindings } from './destination-findings';

const zoho = { ZOHO_FORM_URL: 'https://crm.vendor.test', ZOHO_FORM_ID: 'id', ZOHO_FORM_KEY: 'key' };
const mail = { SMTP_URL: 'smtp://127.0.0.1', MAIL_FROM: 'site@vendor.test', SALES_EMAIL: 'sales@vendor.test' };
const secret = btoa('a'.repeat(24));

test.for([
  [{}, [/no destination.*Settings › Connections/, /Mail is not connected/], []],
  [mail, [], []],
  [zoho, [], [/Mail is not connected/]],
  [{ ...zoho, ...mail, ZOHO_FORMS: 'sales, registration' }, [], []],
  [{ ...mail, HUBSPOT_FORM_URL: 'https://hub.vendor.test' }, [], []],
  [{ ...mail, EMAIL_FORMS: 'sales' }, [], [/sent nowhere/]],
  [{ ...mail, SALES_EMAIL: 'sales@example.com' }, [/sales@example.com.*On the server: SALES_EMAIL/], []],
  [{ ...mail, ...zoho, ZOHO_FORMS: 'sale' }, [/"sale", which is neither.*ZOHO_FORMS/], []],
  [{ ...mail, TEAMS_WEBHOOK_URL: 'https://example.com/key' }, [/uses example.com, which is an example.*TEAMS/], []],
  [{ ...mail, WEBHOOK_URL: 'https://hooks.vendor.test', WEBHOOK_SECRET: 'c2VjcmV0' }, [], [/under 24 bytes/]],
  [{ ...mail, WEBHOOK_URL: 'https://hooks.slack.com/services/x', WEBHOOK_SECRET: secret }, [], [/Slack or Teams/]],
])('%j', ([env, blocking, optional]) => {
  const findings = destinationFindings(createConnections({ settings: loadSettings(env) }), shared);
  const lines = (blocks) =>
    findings.flatMap((each) => (each.blocks === blocks ? `${each.title} ${each.place.where}` : []));
  expect([lines(true), lines(false)]).toEqual(
    [blocking, optional].map((list) => list.map((pattern) => expect.stringMatching(pattern))),
  );
});
