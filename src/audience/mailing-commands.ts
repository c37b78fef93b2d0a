import type { Command } from 'commander';
import { table } from '../cli/terminal';
import { withStore } from '../cli/with-store';
import { openConnections } from '../delivery/connections/connections';
import { counted, minuteOf } from '../lib/wording';
import { publicAddress } from '../publishing/public-address';
import { publishedSnapshot } from '../publishing/published-settings';
import { copyStates, eventIdOf, type ListId } from '../store/mail-schema';
import { commandLine } from '../team/queries/audit';
import { checkListOption, unknownList } from './lists';
import { controlMailing, type MailingStep, mailingSteps, startMailing } from './mailings';
import { audienceOf } from './queries/mailings';
import { listMailings } from './queries/progress';

const stepTexts: Record<MailingStep, [description: string, confirmation: string]> = {
  pause: ['hold the copies of an article that are still waiting', 'Paused. A copy that was under way still goes.'],
  resume: ['go on with a paused mailing', 'Resumed.'],
  cancel: ['drop the copies of an article that are still waiting', 'Cancelled. "send" again reaches the rest.'],
};

/** Accepts a slug, the article's URL or its file name. */
const slugIn = (input: string) =>
  input
    .trim()
    .toLowerCase()
    .replace(/[?#].*/s, '')
    .split('/')
    .findLast(Boolean)
    ?.replace(/\.mdx?$/, '') ?? '';

export function addMailingCommands(subscribers: Command): void {
  const mailingCommand = (name: string, description: string) =>
    subscribers
      .command(name)
      .description(description)
      .argument('<slug>', "the last part of the article's address", slugIn)
      .requiredOption('--list <list>', 'the id of the list, as "subscribers lists" shows it');

  mailingCommand('send', 'mail a published article to those on a list who have not had it')
    .option('--whole', 'send the whole article, and not only its description and a link')
    .option('--dry-run', 'count who would get it, and send nothing')
    .action(send);

  for (const step of mailingSteps) {
    const [description, confirmation] = stepTexts[step];
    mailingCommand(step, description).action((article: string, { list }: { list: ListId }) =>
      withStore(async (store) => {
        await checkListOption(store, list);
        if (!(await controlMailing(store, commandLine, { article, list }, step)))
          throw new Error(`Nothing of ${article} is waiting for ${list}. See "xdr-site subscribers mailings".`);
        console.log(confirmation);
      }),
    );
  }

  subscribers
    .command('mailings')
    .description('show the progress and results of the latest mailings')
    .action(() =>
      withStore(async ({ db }) => {
        const rows = (await listMailings(db, 50)).map(({ startedAt, article, list, title, state, copies }) => [
          ...[minuteOf(startedAt), ...(eventIdOf({ list }) ? [title, 'registrants'] : [article, list]), state],
          ...copyStates.map((each) => String(copies[each])),
        ]);
        const headings = ['started (UTC)', 'article', 'list', 'state', ...copyStates];
        console.log(rows.length ? table([headings, ...rows]) : 'Nothing has been mailed to a list yet.');
      }),
    );
}

const send = (slug: string, { list, whole, dryRun }: { list: ListId; whole?: boolean; dryRun?: boolean }) =>
  withStore(async (store, settings) => {
    const { articles, shared } = await publishedSnapshot(store, settings);
    const mistake = unknownList(shared.lists, list);
    if (mistake) throw new Error(mistake);
    const article = articles.find((each) => each.slug === slug);
    if (!article)
      throw new Error(`No published article is at /blogs/${slug}. A draft or a scheduled one cannot be sent.`);
    const mail = (await openConnections({ settings, store })).mail();
    if (!mail && !dryRun)
      throw new Error('No mail is configured. Connect it in the desk or set SMTP_URL; see docs/mail-and-webhooks.md.');
    if (!publicAddress(settings, shared.vendor))
      console.error("The site has no public address, so the mail's links lead to the server's listening address.");

    const { mailable, lacking } = await audienceOf(store.db, { article: slug, list });
    const count = dryRun ? lacking : await startMailing(store, commandLine, article, list, whole);
    const rest = mailable > count ? ` Left out, as they have it or it is on its way: ${mailable - count}.` : '';
    console.log(
      `${dryRun ? 'Would queue' : 'Queued'} ${whole ? 'the whole of ' : ''}"${article.title}" for ${counted(count, 'subscriber')} on ${list}.${rest}`,
    );
    if (count && mail && !dryRun)
      console.log(
        `The server sends ${mail.listMailsPerMinute} a minute. "xdr-site subscribers mailings" shows progress.`,
      );
  });
