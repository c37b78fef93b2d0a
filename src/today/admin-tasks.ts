import type { RequestContext } from '../app/desk-context';
import { destinationStates } from '../delivery/states';
import { screens } from '../desk/screens';
import { editorOf } from '../documents/editor';
import { counted } from '../lib/wording';
import { vendorFindings } from '../setup/vendor-findings';
import { listUsers } from '../team/queries/users';
import type { Task } from './task';

export async function failingConnections({ store, connections }: RequestContext): Promise<Task[]> {
  const states = await destinationStates(store.db, connections.destinations());
  return states
    .filter(({ status }) => status !== 'ok')
    .map(({ label, status, pending }) => ({
      title: `${label} is ${status === 'not-configured' ? 'no longer set up' : status}`,
      text: pending ? `${pending} waiting to be sent. Nothing is lost.` : 'The last lead that was sent did not arrive.',
      to: screens.destinations.path,
    }));
}

/** What is still missing for a lead to get an owner, a notice and a booking. Each step goes once it is done. */
export async function setupSteps(context: RequestContext): Promise<Task[]> {
  const { store, connections, site } = context;
  const roles = (await listUsers(store.db)).flatMap((user) => user.roles);
  const { vendor } = site.shared();
  const canEdit = Boolean(editorOf(context));
  const unsettled = vendorFindings(vendor, new Date()).length;
  const steps = [
    !roles.includes('admin') && {
      title: 'Add yourself as an admin',
      text: 'You are using the shared link. With your own account, the desk knows who did what.',
      to: screens.people.path,
    },
    !roles.includes('sales') && {
      title: 'Add your sales team',
      text: 'New leads go in turn to the people who have the Sales role.',
      to: screens.people.path,
    },
    !connections.mail() && {
      title: 'Connect mail',
      text: 'Without it, owners are not told of their leads and buyers get no acknowledgement.',
      to: screens.destinations.path,
    },
    canEdit &&
      !vendor.bookingUrl && {
        title: 'Add your booking page',
        text: 'Buyers can then book a meeting as soon as they have sent a form.',
        to: '/edit/vendor.yaml',
        goTo: { file: 'vendor.yaml', field: ['bookingUrl'] },
      },
    canEdit &&
      unsettled > 0 && {
        title: 'Go through the launch check',
        text: `It has ${counted(unsettled, 'point')} about your company’s details.`,
        to: screens.launch.path,
      },
  ];
  return steps.filter((step) => step !== false);
}
