import type { Status } from '../../content/parts';
import type { SubscriberState } from '../../store/mail-schema';
import type { DeliveryStatus, Outcome } from '../../store/records';

export const formatNumber = (value: number) => value.toLocaleString('en-IN');

export const deliveryStatuses: Record<DeliveryStatus, Status> = {
  delivered: { label: 'Delivered', signal: 'safe' },
  pending: { label: 'Pending', signal: 'accent' },
  unconfirmed: { label: 'Unconfirmed', signal: 'threat' },
  failed: { label: 'Failed', signal: 'threat' },
  'never-sent': { label: 'Never sent', signal: 'muted' },
};

export const subscriberStatuses: Record<SubscriberState, Status> = {
  confirmed: { label: 'Confirmed', signal: 'safe' },
  pending: { label: 'Not confirmed yet', signal: 'accent' },
  unverified: { label: 'Unverified', signal: 'muted' },
  bounced: { label: 'No such address', signal: 'threat' },
  unsubscribed: { label: 'Unsubscribed', signal: 'threat' },
};

export const outcomeStatuses: Record<Outcome, Status> = {
  open: { label: 'Open', signal: 'muted' },
  qualified: { label: 'Qualified', signal: 'accent' },
  won: { label: 'Won', signal: 'safe' },
  lost: { label: 'Lost', signal: 'muted' },
  spam: { label: 'Spam', signal: 'threat' },
};

export const labelsOf = (statuses: Record<string, Status>) =>
  Object.fromEntries(Object.entries(statuses).map(([value, { label }]) => [value, label]));

export const formatCount = (count: number, one: string, many = `${one}s`) =>
  `${formatNumber(count)} ${count === 1 ? one : many}`;
