import type { z } from 'zod';
import type { Form, FormField } from '../../forms/form';
import { flag, group, line, list, paragraph } from '../fields';
import { yamlFile } from '../kind';

const optionalEverywhere = 'It may be left empty. A form that asks already does not ask twice.';

const schema = group('Sales forms', {
  askPhone: flag('Ask for a phone number on every sales form', optionalEverywhere),
  askCompanySize: flag('Ask for the company’s size on every sales form', optionalEverywhere),
  companySize: group(
    'The question about size',
    {
      label: line('Label', { max: 200 }),
      choices: list('Choices', line('Choice', { max: 200 }), { max: 50 }).refine(
        (choices) => new Set(choices.map((choice) => choice.toLowerCase())).size === choices.length,
        'holds the same choice twice',
      ),
    },
    'The CRM gets each choice as it is written here, so rewording one changes what the CRM gets.',
  ),
  nextStep: group(
    'The panel after sending',
    {
      title: line('Heading'),
      text: paragraph('What happens next'),
      sentTo: line('Where the reply goes', { slots: ['address'] }),
      booking: line('Above the booking button'),
      book: line('Booking button'),
      correct: line('Button that brings back what was sent'),
      again: line('Button for a new message'),
    },
    'It offers the booking page of the lead’s owner, or else the company’s. With neither, it has no booking button.',
  ),
  bookingInMail: line('Before the booking link in the acknowledgement mail'),
});

export type SalesForms = z.output<typeof schema>;

export const salesForms = {
  ...yamlFile('Sales forms', 'sales-forms.yaml', schema),
  help: 'Ask for a phone number and company size, and word what a buyer sees after sending',
};

const asksPhone = ({ name, type }: FormField) => name === 'phone' || type === 'phone';

/** A marketer's own question has no standard name, so it is known by its wording. */
const asksSize = ({ name, label }: FormField) =>
  /(company|organi[sz]ation|business).{0,3}size|size of.{0,6}(company|organi[sz]ation)|employees|head.?count/i.test(
    `${name} ${label}`,
  );

/** Adds the questions that are switched on to a sales form, before its message. */
export function withSalesQuestions(form: Form, { askPhone, askCompanySize, companySize }: SalesForms): Form {
  if (form.kind !== 'sales') return form;
  const added: FormField[] = [];
  if (askPhone && !form.fields.some(asksPhone)) added.push({ name: 'phone', optional: true });
  if (askCompanySize && !form.fields.some(asksSize)) {
    const options = companySize.choices.map((label) => ({ label }));
    added.push({ name: 'companySize', type: 'choice', label: companySize.label, optional: true, options });
  }
  const message = form.fields.findIndex(({ name }) => name === 'message');
  return { ...form, fields: form.fields.toSpliced(message < 0 ? form.fields.length : message, 0, ...added) };
}
