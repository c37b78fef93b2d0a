import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { type Command, Option } from 'commander';
import { parseEmailArgument } from '../cli/arguments';
import { table } from '../cli/terminal';
import { withStore } from '../cli/with-store';
import { asJson } from '../lib/json-export';
import { counted } from '../lib/wording';
import { publicAddress, siteUrlOf } from '../publishing/public-address';
import { publishedShared } from '../publishing/published-settings';
import { subscriberStates } from '../store/mail-schema';
import { auditExport } from '../team/audit-export';
import { commandLine } from '../team/queries/audit';
import { subscriberRecords, subscribersAsCsv } from './export';
import { checkListOption, publishedLists } from './lists';
import { addMailingCommands } from './mailing-commands';
import { countSubscribers, eachSubscriber, type SubscriberFilter } from './queries/subscribers';
import { unsubscribe } from './unsubscribe';

const writers = { json: asJson, csv: subscribersAsCsv };

interface ExportOptions extends SubscriberFilter {
  format?: keyof typeof writers;
  out?: string;
}

export function addSubscriberCommands(program: Command): void {
  const subscribers = program.command('subscribers').description('read and manage the mailing lists');
  const listOption = () => new Option('--list <list>', 'only the list with this id');

  subscribers
    .command('lists')
    .description("show each list's id and name, and how many people it may mail")
    .action(() =>
      withStore(async (store) => {
        const rows = [['id', 'name', 'confirmed']];
        for (const [list, name] of Object.entries(await publishedLists(store)))
          rows.push([list, name, String(await countSubscribers(store.db, { list, state: 'confirmed' }))]);
        console.log(table(rows));
      }),
    );

  addMailingCommands(subscribers);

  subscribers
    .command('export')
    .description('write out subscribers with their state, consent and unsubscribe link, oldest first')
    .addOption(
      new Option('--format <format>', "by default --out's extension, or else json").choices(Object.keys(writers)),
    )
    .addOption(listOption())
    .addOption(new Option('--state <state>', 'only subscribers in this state').choices(subscriberStates))
    .option('--out <file>', 'write to this file instead of standard output')
    .action(({ out = '', format = /\.csv$/i.test(out) ? 'csv' : 'json', ...filter }: ExportOptions) =>
      withStore(async (store, settings) => {
        const { db } = store;
        await checkListOption(store, filter.list);
        const { vendor } = await publishedShared(store, settings);
        const siteUrl = siteUrlOf(settings, vendor);
        if (!publicAddress(settings, vendor))
          console.error(`The site has no public address, so unsubscribe links begin with ${siteUrl}.`);
        const detail = `${counted(await countSubscribers(db, filter), 'subscription')}, as ${format}`;
        await auditExport(db, 'subscribers-exported', { detail });
        const text = writers[format](subscriberRecords(eachSubscriber(db, filter), siteUrl));
        return pipeline(text, out ? createWriteStream(out, { mode: 0o600 }) : process.stdout);
      }),
    );

  subscribers
    .command('unsubscribe')
    .description('take an address off the mailing lists, as its own link would')
    .argument('<email>', 'the address, in any spelling', parseEmailArgument)
    .addOption(listOption())
    .action((email: string, { list }: SubscriberFilter) =>
      withStore(async (store) => {
        const { db } = store;
        await checkListOption(store, list);
        if (!(await countSubscribers(db, { email, list })))
          throw new Error(`${email} is not on ${list ?? 'any list'}.`);
        const lists = await unsubscribe(db, commandLine, email, list);
        console.log(lists.length ? `Unsubscribed ${email} from: ${lists.join(', ')}.` : `${email} had already left.`);
      }),
    );
}
