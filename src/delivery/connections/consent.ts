import type { FastifyInstance, FastifyRequest } from 'fastify';
import { z } from 'zod';
import type { DeskContext, RequestContext } from '../../app/desk-context';
import { httpError } from '../../desk/procedure';
import { screens } from '../../desk/screens';
import { oauthCodes } from '../../team/company-account';
import { timeoutOf } from '../destinations';
import type { ConsentRefusal } from '../screens/consent-refusals';
import { type Change, changeSchema, checkChange, isFixedField } from './check-change';
import { hostRuleOf, withEnvironment } from './connection';
import { ConsentRefused, type Values } from './method';
import { connectionIn, finishConsent, keepConsent, takeConsent } from './pending-consents';
import { currentConnection, saveConnection } from './save';

// It is outside /api/, which refuses a browser that comes from another site.
const callbackPath = '/auth/callback/connection';

/** The one address to which every provider sends the person back. */
export const redirectUriOf = ({ deskUrl }: Pick<DeskContext, 'deskUrl'>) => deskUrl() + callbackPath;

export const consentSchema = changeSchema.extend({
  returnTo: z
    .string()
    .max(500)
    .regex(/^\/(?![/\\])[^\s\p{Cc}]*$/u, 'must be a path in the desk')
    .default(screens.destinations.path),
});

/** Checks the change, keeps it for the person's return, and gives the address of the consent screen. */
export async function beginConsent(context: RequestContext, { returnTo, ...change }: z.output<typeof consentSchema>) {
  const { consent, values } = await prepare(context, change);
  const state = await keepConsent(context, context.request, { change, returnTo });
  return { url: consent.url(values, { redirectUri: redirectUriOf(context), state }) };
}

async function prepare(context: DeskContext, change: Change) {
  const { options } = context.connections;
  const before = await currentConnection(context, change);
  const { method, values, descriptor } = await checkChange(before, change, options, { beforeConsent: true });
  if (!method.consent) throw httpError(400, `${method.label} has no consent screen.`);
  if (method.fields.some((field) => field.fromConsent && isFixedField(before, field, options)))
    throw httpError(409, `${descriptor.label} has its access from the server, and can be given another only there.`);
  const all = withEnvironment(values, context.settings.environment) as Values;
  return { consent: method.consent, values: all, descriptor };
}

export function consentRoute(app: FastifyInstance, context: DeskContext): void {
  const options = { config: { rule: 'destinations' }, exposeHeadRoute: false } as const;
  app.get(callbackPath, options, async (request, reply) => {
    const query = Object.fromEntries(new URL(context.deskUrl() + request.url).searchParams);
    const { state = '' } = query;
    const pending = await takeConsent(context, request, state);
    let outcome = pending?.outcome ?? 'expired';
    if (pending?.change) {
      outcome = await complete(context, request, pending.change, query);
      await finishConsent(context, request, state, { returnTo: pending.returnTo, outcome });
    }

    const name = connectionIn(state);
    const next = new URL(context.deskUrl() + (pending?.returnTo ?? screens.destinations.path));
    for (const earlier of ['connected', 'connection', 'refused']) next.searchParams.delete(earlier);
    const result = outcome === 'connected' ? { connected: name } : { connection: name, refused: outcome };
    for (const [key, value] of Object.entries(result)) next.searchParams.set(key, value);
    return reply.redirect(next.href, 303);
  });
}

async function complete(
  context: DeskContext,
  { actor }: FastifyRequest,
  change: Change,
  query: Values,
): Promise<'connected' | ConsentRefusal> {
  try {
    if (query.error || !query.code)
      throw new ConsentRefused(query.error === 'access_denied' ? 'denied' : 'failed', query);
    const { consent, values, descriptor } = await prepare(context, change);
    const granted = await consent.exchange(
      values,
      { redirectUri: redirectUriOf(context), query },
      { timeoutMs: timeoutOf(context.settings), hostRule: hostRuleOf(descriptor, context.connections.options) },
    );
    await saveConnection(context, actor, { ...change, values: { ...change.values, ...granted } });
    return 'connected';
  } catch (error) {
    const { statusCode } = error as { statusCode?: number };
    const refusal = error instanceof ConsentRefused ? error.refusal : statusCode === 409 ? 'changed' : 'failed';
    const cause = error instanceof ConsentRefused ? oauthCodes(error.reply) : { err: error };
    context.log.warn({ destination: change.id, refusal, ...cause }, 'consent not completed');
    return refusal;
  }
}
