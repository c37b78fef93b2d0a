import { formatCount } from '../../desk/ui/format';

/** Describes how long it takes to send this many mails at the configured rate. */
export function durationOf(copies: number, perMinute: number): string {
  const minutes = copies / perMinute;
  if (minutes < 1) return 'under a minute';
  return `about ${minutes < 90 ? formatCount(Math.round(minutes), 'minute') : formatCount(Math.round(minutes / 60), 'hour')}`;
}
