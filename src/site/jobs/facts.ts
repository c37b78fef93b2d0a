import type { Job } from '../../content/kinds/jobs';
import { useSite } from '../context';

/** A job's place, type and dates, formatted in the language of the page. */
export function useJobFacts({ remote, city, region, employment, posted, closes }: Job) {
  const { lang, words } = useSite();
  const longDate = new Intl.DateTimeFormat(`${lang}-IN`, { dateStyle: 'long', timeZone: 'UTC' });
  return {
    place: remote ? words.jobs.remote : [city, region].filter(Boolean).join(', '),
    type: words.jobs.employment[employment],
    posted: longDate.format(new Date(posted)),
    closes: closes && longDate.format(new Date(closes)),
  };
}
