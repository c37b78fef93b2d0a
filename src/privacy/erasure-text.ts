import { counted } from '../lib/wording';
import type { Erasure, PersonalDataSummary } from './erase';

type Counts = Pick<PersonalDataSummary, 'leads' | 'resumes' | 'subscriptions' | 'colleague'>;

const listFormat = new Intl.ListFormat('en-GB');

/** Describes what an erasure deletes, such as "2 submissions and 1 resume". Empty if there is nothing. */
export function describePersonalData({ leads, resumes, subscriptions, colleague }: Counts): string {
  const parts = Object.entries({ submission: leads, resume: resumes, subscription: subscriptions })
    .filter(([, count]) => count)
    .map(([noun, count]) => counted(count, noun));
  return listFormat.format(colleague === 'former' ? [...parts, 'a former colleague’s name and address'] : parts);
}

const stillOnTheTeam =
  'They are on the team, so their name and address stay. To erase those, first remove them under People.';

/** Warnings to show before an erasure. */
export const erasureWarnings = ({ otherAddresses, colleague }: PersonalDataSummary): string[] => [
  ...(otherAddresses.length
    ? [
        `They also sent the same form as ${listFormat.format(otherAddresses)}. Of what is stored under another address, only that form is included.`,
      ]
    : []),
  ...(colleague === 'current' ? [stillOnTheTeam] : []),
];

/** The manual steps that remain after an erasure, shown by both the desk and the command line. */
export function stepsAfterErasure(erasure: Erasure, formatTime: (time: string) => string): string[] {
  const { advice, subscriptions, unscrubbed, otherAddresses, colleague, backupsExpireAt } = erasure;
  return [
    ...(unscrubbed
      ? [
          `The database's files could not be rewritten (${unscrubbed}). The server keeps trying; to finish sooner, run "xdr-site leads erase" for the address again.`,
        ]
      : []),
    ...new Set(advice),
    ...(advice.length && otherAddresses.length ? [`Look there for ${listFormat.format(otherAddresses)} as well.`] : []),
    ...(colleague === 'current' ? [stillOnTheTeam] : []),
    ...(subscriptions ? ['Erase them in any mailing tool that was given the subscriber list too.'] : []),
    'Backups and exports that someone made or downloaded before now still hold them. A restore into this store leaves them out.',
    ...(backupsExpireAt
      ? [`The last automatic backup that holds them expires by ${formatTime(backupsExpireAt)}, with no step from you.`]
      : []),
  ];
}
