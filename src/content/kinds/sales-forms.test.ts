import { expect, test } from 'vitest';
import { shared } from '../../../test/support/shared-documents';
import { withSalesQuestions } from './sales-forms';

const both = { ...shared.salesForms, askPhone: true, askCompanySize: true };
const namesIn = (kind, fields, settings = both) =>
  withSalesQuestions({ kind, fields }, settings).fields.map(({ name }) => name);
const [email, message] = [{ name: 'email' }, { name: 'message' }];

test('the questions go before the message, or last, and only in a sales form', () => {
  expect(namesIn('sales', [email, message])).toEqual(['email', 'phone', 'companySize', 'message']);
  expect(namesIn('sales', [email], { ...both, askPhone: false })).toEqual(['email', 'companySize']);
  expect(namesIn('registration', [email])).toEqual(['email']);
});

test.for([
  [{ name: 'phone' }, { name: 'companySize', label: 'People' }],
  [
    { name: 'mobile', type: 'phone' },
    { name: 'staff', label: 'How many employees?' },
  ],
])('a form that asks already does not ask twice', (own) => {
  expect(namesIn('sales', own)).toEqual(own.map(({ name }) => name));
});
