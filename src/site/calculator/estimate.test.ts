import { expect, test } from 'vitest';
import { shippedWords } from '../../../test/support/shipped-content';
import { calculator } from '../blocks/calculator';
import { formatMoney, readAmount } from './amounts';
import { estimate } from './estimate';
import { afterChange, inputsFrom } from './inputs';
import { timeFreed, topicOf } from './sentences';

const words = shippedWords.calculator;
const assumptions = { daysPerYear: 365, hoursPerAnalystYear: 2000, cautiousReduction: 30, claimedReduction: 95 };
const examples = { alerts: '400', minutes: '10', cost: { INR: '12 lakh', USD: '90,000' } };
const inputsIn = (search) => inputsFrom(Object.fromEntries(new URLSearchParams(search)), examples, assumptions);
const estimateIn = (search) => estimate(inputsIn(search), assumptions, words);

test.each([
  '1200000',
  '12,00,000',
  '1,200,000',
  '12 00 000',
  '12 lakh',
  '12L',
  '12 LPA',
  '12 lacs',
  '₹ 12,00,000/-',
  'Rs. 12 lakhs',
  'Rs1200000',
  'INR 0.12 cr',
  '1.2m',
  '12 lakh p.a.',
  '₹12L per year',
  '१२ lakh',
  '12 लाख',
  '१२ लाख रुपये सालाना',
  'लगभग रु. 12 लाख प्रति वर्ष',
  '0.12 करोड़',
  '1200 हज़ार',
  '~₹12L',
  '₹ ~12 lakh',
  'approx. Rs 12 lakh CTC',
  '12L+',
  '12+ lakh',
  '12 lakh p.a. (approx)',
  'Rs 12,00,000/- only',
  '11 lakh 100 thousand',
  '௧௨ lakh',
  '１２ lakh',
  '\u00a01200000.00\u200b',
])('%s is twelve lakh rupees', (typed) => expect(readAmount(typed, 'INR')).toBeCloseTo(1_200_000));

test.each([
  ['1,5', 'ambiguous'],
  ['1.200', 'ambiguous'],
  ['1.200.000', 'ambiguous'],
  ['$90k', 'otherCurrency'],
  ['', 'notNumber'],
  ['1'.repeat(100_000), 'notNumber'],
  ['-5', 'notNumber'],
  ['1e9', 'notNumber'],
  ['12 bags', 'notNumber'],
  ['10-12 lakh', 'notNumber'],
  ['10~12 lakh', 'notNumber'],
  ['10+2', 'notNumber'],
  ['1 lakh 20', 'notNumber'],
  ['10 lakh 12 lakh', 'notNumber'],
  ['1 lakh per month', 'notNumber'],
  ['1 लाख प्रति माह', 'notNumber'],
  ['90 हज़ार डॉलर', 'otherCurrency'],
])('an unclear amount is refused: %#', (typed, cause) => expect(readAmount(typed, 'INR')).toBe(cause));

test.each([
  ['10m', 'minutes', 10],
  ['7.5 mins.', 'minutes', 7.5],
  ['.5', 'minutes', 0.5],
  ['90s', 'minutes', 1.5],
  ['1 hr per alert', 'minutes', 60],
  ['2k', 'minutes', 'notNumber'],
  ['10m', 'alerts', 10_000_000],
  ['2k alerts a day', 'alerts', 2000],
  ['400/day', 'alerts', 400],
  ['$120k/yr', 'USD', 120_000],
  ['$1,20,000', 'USD', 120_000],
  ['1,200,000', 'USD', 1_200_000],
  ['40%', 'percent', 40],
  ['40 per cent', 'percent', 40],
  ['~500', 'alerts', 500],
  ['500+', 'alerts', 500],
  ['500+ alerts/day', 'alerts', 500],
  ['about 500 a day', 'alerts', 500],
  ['> 500', 'alerts', 500],
  ['500-ish', 'alerts', 500],
  ['500 अलर्ट प्रतिदिन', 'alerts', 500],
  ['≈10 मिनट', 'minutes', 10],
  ['1h 30m', 'minutes', 90],
])('%s, as %s, is %s', (typed, measure, amount) => expect(readAmount(typed, measure)).toBe(amount));

