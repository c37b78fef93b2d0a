import { type Currency, currencies, currencyIn, readAmount } from './amounts';
import type { Assumptions } from './estimate';

/** The raw field values, also stored in the URL. No exchange rate is assumed, so each currency has its own cost. */
export interface Inputs {
  currency: Currency;
  alerts: string;
  minutes: string;
  costINR: string;
  costUSD: string;
  reduction: string;
}

export const costKey = (currency: Currency) => `cost${currency}` as const;

/** A link may also pass `cost`, which is read in the currency that the link names. */
export const inputKeys = ['currency', 'alerts', 'minutes', 'cost', ...currencies.map(costKey), 'reduction'];

/** The values that the fields start with. */
export interface Examples {
  alerts: string;
  minutes: string;
  cost: Record<Currency, string>;
}

/**
 * Applies a change. If the visitor switches to dollars after typing a `$` amount in the rupee field, the amount moves
 * to the dollar field, unless the same change sets that field. The reverse applies to rupees.
 */
export function afterChange(before: Inputs, change: Partial<Inputs>, examples: Examples): Inputs {
  const inputs = { ...before, ...change };
  const other = inputs.currency === 'INR' ? 'USD' : 'INR';
  const [shown, hidden] = [costKey(inputs.currency), costKey(other)];
  if (!change.currency || shown in change || currencyIn(inputs[hidden]) !== inputs.currency) return inputs;
  return { ...inputs, [shown]: inputs[hidden], [hidden]: examples.cost[other] };
}

/** Reads the inputs from query parameters, using the examples for any that are missing. */
export function inputsFrom(query: Record<string, string>, examples: Examples, assumptions: Assumptions): Inputs {
  const requestedCurrency = currencies.find((currency) => currency === query.currency?.toUpperCase());
  // Append an unknown currency to the amount, so that euros cause an error instead of being read as rupees.
  const cost = query.cost && query.currency && !requestedCurrency ? `${query.cost} ${query.currency}` : query.cost;
  const currency = requestedCurrency ?? currencyIn(cost ?? '') ?? (query.costUSD && !query.costINR ? 'USD' : 'INR');
  const costs: Partial<Inputs> = {};
  for (const each of currencies) {
    const value = query[costKey(each)] ?? (each === currency ? cost : undefined);
    // A form submitted without JavaScript also sends the untouched example values, which are not a change.
    if (value !== undefined && value !== examples.cost[each]) costs[costKey(each)] = value;
  }

  const requestedReduction = readAmount(query.reduction ?? '', 'percent');
  // The slider shows only whole numbers up to the claim, and the calculation must use the value that it shows.
  const reduction =
    typeof requestedReduction === 'number' ? Math.round(requestedReduction) : assumptions.cautiousReduction;
  const start = {
    currency,
    alerts: query.alerts ?? examples.alerts,
    minutes: query.minutes ?? examples.minutes,
    costINR: examples.cost.INR,
    costUSD: examples.cost.USD,
    reduction: `${Math.min(reduction, assumptions.claimedReduction)}`,
  };
  return afterChange(start, { currency, ...costs }, examples);
}
