import { expect, test } from 'vitest';
import { articleSource } from '../../../test/support/articles';
import { writeDocuments } from '../../../test/support/documents';
import { runCli, serve } from '../../../test/support/processes';
import { eventually, skipWaits } from '../../../test/support/server';
import { startTestSmtp } from '../../../test/support/smtp-server';
import { scratchEnv, storeAt } from '../../../test/support/stores';
import { readers, storeSubscribers } from '../../../test/support/subscribers';
import { listMailings } from '../queries/progress';

test('the command queues a published article, and a kill repeats only the copy under way', async () => {
  const smtp = await startTestSmtp();
  const env = {
    ...(await scratchEnv()),
    ...smtp.env,
    LIST_MAILS_PER_MINUTE: '60000',
    SITE_URL: 'https://www.vendor.example',
  };
  const store = await storeAt(env);
  await storeSubscribers(store, readers(30));
  const documents = {
    'articles/printers.mdx': articleSource(),
    'articles/draft.mdx': articleSource('Not yet.', { title: 'A draft', draft: true }),
  };
  expect(await runCli(['content', 'import', await writeDocuments(env.DATA_DIR, documents)], env)).toMatchObject({
    code: 0,
  });
  const send = (slug, ...more) => runCli(['subscribers', 'send', slug, '--list', 'threat-alerts', ...more], env);

  const [draft, dry] = await Promise.all([
    send('draft'),
    send('https://www.vendor.example/blogs/printers/', '--dry-run'),
  ]);
  expect(draft).toMatchObject({ code: 1, stderr: expect.stringContaining('No published article') });
  expect(dry.stdout).toContain('Would queue "Watching the printers" for 30 subscribers');
  expect(await listMailings(store.db, 1)).toEqual([]);
  expect((await send('printers')).stdout).toContain('for 30 subscribers');

  smtp.rules.message = () => (smtp.received.length === 9 ? 'hang' : undefined);
  const server = await serve(env);
  await eventually(() => expect(smtp.received).toHaveLength(10));
  await server.stop('SIGKILL');
  await skipWaits(store);
  const [, again] = await Promise.all([serve(env), send('printers')]);
  expect(again.stdout).toContain('for 0 subscribers');
  await eventually(async () => expect((await listMailings(store.db, 1))[0].copies.delivered).toBe(30));
  const [underWay] = smtp.received[9].recipients;
  expect(smtp.received.flatMap(({ recipients }) => recipients).sort()).toEqual([...readers(30), underWay].sort());
  expect((await runCli(['subscribers', 'mailings'], env)).stdout).toMatch(/printers +threat-alerts +finished +0 +30/);
});
