import type { RequestContext } from '../../app/desk-context';
import { httpError } from '../../desk/procedure';
import { writeDeskState } from '../../store/desk-state';
import { callAuth } from '../../team/call-auth';
import { addFirstAdmin } from '../../team/people';
import { clearTokenCookie } from '../../team/sign-in-api';

/** Adds the first admin, and signs this browser in as them. */
export async function becomeFirstAdmin(context: RequestContext, person: { name: string; email: string }) {
  const { store, actor, reply } = context;
  // The first link stops working once there is an admin, so whatever is slow or can fail is done before that.
  const auth = await context.auth();
  const token = await addFirstAdmin(store, actor, person, (trx, id) => writeDeskState(trx, 'set-up admin', id));
  if (!(await callAuth(auth, reply, '/link', { token })).ok)
    throw httpError(409, 'Your account was made, but this browser could not be signed in. Reload the page.');
  clearTokenCookie(context, reply);
}
