const letters = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
/** Codes that have a name but are no country: unions, a pseudo-locale and "unknown". */
const notCountries = ['EU', 'EZ', 'QO', 'UN', 'XA', 'XB', 'ZZ'];

let names: Map<string, string> | undefined;

/** Every country's English name, by its two-letter code, in alphabetical order. */
export function countryNames(): Map<string, string> {
  if (names) return names;
  const regions = new Intl.DisplayNames('en', { type: 'region', fallback: 'none' });
  const named = letters
    .flatMap((first) => letters.map((second) => first + second))
    .filter((code) => currentCode(code) === code && !notCountries.includes(code))
    .flatMap((code) => {
      const name = regions.of(code);
      return name ? [[code, name] as const] : [];
    });
  names = new Map(named.sort(([, one], [, other]) => one.localeCompare(other)));
  return names;
}

/** Replaces a code that is out of use, as UK is for GB. */
const currentCode = (code: string) => new Intl.Locale(`und-${code}`).region;

const otherNames: Record<string, string[]> = {
  IN: ['Bharat', 'भारत', 'IND', 'Republic of India'],
  AE: ['UAE', 'Dubai'],
  US: ['USA', 'America', 'United States of America'],
  GB: ['UK', 'Britain', 'Great Britain', 'England', 'Scotland', 'Wales'],
  SA: ['KSA'],
  HK: ['Hong Kong'],
  TR: ['Turkey'],
};

const spelling = (name: string) =>
  name
    .normalize('NFD')
    .toLowerCase()
    .replace(/\b(the|and)\b|\P{L}/gu, '');

let codesBySpelling: Map<string, string> | undefined;

/** Country endings that companies anywhere buy for their sound. */
const vanityEndings = ['ai', 'cc', 'co', 'fm', 'gg', 'io', 'ly', 'me', 'sh', 'so', 'to', 'tv'];

/** The code of the country that was typed. Most forms do not ask, and then the mail domain's ending decides. */
export function countryOf(typed: string | undefined, domain: string): string | undefined {
  codesBySpelling ??= new Map(
    [...countryNames()].flatMap(([code, name]) =>
      [code, name, ...(otherNames[code] ?? [])].map((each) => [spelling(each), code]),
    ),
  );
  const ending = /\.([a-z]{2})$/.exec(domain)?.[1] ?? '';
  // In "Pune, India" the country comes last.
  const named = codesBySpelling.get(spelling(typed?.replace(/.*,/, '') ?? ''));
  return named ?? (vanityEndings.includes(ending) ? undefined : codesBySpelling.get(ending));
}
