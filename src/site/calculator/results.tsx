import type { CalculatorWords } from '../../content/words/calculator';
import { type Currency, formatExactMoney, formatMoney, formatNumber } from './amounts';
import type { Assumptions, Estimate } from './estimate';

interface BarsProps {
  title: string;
  before: number;
  freed: number;
  words: CalculatorWords;
  format(value: number): string;
}

function BeforeAndAfter({ title, before, freed, words, format }: BarsProps) {
  const bars = [
    { label: words.before, value: before, colour: 'bg-muted/50 text-transparent' },
    { label: words.after, value: before - freed, colour: 'bg-accent text-accent' },
  ];
  return (
    <figure className="text-sm">
      <figcaption className="font-semibold">{title}</figcaption>
      {bars.map(({ label, value, colour }) => (
        <p key={label} className="mt-2 flex flex-wrap justify-between gap-y-1">
          <span className="text-muted">{label}</span> <b>{format(value)}</b>
          <span className="w-full">
            <span
              className={`block h-3.5 rounded-[3px] border bg-clip-border ${colour}`}
              style={{ width: `${(100 * value) / (before || 1)}%` }}
            />
          </span>
        </p>
      ))}
    </figure>
  );
}

interface ResultsProps {
  result: Estimate;
  currency: Currency;
  assumptions: Assumptions;
  words: CalculatorWords;
}

export function Results({ result, currency, assumptions, words }: ResultsProps) {
  const { alerts, minutes, cost, reduction, hours, spend, hoursFreed, spendFreed } = result;
  const count = (value: number) => formatNumber(value, currency, 2);
  const money = (value: number) => formatExactMoney(value, currency);
  const working = [
    [words.steps.hours, `${count(alerts)} × ${count(minutes)} ÷ 60 × ${assumptions.daysPerYear} = ${count(hours)}`],
    [
      words.steps.cost,
      `${count(hours)} ÷ ${count(assumptions.hoursPerAnalystYear)} × ${money(cost)} = ${money(spend)}`,
    ],
    [words.steps.freed, `${money(spend)} × ${reduction}% = ${money(spendFreed)}`],
  ];
  return (
    <>
      <div className="mt-7 grid gap-x-10 gap-y-6 sm:grid-cols-2">
        <BeforeAndAfter
          words={words}
          title={words.hours}
          before={hours}
          freed={hoursFreed}
          format={(value) => formatNumber(value, currency)}
        />
        <BeforeAndAfter
          words={words}
          title={words.money}
          before={spend}
          freed={spendFreed}
          format={(value) => formatMoney(value, currency, words.units)}
        />
      </div>
      <h3 className="mt-7 border-t border-line pt-5 text-base">{words.working}</h3>
      <dl className="text-sm">
        {working.map(([formula, sum]) => (
          <div key={formula} className="mt-2.5">
            <dt className="text-xs text-muted">{formula}</dt>
            <dd className="font-medium">{sum}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}
