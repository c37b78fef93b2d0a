import type { Command } from 'commander';
import { parseEmailArgument } from '../cli/arguments';
import { withStore } from '../cli/with-store';
import { isoTimesIn } from '../lib/time-zones';
import { minuteOf } from '../lib/wording';
import { erasePerson, type PersonalDataSummary, summarisePersonalData } from './erase';
import { describePersonalData, erasureWarnings, stepsAfterErasure } from './erasure-text';

export function addEraseCommand(leads: Command): void {
  leads
    .command('erase')
    .description("remove a person's leads, files and subscriptions for good")
    .requiredOption('--email <address>', 'their address, in any spelling', parseEmailArgument)
    .option('--yes', 'do it; without this, only say what would go')
    .action(({ email, yes }: { email: string; yes?: boolean }) =>
      withStore(async (store, settings) => {
        const nothing = ({ colleague }: PersonalDataSummary) =>
          `Nothing ${colleague ? 'to erase ' : ''}is stored under ${email}.`;
        if (!yes) {
          const summary = await summarisePersonalData(store, email);
          const description = describePersonalData(summary);
          const verdict = description
            ? `This would erase ${description} for good. Add --yes to do it.`
            : nothing(summary);
          throw new Error([verdict, ...erasureWarnings(summary)].join('\n'));
        }
        console.error("Erasing, then rewriting the database's files.");
        const erasure = await erasePerson(store, email, settings);
        const erased = describePersonalData(erasure);
        const { timeZone } = settings;
        const formatTime = (time: string) => `${minuteOf(isoTimesIn(timeZone)(new Date(time)))} (${timeZone})`;
        console.log(
          [erased ? `Erased ${erased}.` : nothing(erasure), ...stepsAfterErasure(erasure, formatTime)].join('\n'),
        );
        if (erasure.unscrubbed) process.exitCode = 1;
      }),
    );
}
