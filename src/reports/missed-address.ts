import { decodeAddress, pathKey, splitAddress } from '../content/addresses';

/** The parameters by which old sites number their pages. No other part of a query is kept. */
const pageNumber = /^(p|page_id|cat|attachment_id|id)=\d{1,7}$/;

const anyOf = (...patterns: RegExp[]) => new RegExp(patterns.map(({ source }) => source).join('|'));

/** What scanners and browsers try on every site, and the server's own routes. */
const noise = anyOf(
  /\/\.|\.\./,
  /^\/(api|assets|forms|share|subscriptions|_\w*|actuator|admin|administrator|autodiscover|boaform|ecp|owa|vendor)(\/|$)/,
  /\/(cgi-bin|node_modules|phpmyadmin|phpunit|etc\/passwd|web-inf|wp-(admin|includes|json|content\/(plugins|themes)))(\/|$)/,
  /\/(wp-[\w-]*|\w{0,3}|admin\w*|config\w*|(php)?info|install|login|setup|shell|test|upload|xmlrpc)\.php/,
  /\/(apple-touch-icon|favicon|wlwmanifest|browserconfig|(app-)?ads\.txt|(backup|db|dump|site|www)\.(zip|rar|tar))[^/]*$/,
  /\.(7z|bak|cgi|conf|config|css|db|env|gz|ini|js|json|key|log|map|old|pem|py|sh|sql|swp|tgz|ttf|woff2?|ya?ml)$/,
);

/** What may identify a person or let someone in: a mail address, a long number, a random text, or a link from a mail. */
const personal = anyOf(
  /@(?!\dx\.(png|jpe?g|webp|gif)$)/,
  /\d{5}[ .-]?\d{4}|\d{3}\)?[ .-]\d{3}[ .-]\d{4}|\d{4}[ -]\d{4}[ -]\d{4}/,
  /[a-z\d]{28}|[\da-f]{8}-[\da-f]{4}-[\da-f]{4}|(?=[a-z\d]{12})[a-z]*(\d+[a-z]+){2}/,
  /\/(activate|confirm|invite|magic-link|(password-)?reset(-password)?|token|unsubscribe|verify)\/./,
);

/** A token in base64 changes between capitals and small letters far more often than words do. */
const hasScatteredCapitals = (segment: string) =>
  segment.length >= 16 && (segment.match(/[a-z\d][A-Z](?![a-z]{2})/g)?.length ?? 0) >= 2;

/** The form in which a request is listed as not found, or undefined if it must not be. It suits `from` in a redirect. */
export function missedAddress(url: string): string | undefined {
  if (url.length > 1000) return;
  const { path, search } = splitAddress(url);
  const key = pathKey(path);
  const numbers = search.split(/[?&]/).filter((pair) => pageNumber.test(pair));
  if (key.length > 200 || (key === '/' && !numbers.length) || /[^\p{L}\p{M}\p{N} /._~()+,@-]/u.test(key)) return;
  if (noise.test(key) || personal.test(key) || decodeAddress(path).split('/').some(hasScatteredCapitals)) return;
  return numbers.length ? `${key}?${numbers.sort().slice(0, 2).join('&')}` : key;
}
