import { expect, test } from 'vitest';
import { hubspotMethods } from './hubspot-methods';

const [{ fields, toSettings }] = hubspotMethods;
const id = '12345678-90ab-4cde-8f01-234567890123';
const api = 'https://api.hsforms.com/submissions/v3/integration';

test.for([
  `<script src="https://js.hsforms.net/forms/embed/4417.js" defer></script> <div class="hs-form-frame" data-region="na1" data-form-id="${id}" data-portal-id="4417"></div>`,
  `<script src="//js-eu1.hsforms.net/forms/embed/v2.js"></script><script> hbspt.forms.create({ region: "eu1", portalId: "4417", formId: "${id}" }); </script>`,
  `https://app-eu1.hubspot.com/forms/4417/editor/${id}/edit/form`,
  `${api}/submit/4417/${id}`,
  `${id} 4417`,
])('the form is found in %s', (form) => {
  expect(fields[0].check.safeParse(form).success).toBe(true);
  expect(toSettings({ form })).toEqual({ HUBSPOT_FORM_URL: `${api}/submit/4417/${id}` });
});

test('a service key goes to the address that reads it', () => {
  expect(toSettings({ form: `4417 ${id}`, HUBSPOT_TOKEN: 'key' }).HUBSPOT_FORM_URL).toBe(
    `${api}/secure/submit/4417/${id}`,
  );
});

test.for([id, '4417', 'https://share.hsforms.com/1aBcDeFgHiJ2kLmN'])('%s is not enough', (form) => {
  expect(fields[0].check.safeParse(form).success).toBe(false);
});
