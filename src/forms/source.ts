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

/** Never refuses: what is not text is dropped, and what is too long is cut. */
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

/** The path and query of an address, less any parameter that could be a credential or name a person. */
export function reportablePath({ pathname, search }: Address): string {
  // A sign-in provider may call its credential anything.
  if (pathname.startsWith('/auth/')) return pathname;
  const kept = [...new URLSearchParams(search)].filter(([name]) => !privateParameter.test(name));
  return kept.length ? `${pathname}?${new URLSearchParams(kept)}` : pathname;
}

/** Link builders, mail programs and people put a campaign after `#`, a second `?` or `&amp;`, or encode it twice. */
const looseParameter = /(?:[?&#;]|%3F|%26|%23)(utm[_-]?[a-z]+|gclid)(?:=|%3D)/gi;

/** A name picks these up when a link is typed, or is wrapped in a mail. */
const blanks = /[\s+]|%(20|0[9AD]|C2%A0)/gi;

/** What the query and hash of an address say about a visit: its campaign parameters and its topic. */
export function sourceInQuery(query: string): Source {
  const tidy = query
    .replace(/[?&#;]((?!%3D)[^?&#;=])*=/gi, (name) => name.replace(blanks, ''))
    .replace(looseParameter, (_, name: string) => `&${name.toLowerCase().replace(/^utm[_-]?/, 'utm_')}=`)
    .replace(/#[^&]*/g, '')
    // The end of the sentence or bracket that a link was copied from.
    .replace(/(&(?:utm_|gclid)[^&]*)[.,]$/, '$1')
    .replace(/(&(?:utm_|gclid)[^&(]*)\)$/, '$1');
  const { page, placement, landingPage, referrer, ...rest } = readSource(Object.fromEntries(new URLSearchParams(tidy)));
  return rest;
}

/** The campaign in an address and the page where it began, or nothing. Our own links carry none. */
export function campaignIn({ pathname, search, hash = '' }: Address): Source | undefined {
  const { topic, ...campaign } = sourceInQuery(search + hash);
  if (Object.keys(campaign).length === 0) return;
  // The server names the first page when it carries a campaign on to the next.
  const landingPage = new URLSearchParams(search).get('landingPage') ?? reportablePath({ pathname, search });
  return { ...campaign, landingPage };
}
