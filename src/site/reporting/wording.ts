import type { Duty } from '../../content/kinds/duties';
import type { ReportingWords } from '../../content/words/reporting';
import { fill } from '../../lib/placeholders';
import type { Moment } from './schedule';
import { formatsIn, midnightInIndia } from './times';

/** Builds the phrases that the page, the table, the calendar file and the draft report share. */
export function wordingOf(words: ReportingWords, lang: string) {
  const formats = formatsIn(lang);
  const clock = (time: number) => fill(words.ist, { time: formats.clock(time) });
  return {
    words,
    clock,
    day: formats.day,
    dateTime: (time: number) => `${clock(time)}, ${formats.day(time)}`,
    reviewed: (day: string) => fill(words.reviewed, { date: formats.date(midnightInIndia(day)) }),

    /** For example, "Within 6 hours". */
    limit({ grade, hours }: Duty) {
      if (grade === 'unconfirmed') return words.unconfirmed;
      return hours ? fill(words.within, { hours }) : words.withoutDelay;
    },
    /** For example, "from when it was noticed". */
    counted({ grade, from, withoutDelay }: Duty) {
      if (grade === 'unconfirmed' || (withoutDelay && !from)) return '';
      return from ? fill(words.counted, { start: words.starts[from] }) : words.noStart;
    },
    /** The warning that a deadline could be earlier, with the questions that are still open. */
    maybeEarlier: (missing: Moment[]) =>
      missing.length ? [words.maybeEarlier, ...missing.map((name) => words.times[name].label)].join(' ') : '',
    inForce(day: string, now: number) {
      const start = midnightInIndia(day);
      return fill(now < start ? words.notUntil : words.since, { month: formats.month(start) });
    },
  };
}

export type Wording = ReturnType<typeof wordingOf>;
