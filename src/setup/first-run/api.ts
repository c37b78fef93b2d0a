import { z } from 'zod';
import { emailAddress, personName, shortText } from '../../desk/inputs';
import { get, httpError, post } from '../../desk/procedure';
import { editorOf } from '../../documents/editor';
import { editorPost, publishedQueries } from '../../documents/editor-procedure';
import { findLead } from '../../leads/queries/read';
import { isExample } from '../../lib/example-address';
import { readDeskState, writeDeskState } from '../../store/desk-state';
import { timestamp } from '../../store/schema';
import { prolongFirstLink } from '../../team/first-link';
import { listUsers } from '../../team/queries/users';
import { publishCompany } from './company';
import { becomeFirstAdmin } from './first-admin';
import { beginSetUp, type StepName, stepNames } from './progress';
import { storeTestLead, testSender } from './test-lead';

const path = '/first-run';
const field = shortText.transform((text) => text.trim()).optional();

export const firstRunApi = {
  /** Whether a step is done is read from the site itself, so work that was done on other screens counts. */
  get: get(path, 'people').handler(async ({ context }) => {
    const { store, settings, site, connections } = context;
    const { vendor, brand } = site.shared();
    const [team, editor] = [await listUsers(store.db), editorOf(context)];
    const admin = team.find(({ roles }) => roles.includes('admin'));
    const testLead = await findLead(store.db, (await readDeskState(store.db, 'set-up test lead')) ?? '');
    const step = await readDeskState(store.db, 'set-up step');
    const isRenamed = vendor.name !== editor?.installation.release.shipped['vendor.yaml']?.name;
    const done: Record<StepName, boolean> = {
      admin: Boolean(admin),
      company: Boolean((editor && isRenamed) || brand.logo || brand.colour),
      connections: connections.destinations().length > 0,
      team: team.length > (admin ? 1 : 0),
      test: Boolean(testLead?.deliveries.every(({ state }) => state === 'delivered')),
    };
    return {
      step: stepNames.find((name) => name === step) ?? stepNames.find((name) => !done[name]) ?? 'admin',
      done,
      company: editor && {
        name: vendor.name,
        url: isExample(vendor.url) ? '' : vendor.url,
        colour: brand.colour ?? '',
        logo: brand.logo ?? '',
        icon: brand.icon,
        /** SITE_URL gives the public address, so the set-up does not ask for it. */
        fixedUrl: settings.siteUrl,
      },
      test: { id: testLead?.id, from: testSender(context) },
    };
  }),

  /** Remembers the step, so that a reload or another device goes on from there. */
  reach: post(`${path}/step`, 'people', { changes: [path] })
    .input(z.object({ step: z.enum(stepNames) }))
    .handler(async ({ context, input }) => {
      await beginSetUp(context.store.db, context.actor);
      await writeDeskState(context.store.db, 'set-up step', input.step);
      await prolongFirstLink(context);
    }),

  end: post(`${path}/end`, 'people', { changes: [path, '/session'] }).handler(async ({ context }) => {
    await writeDeskState(context.store.db, 'set-up ended', timestamp());
    await writeDeskState(context.store.db, 'set-up step', '');
    await prolongFirstLink(context);
  }),

  addAdmin: post(`${path}/admin`, 'people', { changes: [path, '/session'] })
    .input(z.object({ name: personName.refine(Boolean, 'give your name'), email: emailAddress }))
    .handler(async ({ context, input }) => {
      if (context.actor.email) throw httpError(409, `You are already signed in as ${context.actor.email}.`);
      await beginSetUp(context.store.db, context.actor);
      await writeDeskState(context.store.db, 'set-up step', 'admin');
      await becomeFirstAdmin(context, input);
    }),

  publishCompany: editorPost('company', [path, ...publishedQueries])
    .input(z.object({ name: field, url: field, colour: field, logo: field }))
    .handler(({ context: { editor, person }, input }) => publishCompany(editor, person, input)),

  sendTestLead: post(`${path}/test-lead`, 'people', { changes: [path, '/summary'] })
    .input(z.object({ after: shortText.optional() }))
    .handler(({ context, input }) => storeTestLead(context, input.after)),
};
