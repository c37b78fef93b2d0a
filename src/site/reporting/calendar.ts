import type { Duty } from '../../content/kinds/duties';
import { calendarFile, calendarType } from '../../lib/calendar';
import { fill } from '../../lib/placeholders';
import { type Entry, missingFrom } from './schedule';
import type { Wording } from './wording';

/**
 * Downloads a calendar file, built in the browser, with an event at each calculated deadline. Events are read without
 * the page, so each also lists the missing times and the duties that have no event.
 */
export function saveCalendar(entries: Entry[], reviewed: string, wording: Wording) {
  const { words } = wording;
  const titleOf = ({ recipient }: Duty) => fill(words.event, { recipient });
  const limitOf = (duty: Duty) => `${`${wording.limit(duty)} ${wording.counted(duty)}`.trim()}.`;
  const undated = entries
    .filter(({ status, due }) => !due && (status === 'binding' || status === 'unconfirmed'))
    .map(({ duty }) => [`${titleOf(duty)}.`, limitOf(duty), duty.onlyIf].filter(Boolean).join(' '));
  const events = entries.flatMap(({ duty, due }) => {
    if (!due) return [];
    const lines = [
      wording.maybeEarlier(missingFrom(entries)),
      `${wording.dateTime(due)}. ${limitOf(duty)}`,
      duty.onlyIf,
      duty.what,
      duty.note,
      `${duty.source} (${words.grades[duty.grade].label})`,
      duty.href,
      ...undated,
      `${wording.reviewed(reviewed)} ${words.disclaimer}`,
    ];
    return {
      id: `${due}-${encodeURIComponent(duty.recipient)}@${location.hostname}`,
      title: titleOf(duty),
      start: due,
      description: lines.filter(Boolean).join('\n'),
      remindMinutesBefore: 60,
    };
  });
  const href = URL.createObjectURL(new Blob([calendarFile(events)], { type: calendarType }));
  Object.assign(document.createElement('a'), { href, download: 'reporting-deadlines.ics' }).click();
}
