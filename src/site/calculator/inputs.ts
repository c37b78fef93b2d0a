import { type Currency, currencies, currencyIn, isInLakhs, readAmount } from './amounts';
import type { Assumptions } from './estimate';

/** As typed, and as kept in the address. */
export interface Inputs {
  currency: Currency;
  alerts: string;
  minutes: string;
  cost: string;
  reduction: string;
}

export const inputKeys = ['currency', 'alerts', 'minutes', 'cost', 'reduction'];

export type Costs = Record<Currency, string>;

/** Values to be typed over. */
export interface Examples {
  alerts: string;
  minutes: string;
  cost: Costs;
}

/** The inputs that a query holds, with examples for the rest. */
export function inputsFrom(query: Record<string, string>, examples: Examples, assumptions: Assumptions): Inputs {
  const named = currencies.find((currency) => currency === query.currency?.toUpperCase());
  const currency = named ?? currencyIn(query.cost ?? '') ?? 'INR';
  const asked = readAmount(query.reduction ?? '', 'percent');
  // The slider can show only a whole number up to the claim, and the sum must use what it shows.
  const reduction = typeof asked === 'number' ? Math.round(asked) : assumptions.cautiousReduction;
  return {
    currency,
    alerts: query.alerts ?? examples.alerts,
    minutes: query.minutes ?? examples.minutes,
    cost: query.cost ?? examples.cost[currency],
    reduction: `${Math.min(reduction, assumptions.claimedReduction)}`,
  };
}

interface Entries {
  inputs: Inputs;
  /** No exchange rate is assumed, so each currency keeps a cost of its own. */
  costs: Costs;
}

/**
 * When the currency changes, a cost that is clearly in the old one is saved for it. Any other cost stays in the field.
 */
export function afterChange({ inputs: before, costs }: Entries, change: Partial<Inputs>): Entries {
  const inputs = { ...before, ...change };
  const { cost, currency } = inputs;
  if (currency === before.currency) return { inputs, costs };
  const writtenIn = currencyIn(cost) ?? (isInLakhs(cost) ? 'INR' : undefined);
  const isOld = writtenIn ? writtenIn === before.currency : cost === costs[before.currency];
  if (!isOld) return { inputs, costs };
  return { inputs: { ...inputs, cost: costs[currency] }, costs: { ...costs, [before.currency]: cost } };
}
