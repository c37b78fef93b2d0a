import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { get, httpError, post } from '../desk/procedure';
import { writeDeskState } from '../store/desk-state';
import { recordEvent } from '../team/queries/audit';
import { readRouting, routingSettings } from './settings';

export const routingApi = {
  get: get('/routing', 'people').handler(async ({ context: { store, connections } }) => ({
    settings: await readRouting(store.db),
    hasMail: Boolean(connections.mail()),
  })),

  /** `seen` is the settings that the person began with, so that they never undo a colleague's change unawares. */
  save: post('/routing', 'people', { changes: ['/routing'], bodyLimit: 65_536 })
    .input(routingSettings.extend({ seen: z.unknown() }))
    .handler(({ context: { store, actor }, input: { seen, ...settings } }) =>
      store.db.transaction().execute(async (trx) => {
        await store.lock(trx, ['routing']);
        if (!isDeepStrictEqual(seen, await readRouting(trx)))
          throw httpError(409, 'Someone has just changed the routing. Discard your changes to see theirs.');
        await writeDeskState(trx, 'routing', JSON.stringify(settings));
        await recordEvent(trx, actor, 'routing-changed');
      }),
    ),
};
