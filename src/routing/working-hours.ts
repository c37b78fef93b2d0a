import { addDays, daysIn, offsetsIn } from '../lib/time-zones';
import type { RoutingSettings } from './settings';

/** Counts back from `now` through working time only, and returns the moment at which `ms` of it began. */
export function workingTimeAgo(ms: number, now: number, { days, from, to }: RoutingSettings['hours'], zone: string) {
  const offsetAt = offsetsIn(zone);
  function momentOf(day: string, time: string) {
    const onTheClock = Date.parse(`${day}T${time}Z`);
    return onTheClock - offsetAt(onTheClock - offsetAt(onTheClock));
  }

  let left = ms;
  for (let day = daysIn(zone)(now); ; day = addDays(day, -1)) {
    if (!days.includes(new Date(day).getUTCDay())) continue;
    const end = Math.min(now, momentOf(to > from ? day : addDays(day, 1), to));
    const worked = Math.max(0, end - momentOf(day, from));
    if (worked >= left) return end - left;
    left -= worked;
  }
}
