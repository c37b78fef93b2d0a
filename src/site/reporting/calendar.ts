import { calendarFile, calendarType } from '../../files/calendar';
import { fill } from '../../text/placeholders';
import type { Entry } from './schedule';
import type { Wording } from './wording';

/** Saves an event at each deadline that was worked out. The file is made in the browser. */
export function saveCalendar(entries: Entry[], reviewed: string, say: Wording) {
  const { words } = say;
  const events = entries.flatMap(({ duty, due }) => {
    if (!due) return [];
    const lines = [
      `${say.moment(due)}. ${say.limit(duty)} ${say.counted(duty)}.`,
      duty.onlyIf,
      duty.what,
      duty.note,
      `${duty.source} (${words.grades[duty.grade].label})`,
      duty.href,
      `${say.reviewed(reviewed)} ${words.disclaimer}`,
    ];
    return {
      id: `${due}-${encodeURIComponent(duty.recipient)}@${location.hostname}`,
      title: fill(words.event, { recipient: duty.recipient }),
      start: due,
      description: lines.filter(Boolean).join('\n'),
      remindMinutesBefore: 60,
    };
  });
  const href = URL.createObjectURL(new Blob([calendarFile(events)], { type: calendarType }));
  Object.assign(document.createElement('a'), { href, download: 'reporting-deadlines.ics' }).click();
}
