import type { Duty } from '../../content/kinds/duties';
import { calendarFile, calendarType } from '../../lib/calendar';
import { fill } from '../../lib/placeholders';
import { type Entry, missingFrom } from './schedule';
import type { Wording } from './wording';

/**
 * Downloads a calendar file, built in the browser, with an event at each calculated deadline. Events are read without
 * the page, so each also lists the missing times and the duties that have no event.
 */
export function saveCalendar(entries: Entry[], reviewed: string, say: Wording) {
  const { words } = say;
  const titleOf = ({ recipient }: Duty) => fill(words.event, { recipient });
  const limitOf = (duty: Duty) => `${`${say.limit(duty)} ${say.counted(duty)}`.trim()}.`;
  const undated = entries
    .filter(({ standing, due }) => !due && (standing === 'binding' || standing === 'unconfirmed'))
    .map(({ duty }) => [`${titleOf(duty)}.`, limitOf(duty), duty.onlyIf].filter(Boolean).join(' '));
  const events = entries.flatMap(({ duty, due }) => {
    if (!due) return [];
    const lines = [
      say.maybeEarlier(missingFrom(entries)),
      `${say.moment(due)}. ${limitOf(duty)}`,
      duty.onlyIf,
      duty.what,
      duty.note,
      `${duty.source} (${words.grades[duty.grade].label})`,
      duty.href,
      ...undated,
      `${say.reviewed(reviewed)} ${words.disclaimer}`,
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
