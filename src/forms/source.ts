/** Query parameters that say how a visit began. */
export const campaignKeys = [
  'utm_source',
  'utm_medium',
  'utm_campaign',
  'utm_term',
  'utm_content',
  'gclid',
  'service',
] as const;

export const sourceKeys = ['page', 'placement', 'topic', 'landingPage', 'referrer', ...campaignKeys] as const;
export type Source = Partial<Record<(typeof sourceKeys)[number], string>>;

const maxLength = 500;

/** Reads where a lead came from. It never fails: values that are not strings are dropped, and long values are cut. */
export function readSource(input: Record<string, unknown>): Source {
  const source: Source = {};
  for (const key of sourceKeys) {
    const value = input[key];
    if (typeof value !== 'string') continue;
    const line = value
      .slice(0, maxLength)
      .replace(/[\p{Cc}\p{Cs}]+/gu, ' ')
      .trim();
    if (line) source[key] = line;
  }
  return source;
}

interface Address {
  pathname: string;
  search: string;
  hash?: string;
}

const privateParameter = /token|secret|passw|session|signature|auth|email|^(code|state|key|api_?key)$/i;

/** The path and query of an address, without any parameter that could be a credential or identify a person. */
export function reportablePath({ pathname, search }: Address): string {
  // The whole query is dropped here, because a sign-in provider may give its credential any name.
  if (pathname.startsWith('/auth/')) return pathname;
  const kept = [...new URLSearchParams(search)].filter(([name]) => !privateParameter.test(name));
  return kept.length ? `${pathname}?${new URLSearchParams(kept)}` : pathname;
}

/** The same with its scheme and host. `origin` would not do: it is "null" for an app, as in `android-app://…`. */
export const reportableUrl = (url: URL) => `${url.protocol}//${url.host}${reportablePath(url)}`;

/** Finds campaign parameters in malformed links: after `#`, a second `?` or `&amp;`, or percent-encoded. */
const looseParameter = /(?:[?&#;]|%3F|%26|%23)(utm[_-]?[a-z]+|gclid)(?:=|%3D)/gi;

/** Whitespace that gets into a parameter's name when a link is typed, or is wrapped in an email. */
const blanks = /[\s+]|%(20|0[9AD]|C2%A0)/gi;

/** What the query and hash of an address say about a visit: its campaign parameters and its topic. */
export function sourceInQuery(query: string): Source {
  const repaired = query
    .replace(/[?&#;]((?!%3D)[^?&#;=])*=/gi, (name) => name.replace(blanks, ''))
    .replace(looseParameter, (_, name: string) => `&${name.toLowerCase().replace(/^utm[_-]?/, 'utm_')}=`)
    .replace(/#[^&]*/g, '')
    // A link that was copied from a sentence may end in that sentence's punctuation or closing bracket.
    .replace(/(&(?:utm_|gclid)[^&]*)[.,]$/, '$1')
    .replace(/(&(?:utm_|gclid)[^&(]*)\)$/, '$1');
  const { page, placement, landingPage, referrer, ...rest } = readSource(
    Object.fromEntries(new URLSearchParams(repaired)),
  );
  return rest;
}

/** The campaign parameters of an address, with the landing page. Undefined if it has none, as on internal links. */
export function campaignIn({ pathname, search, hash = '' }: Address): Source | undefined {
  const { topic, ...campaign } = sourceInQuery(search + hash);
  if (Object.keys(campaign).length === 0) return;
  // When the server carries a campaign over to the next page, it adds the first page as `landingPage`.
  const landingPage = new URLSearchParams(search).get('landingPage') ?? reportablePath({ pathname, search });
  return { ...campaign, landingPage };
}
