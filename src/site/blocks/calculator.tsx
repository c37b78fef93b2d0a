import type { z } from 'zod';
import { BadValue } from '../../content/fault';
import { claimId, formId, group, line, number } from '../../content/fields';
import { campaignKeys } from '../../forms/source';
import { defineBlock } from '../block';
import { currencyIn, type Measure, readAmount } from '../calculator/amounts';
import { Calculator } from '../calculator/calculator';
import { inputKeys } from '../calculator/inputs';
import { useClaims, useSite } from '../context';
import { Island } from '../islands/island';
import { Band } from '../ui/band';
import { MeasuredNotes } from '../ui/measured';

const example = (title: string, measure: Measure) =>
  line(title)
    // Lakh-style amounts such as 1,20,000 are read as rupees, so a dollar example gets an explicit `$`.
    .overwrite((text) => (measure === 'USD' && currencyIn(text) === 'INR' ? `$${text}` : text))
    .refine((text) => typeof readAmount(text, measure) === 'number', 'must be an amount that the field takes');

const schema = group('Calculator', {
  assumptions: group('Assumptions', {
    daysPerYear: number('Days of alerts in a year', { min: 1, max: 366 }),
    hoursPerAnalystYear: number('Hours that an analyst works in a year', { min: 1, max: 8784 }),
    cautiousReduction: number('Where the slider starts, in percent', { max: 100 }).int('must be a whole number'),
    claim: claimId('Where the slider stops', 'A claim whose figure is a percentage.'),
  }),
  examples: group('Starting values', {
    alerts: example('Alerts a day', 'alerts'),
    minutes: example('Minutes an alert', 'minutes'),
    cost: group('Analyst cost a year', { INR: example('In rupees', 'INR'), USD: example('In dollars', 'USD') }),
  }),
  demo: group('Buttons', {
    form: formId('Opens the form'),
    title: line('Heading of the dialog'),
    withFigures: line('Button that attaches the figures'),
    withoutFigures: line('Button that does not'),
  }),
});

function CalculatorBand({ assumptions: { claim, ...configured }, examples, demo }: z.output<typeof schema>) {
  const { words, path, query } = useSite();
  const { figure } = useClaims()(claim);
  if (figure === undefined || figure < 1 || figure > 100)
    throw new BadValue(claim, `the calculator needs the claim "${claim}" to have a figure from 1 to 100`);
  const claimedReduction = Math.floor(figure);
  const cautiousReduction = Math.min(configured.cautiousReduction, claimedReduction);
  const assumptions = { ...configured, cautiousReduction, claimedReduction };
  return (
    <Band tone="tint" className="-mt-8 lg:-mt-14">
      <Island
        eager
        forms={[demo.form]}
        name="calculator"
        Component={Calculator}
        props={{ page: path, query, assumptions, examples, demo, words: words.calculator }}
      />
      <MeasuredNotes ids={[claim]} className="mt-8" />
    </Band>
  );
}

export const calculator = defineBlock({
  type: 'calculator',
  label: 'Calculator',
  help: 'Works out what reading alerts costs a visitor. One to a page.',
  schema,
  Component: CalculatorBand,
  readsQuery: [...inputKeys, ...campaignKeys],
  sample: {
    assumptions: { daysPerYear: 365, hoursPerAnalystYear: 2000, cautiousReduction: 30, claim: 'alerts' },
    examples: { alerts: '400', minutes: '10', cost: { INR: '12 lakh', USD: '90,000' } },
    demo: {
      form: 'roi-demo',
      title: 'Request a Demo',
      withFigures: 'Request a demo with these figures',
      withoutFigures: 'Request one without them',
    },
  },
});
