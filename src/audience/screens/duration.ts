import { formatCount } from '../../desk/ui/format';

/** How long that many copies take at the set rate. */
export function durationOf(copies: number, perMinute: number): string {
  const minutes = copies / perMinute;
  if (minutes < 1) return 'under a minute';
  return `about ${minutes < 90 ? formatCount(Math.round(minutes), 'minute') : formatCount(Math.round(minutes / 60), 'hour')}`;
}
