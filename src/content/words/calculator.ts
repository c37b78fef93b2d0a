import type { z } from 'zod';
import { group, line } from '../fields';
import { counted } from './counted';

const byCurrency = (title: string) => group(title, { INR: line('In rupees'), USD: line('In dollars') });

export const calculatorWords = group('The calculator', {
  inputs: line('Heading of the inputs'),
  examples: line('Under that heading'),
  calculate: line('Button for a browser without scripts'),
  currency: line('Currency'),
  currencies: byCurrency('Names of the currencies'),
  alerts: line('Alerts'),
  minutes: line('Minutes'),
  cost: line('Cost'),
  costHint: byCurrency('Under the cost'),
  reduction: line('Reduction'),
  reductionHint: line('Under the slider', { slots: ['start', 'claimed'] }),
  errors: group('Messages', {
    notNumber: line('Not a number', { slots: ['field'] }),
    ambiguous: line('Could be read two ways', { slots: ['field'] }),
    otherCurrency: line('In the other currency', { slots: ['field'] }),
    tooLarge: line('Too large', { slots: ['field', 'most'] }),
  }),
  result: line('Heading of the result'),
  freed: line('Under the result', { slots: ['hours', 'analysts'] }),
  counts: group('Amounts in sentences', {
    hours: counted('Hours'),
    analysts: counted('Analysts'),
    alerts: counted('Alerts'),
    minutes: counted('Minutes'),
  }),
  units: group('Large amounts of rupees', { lakh: line('Lakh'), crore: line('Crore') }),
  incomplete: line('In place of a result'),
  hours: line('Above the bars of hours'),
  money: line('Above the bars of cost'),
  before: line('First bar'),
  after: line('Second bar'),
  working: line('Heading of the working'),
  steps: group('The working', { hours: line('Hours'), cost: line('Cost'), freed: line('Freed') }),
  topic: line('Topic that the lead records', { max: 120, slots: ['alerts', 'minutes', 'cost', 'reduction', 'freed'] }),
  attached: line('In the dialog', { slots: ['topic'] }),
});

export type CalculatorWords = z.output<typeof calculatorWords>;
