import { os } from '@orpc/server';
import type { PublicKeyCredentialCreationOptionsJSON } from '@simplewebauthn/browser';
import { z } from 'zod';
import type { RequestContext } from '../app/desk-context';
import { byId, personName, shortText } from '../desk/inputs';
import { get, httpError, post } from '../desk/procedure';
import { callAuth } from './call-auth';
import { isStillSignedIn } from './identify';
import { signOutEverywhere } from './people';
import { recordEvent } from './queries/audit';
import { deletePasskey, listPasskeys, renameUser } from './queries/users';

/** Adds the signed-in person's `userId` to the context, and refuses the shared token, which has none. */
const withAccount = os.$context<RequestContext>().middleware(({ context: { actor }, next }) => {
  if (!actor.id) throw httpError(409, 'The shared token has no account. Add yourself under People.');
  return next({ context: { userId: actor.id } });
});

/** A person's own name, passkeys and sessions. */
export const accountApi = {
  rename: post('/account', 'signed-in', { changes: ['/session'] })
    .use(withAccount)
    .input(z.object({ name: personName.refine(Boolean, 'give a name') }))
    .handler(({ context: { store, userId }, input }) => renameUser(store.db, userId, input.name)),

  passkeys: get('/account/passkeys', 'signed-in')
    .use(withAccount)
    .handler(({ context: { store, userId } }) => listPasskeys(store.db, userId)),

  passkeyOptions: post('/account/passkeys/options', 'signed-in')
    .use(withAccount)
    .handler(async ({ context: { auth, reply } }): Promise<PublicKeyCredentialCreationOptionsJSON> => {
      const response = await callAuth(await auth(), reply, '/passkey/generate-register-options');
      if (!response.ok)
        throw httpError(409, 'A passkey can be added for a day after signing in. Sign out and in again.');
      return response.json();
    }),

  addPasskey: post('/account/passkeys', 'signed-in', { changes: ['/account/passkeys'], bodyLimit: 16_384 })
    .use(withAccount)
    .input(z.object({ name: personName, response: z.looseObject({ id: shortText }) }))
    .handler(async ({ context, input }) => {
      const { store, actor, userId } = context;
      const response = await callAuth(await context.auth(), context.reply, '/passkey/verify-registration', input);
      if (!response.ok) throw httpError(400, 'That passkey could not be checked. Try again.');
      if (!(await isStillSignedIn(context, context.request))) {
        await deletePasskey(store.db, userId, byId.parse(await response.json()).id);
        throw httpError(401, 'You are signed out.');
      }
      await recordEvent(store.db, actor, 'passkey-added');
    }),

  removePasskey: post('/account/passkeys/{id}/remove', 'signed-in', { changes: ['/account/passkeys'] })
    .use(withAccount)
    .input(byId)
    .handler(async ({ context: { store, actor, userId }, input }) => {
      if (!(await deletePasskey(store.db, userId, input.id))) throw httpError(404, 'That passkey has already gone.');
      await recordEvent(store.db, actor, 'passkey-removed');
    }),

  signOutEverywhere: post('/account/sign-out', 'signed-in')
    .use(withAccount)
    .handler(async ({ context: { store, actor, userId } }) => {
      await signOutEverywhere(store, actor, userId);
    }),
};
