import type { RequestContext } from '../../app/desk-context';
import { acceptsForm } from '../../delivery/destination';
import { testLead } from '../../delivery/test-lead';
import { writeDeskState } from '../../store/desk-state';
import { recordEvent } from '../../team/queries/audit';

/** A test comes from the person who sends it, so that they get the acknowledgement that a buyer would. */
export const testSender = ({ actor, site }: RequestContext) => actor.email ?? site.shared().vendor.email.sales;

/** The sales form that the most destinations take. Among equals, the one whose fields the test lead has. */
function formToTest({ site, connections }: RequestContext, usual: string) {
  const reach = (form: string) =>
    connections.destinations().filter((each) => acceptsForm(each, { form, kind: 'lead' })).length;
  return Object.values(site.shared().forms)
    .filter(({ kind }) => kind === 'sales')
    .toSorted(
      (one, other) => reach(other.id) - reach(one.id) || Number(other.id === usual) - Number(one.id === usual),
    )[0];
}

/**
 * Hands a test lead to the code that takes a visitor's. `after` is the last test that the sender saw, so a second click
 * or tab is a duplicate of the first.
 */
export async function storeTestLead(context: RequestContext, after = ''): Promise<void> {
  const { store, site, actor, leadSaver } = context;
  await context.connections.refresh();
  const sample = testLead(site.shared().vendor);
  const form = formToTest(context, sample.form);
  const key = `test lead after ${after}`;
  const { id, repeat } = await leadSaver.save({
    ...sample,
    ...(form && { form: form.id, formType: form.formType, shown: form }),
    // Nobody waits for a reply, so it brings no reminder and is in nobody's list of things to do.
    answeredAt: sample.receivedAt,
    fields: { ...sample.fields, lastName: 'Lead', email: testSender(context) },
    source: { test: 'set-up' },
    contentHash: key,
    submissionId: null,
  });
  context.wakeWorker();
  await writeDeskState(store.db, 'set-up test lead', id);
  if (!repeat) await recordEvent(store.db, actor, 'destination-tested', { leadId: id, detail: 'From the set-up' });
}
