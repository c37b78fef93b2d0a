import { unsubscribePath } from '../delivery/mail/subscription-links';
import type { Subscriber } from '../store/subscribers';
import { asCsv } from './export-csv';

type SubscriberRecord = Omit<Subscriber, 'unsubscribeToken'> & { unsubscribeUrl: string };

/** What `subscribers export` writes. */
export async function* subscriberRecords(subscribers: AsyncIterable<Subscriber>, siteUrl: string) {
  for await (const { unsubscribeToken, ...subscriber } of subscribers) {
    yield { ...subscriber, unsubscribeUrl: siteUrl + unsubscribePath(unsubscribeToken) };
  }
}

const ownColumns = [
  'email',
  'list',
  'state',
  'subscribedAt',
  'confirmedAt',
  'unsubscribedAt',
  'leadId',
  'unsubscribeUrl',
] as const;
const consentColumns = {
  consentMethod: 'method',
  consentWording: 'wording',
  consentPolicyDate: 'policyDate',
  consentAt: 'at',
} as const;

const headings = [...ownColumns, ...Object.keys(consentColumns)];

export function subscribersAsCsv(records: AsyncIterable<SubscriberRecord>, zone?: string) {
  async function* rows() {
    for await (const record of records) {
      const values = [
        ...ownColumns.map((column) => record[column] ?? ''),
        ...Object.values(consentColumns).map((key) => record.consent[key]),
      ];
      yield values.map((value, index) => (value && headings[index]?.endsWith('At') ? new Date(value) : value));
    }
  }
  return asCsv(headings, rows(), zone);
}
