import type { Erasure, Holdings } from './erase';
import { counted } from './wording';

/** Such as "2 submissions and 1 resume"; empty when nothing is held. */
export function describeHoldings({ leads, resumes, subscriptions }: Holdings): string {
  const parts = Object.entries({ submission: leads, resume: resumes, subscription: subscriptions })
    .filter(([, count]) => count)
    .map(([noun, count]) => counted(count, noun));
  return new Intl.ListFormat('en-GB').format(parts);
}

/** What is left for a person to do. The desk and the command line say the same. */
export function stepsAfter({ advice, subscriptions, unscrubbed }: Erasure): string[] {
  return [
    ...(unscrubbed
      ? [
          `The database's files could not be rewritten (${unscrubbed}). The server keeps trying; to finish sooner, run "xdr-site leads erase" for the address again.`,
        ]
      : []),
    ...new Set(advice),
    ...(subscriptions ? ['Erase them in any mailing tool that was given the subscriber list too.'] : []),
    'Backups and exports made before now still hold them. A restore into this store leaves them out.',
  ];
}
