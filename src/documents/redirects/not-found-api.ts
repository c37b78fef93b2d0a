import { z } from 'zod';
import { textOf } from '../../desk/inputs';
import { httpError } from '../../desk/procedure';
import { perObject } from '../../lib/memo';
import type { Served } from '../../publishing/served';
import { dismissMiss, forgetMisses, listMisses } from '../../reports/queries/not-found';
import { editorGet, editorPost, publishedQueries } from '../editor-procedure';
import { serveNow } from '../plan';
import { publishRows } from './add-rows';
import { likeliestAmong } from './likeliest';

const maxShown = 100;
const byAddress = z.object({ address: textOf(300) });

const likeliestIn = perObject(({ pages, snapshot: { files } }: Served) =>
  likeliestAmong([...files.keys()].filter((address) => pages.has(address) || address.startsWith('/media/'))),
);

const resolves = (served: Served, address: string) =>
  served.pages.has(address) || served.fileAt(address) || served.redirect(address) || served.inEnglish(address);

export const notFoundApi = {
  list: editorGet('not-found').handler(async ({ context: { site, store, misses: counter } }) => {
    await counter.flush();
    const [misses, served] = [await listMisses(store.db), site.served()];
    const found = new Set(misses.map(({ address }) => address).filter((address) => resolves(served, address)));
    await forgetMisses(store.db, [...found]);
    const rows = misses.filter(({ address }) => !found.has(address));
    return {
      total: rows.length,
      rows: rows.slice(0, maxShown).map((row) => ({ ...row, likeliest: likeliestIn(served)(row.address) })),
    };
  }),

  redirect: editorPost('not-found/redirect', [...publishedQueries, '/editor/not-found'])
    .input(byAddress.extend({ to: textOf(2000) }))
    .handler(async ({ context: { editor, person }, input: { address: from, to } }) => {
      const [refusal] = (await publishRows({ ...editor, person }, [{ from, to }])).values();
      if (refusal?.outcome === 'left out') throw httpError(409, `Not redirected: ${refusal.why}.`);
      await serveNow(editor);
    }),

  dismiss: editorPost('not-found/dismiss', ['/editor/not-found'])
    .input(byAddress)
    .handler(({ context, input }) => dismissMiss(context.store.db, input.address)),
};
