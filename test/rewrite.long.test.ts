import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { pdf } from './support/resumes';
import { spoolEmptied, startTestServer } from './support/server';
import { onEachDatabase } from './support/stores';
import { application, demoRequest, postLead } from './support/submissions';

onEachDatabase((engine) => {
  test('while the store is locked as by a long rewrite, leads are taken with no SPOOL_DIR, and arrive once', async () => {
    const { url, store, leads } = await startTestServer({}, engine);

    const replies = await store.db.transaction().execute(async (trx) => {
      if (engine === 'postgres') await sql`lock table leads`.execute(trx);
      const sent = [demoRequest(), application(new File([pdf()], 'cv.pdf'))];
      const first = await Promise.all(sent.map((lead) => postLead(url, lead)));
      expect(await (await fetch(`${url}/healthz`)).json()).toEqual({ status: 'spooling' });
      return [...first, await postLead(url, demoRequest())];
    });

    expect(replies.map(({ status }) => status)).toEqual([201, 201, 201]);
    await spoolEmptied(store);
    expect((await leads()).map(({ id }) => id).sort()).toEqual(replies.map(({ id }) => id).sort());
  });
});
