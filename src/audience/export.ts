import { asCsv } from '../lib/csv';
import type { Subscriber } from './queries/subscribers';
import { unsubscribePath } from './subscription-links';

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
  importedAt: 'importedAt',
  importedBy: 'importedBy',
} as const;

const headings = [...ownColumns, ...Object.keys(consentColumns)];

export function subscribersAsCsv(records: AsyncIterable<SubscriberRecord>, zone?: string) {
  async function* rows() {
    for await (const record of records) {
      const consent = { importedAt: '', importedBy: '', ...record.consent };
      const values = [
        ...ownColumns.map((column) => record[column] ?? ''),
        ...Object.values(consentColumns).map((key) => consent[key]),
      ];
      yield values.map((value, index) => (value && headings[index]?.endsWith('At') ? new Date(value) : value));
    }
  }
  return asCsv(headings, rows(), zone);
}
