import { expect, onTestFinished, test } from 'vitest';
import { startHttpService } from '../../test/support/http-service';
import { destinationAt } from '../../test/support/mail';
import { hubspot } from '../../test/support/strict-services';
import { newLead, partnerApplication } from '../../test/support/submissions';
import { crmRecord } from './crm-record';

const valuesOf = ({ fields }) => Object.fromEntries(fields.map(({ name, value }) => [name, value]));

test('it sends the consent wording and the page, and keeps in the message what the form lacks', async () => {
  const service = await hubspot();
  const { send } = await destinationAt({ ...service.env, SITE_URL: 'https://www.vendor.example' });
  const lead = await newLead(partnerApplication(), { page: '/partners' });

  expect(await send(lead)).toEqual({ kind: 'delivered' });
  const sent = JSON.parse(service.kept()[0]);
  expect(sent.legalConsentOptions.consent.text).toBe(lead.consent.wording);
  expect(sent.context.pageUri).toBe('https://www.vendor.example/partners');
  expect(valuesOf(sent)).toMatchObject({ lastname: "D'Souza", company: 'Rao & Sons' });
  for (const line of ['Title: Director', 'Industry: Distributors']) expect(valuesOf(sent).message).toContain(line);
});

test('a form with only an address still gets the lead, and the delivery says what is missing', async () => {
  const service = await hubspot(['email']);
  const outcome = await (await destinationAt(service.env)).send(await newLead());
  expect(outcome).toEqual({ kind: 'delivered', reason: expect.stringContaining('message') });
  expect(service.kept()).toHaveLength(1);
});

test('a whole name goes to the field that it is mapped to, beside its two parts', async () => {
  const lead = { ...(await newLead()), fields: { name: 'Asha Nair', email: 'asha@example.com' } };
  const names = { name: 'full_name', firstName: 'firstname', lastName: 'lastname' };
  expect(crmRecord(lead, undefined, { names, description: 'message' })).toMatchObject({
    full_name: 'Asha Nair',
    firstname: 'Asha',
    lastname: 'Nair',
  });
});

test('a refusal that names no field is met by sending only the address and the message', async () => {
  const sent = [];
  const service = await startHttpService(({ text }) =>
    sent.push(valuesOf(JSON.parse(text))) === 1
      ? { status: 400, body: { errors: [{ errorType: 'FIELD_NOT_IN_FORM_DEFINITION', message: 'Unknown.' }] } }
      : { body: { redirectUri: 'https://www.vendor.example' } },
  );
  onTestFinished(service.stop);
  const lead = await newLead();
  expect(await (await destinationAt({ HUBSPOT_FORM_URL: service.origin })).send(lead)).toEqual({ kind: 'delivered' });
  expect(sent[1]).toEqual({ email: lead.fields.email, message: expect.stringContaining('Company: Rao & Sons') });
});
