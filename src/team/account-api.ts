import type { FastifyInstance, FastifyRequest } from 'fastify';
import { z } from 'zod';
import type { DeskContext } from '../app/desk-context';
import { httpError, idIn, personName, shortText } from '../desk/inputs';
import { needs } from './access';
import { callAuth } from './call-auth';
import { isStillSignedIn } from './identify';
import { signOutEverywhere } from './people';
import { recordEvent } from './queries/audit';
import { deletePasskey, listPasskeys, renameUser } from './queries/users';

/** A person's own name, passkeys and sessions. */
export function accountRoutes(app: FastifyInstance, context: DeskContext): void {
  const { store, auth } = context;
  const { db } = store;
  const own = { ...needs('signed-in'), bodyLimit: 16_384 };

  app.post('/api/account', own, async (request) => {
    await renameUser(
      db,
      ownId(request),
      z.object({ name: personName.refine(Boolean, 'give a name') }).parse(request.body).name,
    );
    return {};
  });

  app.get('/api/account/passkeys', own, (request) => listPasskeys(db, ownId(request)));

  app.post('/api/account/passkeys/options', own, async (request, reply) => {
    ownId(request);
    const answer = await callAuth(await auth(), reply, '/passkey/generate-register-options');
    if (!answer.ok) throw httpError(409, 'A passkey can be added for a day after signing in. Sign out and in again.');
    return answer.json();
  });

  app.post('/api/account/passkeys', own, async (request, reply) => {
    const id = ownId(request);
    const body = z.object({ name: personName, response: z.looseObject({ id: shortText }) }).parse(request.body);
    const answer = await callAuth(await auth(), reply, '/passkey/verify-registration', body);
    if (!answer.ok) throw httpError(400, 'That passkey could not be checked. Try again.');
    if (!(await isStillSignedIn(context, request))) {
      await deletePasskey(db, id, z.object({ id: z.string() }).parse(await answer.json()).id);
      throw httpError(401, 'You are signed out.');
    }
    await recordEvent(db, request.actor, 'passkey-added');
    return {};
  });

  app.post('/api/account/passkeys/:id/remove', own, async (request) => {
    if (!(await deletePasskey(db, ownId(request), idIn(request))))
      throw httpError(404, 'That passkey has already gone.');
    await recordEvent(db, request.actor, 'passkey-removed');
    return {};
  });

  app.post('/api/account/sign-out', own, async (request) => {
    await signOutEverywhere(store, request.actor, ownId(request));
    return {};
  });
}

function ownId({ actor }: FastifyRequest): string {
  if (!actor.id) throw httpError(409, 'The shared token has no account. Add yourself under People.');
  return actor.id;
}
