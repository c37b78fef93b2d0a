import { disposableEmailBlocklistSet } from 'disposable-email-domains-js';
import { emailKey } from '../store/keys';
import type { MailboxKind } from '../store/records';

/** The domain of an address, in lower case and Punycode. */
export const mailDomainOf = (email = '') => emailKey(email).replace(/.*@/s, '');

// Published lists of free providers include companies and universities, whose buyers would then look like students.
const inEveryCountry = /^(yahoo|hotmail|outlook|live|gmx|yandex|aol|zohomail)\.(com|net|(com?\.)?[a-z]{2})$/;
const freeDomains = new Set(
  `gmail.com googlemail.com ymail.com rocketmail.com msn.com icloud.com me.com mac.com rediffmail.com rediff.com
  sify.com indiatimes.com india.com vsnl.net vsnl.com zoho.com proton.me protonmail.com protonmail.ch pm.me
  tutanota.com tuta.com tuta.io tutamail.com fastmail.com fastmail.fm hey.com duck.com mozmail.com mailbox.org
  mail.com email.com mail.ru web.de t-online.de orange.fr free.fr libero.it btinternet.com comcast.net
  qq.com foxmail.com 163.com 126.com naver.com daum.net privaterelay.appleid.com`.split(/\s+/),
);

let throwawayDomains: Set<string> | undefined;

/** Only at a `company` domain are two addresses colleagues. A university counts as one too. */
export function mailboxKindOf(domain: string): MailboxKind {
  if (freeDomains.has(domain) || inEveryCountry.test(domain)) return 'free';
  throwawayDomains ??= disposableEmailBlocklistSet();
  return throwawayDomains.has(domain) ? 'throwaway' : 'company';
}
