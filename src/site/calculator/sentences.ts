import type { CalculatorWords } from '../../content/words/calculator';
import { fill } from '../../lib/placeholders';
import { withCount } from '../ui/with-count';
import { type Currency, formatExactMoney, formatMoney, formatNumber } from './amounts';
import type { Estimate } from './estimate';

export const timeFreed = (result: Estimate, currency: Currency, { freed, counts }: CalculatorWords) =>
  fill(freed, {
    hours: withCount(counts.hours, formatNumber(result.hoursFreed, currency)),
    analysts: withCount(counts.analysts, formatNumber(result.analystsFreed, currency, 1)),
  });

/** Summarises the figures as text, which is sent as the lead's topic. */
export const topicOf = (result: Estimate, currency: Currency, { topic, counts, units }: CalculatorWords) =>
  fill(topic, {
    alerts: withCount(counts.alerts, formatNumber(result.alerts, currency, 2)),
    minutes: withCount(counts.minutes, formatNumber(result.minutes, currency, 2)),
    cost: formatExactMoney(result.cost, currency),
    reduction: result.reduction,
    freed: formatMoney(result.spendFreed, currency, units),
  });
