import { withRevisions } from '../../src/render/form-revisions';
import { deskApi } from './desk';
import { bareSite, startServerOn } from './server';
import { shared } from './shared-documents';
import { startTestSmtp } from './smtp-server';
import { scratchEnv, storeAt } from './stores';
import { postLead } from './submissions';

export const triage = {
  title: 'Triage, live',
  date: '2099-01-15',
  time: '15:30',
  link: 'https://meet.example.com/one',
};

export const webinar = {
  kind: 'registration',
  formType: 'Webinar',
  title: 'Save a seat',
  submit: 'Register',
  fields: [{ name: 'email' }, { name: 'company', optional: true }],
  consentWording: 'For this webinar only.',
  success: 'Seat saved.',
  failure: 'Not sent.',
};

/** The form `id` with this event, as a render would give it. */
export const eventForm = (event, id = 'webinar', more = {}) =>
  withRevisions({ [id]: { id, ...webinar, event, ...more } })[id];

/** A server with its mail server, on a site whose forms the test publishes. `prepare` fills the store first. */
export async function startEventServer(engine, prepare = async (_store) => {}) {
  const smtp = await startTestSmtp();
  const env = { ...(await scratchEnv(engine)), ...smtp.env, LIST_MAILS_PER_MINUTE: '60000' };
  const store = await storeAt(env);
  let current = { ...shared, forms: { ...shared.forms, ...(await prepare(store)) } };
  const site = { ...bareSite, shared: () => current };
  const server = await startServerOn(env, site);
  const events = async () => (await deskApi(server, 'events')).events;
  return {
    ...{ smtp, server, store, site, events },
    /** With no event, the form is removed. */
    async publish(event, id = 'webinar', more = {}) {
      const { [id]: _earlier, ...others } = current.forms;
      current = { ...current, forms: { ...others, ...(event && { [id]: eventForm(event, id, more) }) } };
      return (await events()).find(({ form, isPublished }) => form === id && isPublished);
    },
    register: (email, more = {}) => postLead(server.url, { form: 'webinar', email, ...more }),
    calendarAt: async (path) => calendarIn(await (await fetch(server.url + path)).text()),
  };
}

/** The lines of a calendar file, by name. */
export const calendarIn = (file) =>
  Object.fromEntries(
    `${file}`
      .replaceAll('\r\n ', '')
      .split('\r\n')
      .map((line) => line.split(/:(.*)/, 2)),
  );
