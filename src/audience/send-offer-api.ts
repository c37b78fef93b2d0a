import { z } from 'zod';
import { shortText } from '../desk/inputs';
import { get } from '../desk/procedure';
import { wasMailed } from './queries/mailed';

export const sendOfferApi = {
  /** Whether the editor should offer to mail an article that has just gone live. */
  get: get('/mailings/offer', 'subscribers')
    .input(z.object({ article: shortText }))
    .handler(async ({ context: { connections, store }, input }) => ({
      isOffered: Boolean(connections.mail()) && !(await wasMailed(store.db, input.article)),
    })),
};
