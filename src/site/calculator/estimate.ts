import type { CalculatorWords } from '../../content/words/calculator';
import { fill } from '../../lib/placeholders';
import { formatNumber, readAmount } from './amounts';
import { costKey, type Inputs } from './inputs';

export interface Assumptions {
  daysPerYear: number;
  hoursPerAnalystYear: number;
  /** In percent. The slider starts at `cautiousReduction`, and its maximum is `claimedReduction`. */
  cautiousReduction: number;
  claimedReduction: number;
}

const limits = { alerts: 10_000_000, minutes: 1440, cost: 1_000_000_000 };
export type AmountName = keyof typeof limits;
export type Errors = Partial<Record<AmountName, string>>;

function calculate(
  { alerts, minutes, cost, reduction }: Record<AmountName | 'reduction', number>,
  assumptions: Assumptions,
) {
  const hours = ((alerts * minutes) / 60) * assumptions.daysPerYear;
  const spend = (hours / assumptions.hoursPerAnalystYear) * cost;
  const hoursFreed = (hours * reduction) / 100;
  return {
    alerts,
    minutes,
    cost,
    reduction,
    hours,
    spend,
    hoursFreed,
    spendFreed: (spend * reduction) / 100,
    analystsFreed: hoursFreed / assumptions.hoursPerAnalystYear,
  };
}

export type Estimate = ReturnType<typeof calculate>;

export function estimate(
  inputs: Inputs,
  assumptions: Assumptions,
  words: CalculatorWords,
): { result?: Estimate; errors: Errors } {
  const errors: Errors = {};
  const read = (name: AmountName) => {
    const amount =
      name === 'cost' ? readAmount(inputs[costKey(inputs.currency)], inputs.currency) : readAmount(inputs[name], name);
    const slots = { field: words[name], most: formatNumber(limits[name], inputs.currency) };
    if (typeof amount === 'string') errors[name] = fill(words.errors[amount], slots);
    else if (amount > limits[name]) errors[name] = fill(words.errors.tooLarge, slots);
    return Number(amount);
  };
  const amounts = {
    alerts: read('alerts'),
    minutes: read('minutes'),
    cost: read('cost'),
    reduction: Number(inputs.reduction),
  };
  return Object.keys(errors).length ? { errors } : { errors, result: calculate(amounts, assumptions) };
}
