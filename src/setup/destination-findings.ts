import type { Shared } from '../content/content';
import { acceptsForm, type Destination, routingKind } from '../delivery/destination';
import { descriptors, settingOf } from '../delivery/destinations';
import { isExample } from '../lib/example-address';
import { kindOfForm, leadKinds } from '../store/records';
import type { Finding } from './finding';

const either = new Intl.ListFormat('en-GB', { type: 'disjunction' });
const both = new Intl.ListFormat('en-GB');

type Forms = Pick<Shared, 'forms'>;

/** Reports a missing destination, example addresses, and form names that match no form. */
export function destinationFindings(destinations: Destination[], published: Forms): Finding[] {
  if (destinations.length === 0) {
    const where = either.format(descriptors.map(({ turnedOnBy }) => turnedOnBy));
    return [{ problem: 'Leads have no destination, so nobody is told when one arrives.', where }];
  }
  // Only the host is reported, because these addresses can hold a password.
  const examples = destinations
    .flatMap(({ addresses = {} }) => Object.entries(addresses))
    .map(([where, address]) => ({ where, host: new URL(address).hostname }))
    .filter(({ host }) => isExample(host))
    .map(({ where, host }) => ({ problem: `${host} is an example address.`, where }));
  return [...examples, ...unknownForms(destinations, published)];
}

/** Forms are added and removed while the server runs, so an unknown form name is a finding and not a start-up error. */
export function unknownForms(destinations: Destination[], { forms }: Forms): Finding[] {
  const kinds = leadKinds.map(routingKind);
  const known = [...kinds, ...Object.keys(forms)];
  return destinations.flatMap((destination) =>
    (destination.forms ?? [])
      .filter((name) => !known.includes(name))
      .map((name) => ({
        problem: `"${name}" is neither a form's id nor one of the kinds ${both.format(kinds)}, so it sends nothing to ${destination.label}.`,
        where: settingOf(destination, 'FORMS'),
      })),
  );
}

/** Warns of destination settings that are valid, but probably a mistake. */
export function destinationWarnings(destinations: Destination[], { forms }: Forms): Finding[] {
  const catalogue = Object.values(forms).map((form) => ({ form: form.id, kind: kindOfForm(form) }));
  const warnings = destinations.flatMap((destination) => destination.warnings ?? []);
  const unrouted = catalogue.filter(
    (form) => form.kind !== 'subscription' && !destinations.some((each) => acceptsForm(each, form)),
  );
  if (destinations.length && unrouted.length) {
    warnings.push({
      problem: `No destination takes ${both.format(unrouted.map(({ form }) => form))}, so only the desk will show those.`,
      where: either.format(destinations.map((destination) => settingOf(destination, 'FORMS'))),
    });
  }
  return warnings;
}
