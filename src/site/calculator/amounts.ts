import type { CalculatorWords } from '../../content/words/calculator';

export const currencies = ['INR', 'USD'] as const;
export type Currency = (typeof currencies)[number];

const locales = { INR: 'en-IN', USD: 'en-US' };
const symbols = { INR: /₹|\brs\b\.?|\brs(?=\d)|inr|rupees?|\/-$/g, USD: /(us)?\$|usd|dollars?/g };
type Units = [spelling: RegExp, scale: number][];
const multipliers: Units = [
  [/^$/, 1],
  [/^(k|thousand)$/, 1e3],
  [/^(l|lpa|lakhs?|lacs?)$/, 1e5],
  [/^(m|mn|million)$/, 1e6],
  [/^(cr|crores?)$/, 1e7],
];
const durations: Units = [
  [/^(|m|min(ute)?s?)$/, 1],
  [/^(s|sec(ond)?s?)$/, 1 / 60],
  [/^(h|hrs?|hours?)$/, 60],
];

/** The unit of a field, which decides whether `10m` is ten minutes or ten million. */
export type Measure = Currency | 'alerts' | 'minutes' | 'percent';

/** Suffixes such as "per year" only repeat the field's unit, and are ignored. */
const perYear = /(ctc)? ?((\/|\bper\b|\ban?\b) ?(year|yr|annum)|\bp\.?a\.?|yearly|annually)? ?(ctc)?$/;
const unitSuffixes: Record<Measure, RegExp> = {
  INR: perYear,
  USD: perYear,
  alerts: /(alerts?)? ?((\/|\bper\b|\ba\b) ?day|daily)?$/,
  minutes: /((\/|\bper\b|\ban\b) ?alert|each)$/,
  percent: /(%|per ?cent)$/,
};

/** Qualifiers such as "about" or "+", which are ignored. A sign between two numbers is kept, so a range is rejected. */
const approximations =
  /\(?\b(about|around|approx(imately)?|roughly|nearly|over|under|at least|up ?to|(more|less) than|or (more|so)|only)\b\.?\)?|(?<!\d.*)[~∼≈<>≤≥]=?|(\+|plus|-?ish)(?!.*\d)/g;

/** Hindi terms by their English equivalent. They are spelt without the nukta (a dot), which `normalise` removes. */
const hindiTerms = Object.entries({
  thousand: /हजार/g,
  lakh: /लाख/g,
  crore: /करोड/g,
  rs: /र[ुू](प(ये|ए|या))?\.?/g,
  usd: /डॉलर/g,
  seconds: /सेक(ं|ें|ण्)ड/g,
  minutes: /मिनट/g,
  hours: /घंट[ाे]/g,
  alerts: /अलर्ट/g,
  percent: /प्रतिशत/g,
  per: /प्रति|हर/g,
  yearly: /सालाना|वार्षिक/g,
  year: /वर्ष|साल/g,
  daily: /रोज(ाना)?/g,
  day: /दिन/g,
  about: /लगभग|करीब/g,
});

const maxInputLength = 60;

/** Converts digits to ASCII. From Devanagari to Malayalam, zero is at offset 0x66 in each 128-character block. */
const westernDigits = (text: string) =>
  text.replace(/(?=\p{Nd})[\u0966-\u0d6f]/gu, (digit) => String((digit.charCodeAt(0) % 128) - 0x66));

function normalise(input: string): string {
  if (input.length > maxInputLength) return '';
  const plain = westernDigits(input.normalize('NFKC').toLowerCase()).replace(/\p{Cf}|\u093c/gu, '');
  return hindiTerms
    .reduce((text, [english, hindi]) => text.replace(hindi, ` ${english} `), plain)
    .replace(approximations, ' ')
    .replace(/\s+/g, ' ')
    .trim();
}

const lakhPattern = /[\d ](l|lpa|lakhs?|lacs?|cr|crores?)\b|\d[, ]\d\d[, ]\d{3}/;

/** Detects the currency from a symbol or word. Without one, Indian forms such as 15 lakh or 15,00,000 mean rupees. */
export function currencyIn(input: string): Currency | undefined {
  const text = normalise(input);
  return currencies.find((currency) => text.match(symbols[currency])) ?? (lakhPattern.test(text) ? 'INR' : undefined);
}

/** Parses a number as people write it (1,200, 12,00,000, 12 लाख, ₹1.2 cr, ~90k), or returns an error code. */
export function readAmount(input: string, measure: Measure): number | 'notNumber' | 'ambiguous' | 'otherCurrency' {
  let text = normalise(input).replace(unitSuffixes[measure], '').trim();
  if (measure === 'INR' || measure === 'USD') {
    if ((currencyIn(text) ?? measure) !== measure) return 'otherCurrency';
    text = text.replace(symbols[measure], '').trim();
  }

  // In an amount such as "1 crore 20 lakh" or "1h 30m", each part needs a smaller unit than the one before.
  const parts = text.split(/(?<=[a-z]) ?(?=\d)/);
  let [total, lastScale] = [0, Number.POSITIVE_INFINITY];
  for (const part of parts) {
    const [, digits = '', unit = ''] = /^([\d,. ]*\d)\.? *([a-z]*)\.?$/.exec(part) ?? [];
    const scale = (measure === 'minutes' ? durations : multipliers).find(([spelling]) => spelling.test(unit))?.[1];
    if (!digits || !scale || scale >= lastScale || (!unit && parts.length > 1)) return 'notNumber';
    const isGrouped = /^(\d*|\d{1,3}([, ]\d{2,3})*[, ]\d{3})(\.\d+)?$/.test(digits);
    if (!isGrouped || (scale === 1 && /^[1-9]\d{0,2}\.\d{3}$/.test(digits))) return 'ambiguous';
    total += Number(digits.replace(/[, ]/g, '')) * scale;
    lastScale = scale;
  }
  return total;
}

export const formatNumber = (value: number, currency: Currency, maximumFractionDigits = 0) =>
  value.toLocaleString(locales[currency], { maximumFractionDigits });

export const formatExactMoney = (value: number, currency: Currency) =>
  (currency === 'INR' ? '₹' : '$') + formatNumber(value, currency);

/** Formats large rupee amounts in lakh (100,000) and crore (10 million), as is usual in India. */
export function formatMoney(value: number, currency: Currency, units: CalculatorWords['units']): string {
  if (currency === 'USD' || Math.round(value) < 1e5) return formatExactMoney(value, currency);
  const [size, unit] = Math.round(value / 1e3) < 1e4 ? [1e5, units.lakh] : [1e7, units.crore];
  return `₹${formatNumber(value / size, currency, 2)} ${unit}`;
}