test.each([
  [99_999, 'INR', '₹99,999'],
  [99_999.6, 'INR', '₹1 lakh'],
  [4_380_000, 'INR', '₹43.8 lakh'],
  [9_999_999, 'INR', '₹1 crore'],
  [12_345_000_000, 'INR', '₹1,234.5 crore'],
  [1_314_000, 'USD', '$1,314,000'],
])('%d %s reads as %s', (value, currency, text) =>
  expect(formatMoney(value, currency, { lakh: 'lakh', crore: 'crore' })).toBe(text),
);

test('the results match a worked example', () => {
  // 600 × 10 ÷ 60 = 100 hours a day; 36,500 a year; 18.25 analysts.
  expect(estimateIn('?alerts=600&minutes=10&cost=10+lakh&reduction=40').result).toMatchObject({
    hours: 36_500,
    spend: 18_250_000,
    hoursFreed: 14_600,
    spendFreed: 7_300_000,
    analystsFreed: 7.3,
  });
});

test('the calculation uses the reduction that the slider can show', () => {
  const used = ['99', '33.6', 'lots'].map((input) => estimateIn(`reduction=${input}`).result.reduction);
  expect(used).toEqual([95, 34, 30]);
});

test('an amount past its limit gets a message that names the field and the limit', () => {
  const { result, errors } = estimateIn('minutes=1441');
  expect(result).toBeUndefined();
  expect(errors.minutes).toMatch(new RegExp(`${words.minutes}.*1,440`));
});

test('a URL with no currency infers it from the cost', () => expect(inputsIn('cost=$120k').currency).toBe('USD'));

test.each([
  ['$120k', '$120k', '12 lakh'],
  ['120000', '90,000', '120000'],
  ['15,00,000', '90,000', '15,00,000'],
  ['1,500,000', '90,000', '1,500,000'],
  ['900k', '90,000', '900k'],
  ['15L', '90,000', '15L'],
  ['15 लाख', '90,000', '15 लाख'],
  ['₹900000', '90,000', '₹900000'],
])('%s, typed as rupees, leaves %s in dollars and %s in rupees, with scripts or without', (cost, dollars, rupees) => {
  const typed = afterChange(inputsIn(''), { costINR: cost }, examples);
  const expected = { currency: 'USD', costUSD: dollars, costINR: rupees };
  expect(afterChange(typed, { currency: 'USD' }, examples)).toMatchObject(expected);
  expect(inputsIn({ ...typed, currency: 'USD' })).toMatchObject(expected);
});

test('a cost in dollars does not become rupees, and one that was typed is not replaced', () => {
  expect(estimateIn('currency=INR&costUSD=80,000').result.cost).toBe(1_200_000);
  expect(estimateIn('costUSD=80,000').result.cost).toBe(80_000);
  expect(estimateIn('currency=USD&costINR=$120k&costUSD=100k').result.cost).toBe(100_000);
});

test.each([
  ['currency=USD&cost=15,00,000', 'otherCurrency'],
  ['currency=USD&cost=15+lakh', 'otherCurrency'],
  ['currency=INR&cost=$80k', 'otherCurrency'],
  ['currency=EUR&cost=80k', 'notNumber'],
])('the link ?%s gets a message and no result', (search, error) =>
  expect(estimateIn(search)).toEqual({ errors: { cost: words.errors[error].replace('{field}', words.cost) } }),
);

test.each([
  ['1,20,000', '$1,20,000'],
  ['₹5 lakh', undefined],
])('a page whose example in dollars is %s starts with %s', (USD, shown) => {
  const block = { ...calculator.sample, examples: { ...examples, cost: { INR: '12 lakh', USD } } };
  expect(calculator.schema.safeParse(block).data?.examples.cost.USD).toBe(shown);
});

test('a number shown as 1 takes the singular', () => {
  const counted = { one: '{count} one', other: '{count} many' };
  const counts = { hours: counted, analysts: counted, alerts: counted, minutes: counted };
  const marked = { ...words, counts, freed: '{hours}, {analysts}', topic: '{alerts}, {minutes}' };
  expect(timeFreed(estimateIn('alerts=108').result, 'INR', marked)).toBe('1,971 many, 1 one');
  expect(topicOf(estimateIn('alerts=1&minutes=20s').result, 'INR', marked)).toBe('1 one, 0.33 many');
});
