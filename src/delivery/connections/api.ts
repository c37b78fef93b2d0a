import type { DeskContext } from '../../app/desk-context';
import { get, post } from '../../desk/procedure';
import { fieldMapOf, formsOf, settingOf } from '../destinations';
import { lastTestOf } from '../test-lead';
import { placeOf, urlOf } from './address';
import { changeSchema, isFixedField } from './check-change';
import { type Connection, isSet, withEnvironment } from './connection';
import { beginConsent, consentSchema, redirectUriOf } from './consent';
import type { Field } from './method';
import { removeConnection, saveConnection } from './save';

/** A connection as the desk may see it. No secret is in it, whether from the store or from the environment. */
function describe(connection: Connection, { settings, connections, deskUrl }: DeskContext) {
  const redirectUri = redirectUriOf({ deskUrl });
  const { descriptor, row, method, destination, isFixed } = connection;
  const env = settings.environment;
  const values = withEnvironment(connection.values, env);

  function describeField(original: Field, isInUse: boolean) {
    const { check: _check, ...field } = original;
    const { partOf } = field;
    const isFixed = isFixedField(connection, original, connections.options);
    const value = isFixed ? env[field.name]?.trim() : isInUse ? connection.values[field.name] : undefined;
    // A part of a setting has no value of its own in the environment, and an address there can hold a password.
    const address = field.address ? urlOf(isFixed ? env[partOf ?? field.name] : value) : undefined;
    const isHidden = field.secret || (isFixed && (partOf || address?.username));
    const isLost = Boolean(field.secret) && !isFixed && value === '';
    return {
      ...field,
      isFixed,
      /** A secret is saved, but this server lacks its key. */
      isLost,
      /** Missing for a secret. */
      value: isHidden ? undefined : value,
      /** A value is saved, or set on the server. */
      hasValue: Boolean(value) || isLost || (isFixed && isSet(env, partOf ?? field.name)),
      /** Where an address leads, also when the rest of it is secret. */
      host: address?.hostname || undefined,
      /** Lets the screen ask for the secrets again as soon as the address is moved. */
      place: address && placeOf(value),
    };
  }

  return {
    name: descriptor.name,
    label: descriptor.label,
    summary: descriptor.summary,
    revision: row?.revision ?? null,
    isConnected: Boolean(destination),
    isFixed,
    problem: destination?.problem,
    host: urlOf(Object.values(destination?.addresses ?? {})[0])?.hostname,
    changedAt: row?.changed_at,
    method: method?.id,
    /** What a provider with a consent screen must be told. It is in the steps too. */
    redirectUri,
    methods: (isFixed && method ? [method] : descriptor.methods).map((each) => ({
      id: each.id,
      label: each.label,
      steps: each.steps.map((step) => step.replace('{redirectUri}', redirectUri)),
      consent: each.consent?.label,
      usualNames: descriptor.mapping?.usualNames?.(each) ?? {},
      fields: each.fields.map((field) => describeField(field, each === method)),
    })),
    forms: {
      /** Empty while the default holds. */
      listed: formsOf(descriptor, values).listedForms,
      default: descriptor.defaultForms,
      hint: descriptor.formsHint,
      isFixed: isSet(env, settingOf(descriptor, 'FORMS')),
    },
    fieldMap: {
      value: fieldMapOf(descriptor, values),
      hint: descriptor.mapping?.hint,
      extraFields: descriptor.mapping?.extraFields ?? {},
      isFixed: isSet(env, settingOf(descriptor, 'FIELD_MAP')),
    },
  };
}

const changes = ['/connections', '/destinations', '/session', '/today/tasks'] as const;

export const connectionsApi = {
  list: get('/connections', 'destinations').handler(async ({ context }) => {
    await context.connections.refresh();
    return Promise.all(
      context.connections.all().map(async (connection) => ({
        ...describe(connection, context),
        lastTest: connection.destination && (await lastTestOf(context.store.db, connection)),
      })),
    );
  }),

  save: post('/connections/{id}', 'destinations', { changes, bodyLimit: 64 * 1024 })
    .input(changeSchema)
    .handler(({ context, input }) => saveConnection(context, context.actor, input)),

  /** Gives the address of the consent screen, from which the person comes back to `returnTo`. It saves nothing yet. */
  consent: post('/connections/{id}/consent', 'destinations', { changes: [], bodyLimit: 64 * 1024 })
    .input(consentSchema)
    .handler(({ context, input }) => beginConsent(context, input)),

  remove: post('/connections/{id}/remove', 'destinations', { changes })
    .input(changeSchema.pick({ id: true, revision: true }))
    .handler(({ context, input }) => removeConnection(context, context.actor, input)),
};
