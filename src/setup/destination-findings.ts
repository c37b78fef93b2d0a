import type { Shared } from '../content/content';
import { isSet } from '../delivery/connections/connection';
import type { Connections } from '../delivery/connections/connections';
import { acceptsForm, type Destination, routingKind } from '../delivery/destination';
import { settingOf } from '../delivery/destinations';
import { isExample } from '../lib/example-address';
import { kindOfForm, leadKinds } from '../store/records';
import { type Finding, onScreen, onServer, those } from './finding';

const both = new Intl.ListFormat('en-GB');

type Forms = Pick<Shared, 'forms'>;

/** Forms are added and removed while the server runs, so an unknown form name is a finding and not a start-up error. */
export function unknownForms(destinations: Destination[], { forms }: Forms) {
  const known = [...leadKinds.map(routingKind), ...Object.keys(forms)];
  return destinations.flatMap((destination) =>
    (destination.forms ?? [])
      .filter((name) => !known.includes(name))
      .map((name) => ({
        problem: `${destination.label} is set to take "${name}", which is neither a form nor a kind of form`,
        where: settingOf(destination, 'FORMS'),
      })),
  );
}

function exampleAddresses(connections: Connections) {
  // Only the host is reported, because these addresses can hold a password.
  const hosts = connections
    .destinations()
    .flatMap(({ label, addresses = {} }) =>
      Object.entries(addresses).map(([where, url]) => ({ label, where, address: new URL(url).hostname })),
    );
  const mail = connections.mail();
  const mailboxes = Object.entries({
    MAIL_FROM: mail && [mail.from],
    SALES_EMAIL: mail?.sales,
    CAREERS_EMAIL: mail?.careers,
    ALERT_EMAIL: mail?.alerts !== mail?.sales ? mail?.alerts : [],
  }).flatMap(([where, list = []]) => list.map(({ address }) => ({ label: 'Mail', where, address })));
  return [...hosts, ...mailboxes]
    .filter(({ address }) => isExample(address))
    .map(({ label, where, address }) => ({ problem: `${label} uses ${address}, which is an example address`, where }));
}

/** Reports what is missing or mistaken in where leads are sent. */
export function destinationFindings(connections: Connections, published: Forms): Finding[] {
  const destinations = connections.destinations();
  const about = { group: 'leads', blocks: true, place: onScreen('destinations') } as const;
  const mistake = ({ problem, where }: { problem: string; where: string }): Finding => ({
    ...about,
    title: problem,
    ...(isSet(connections.options.settings.environment, where) && { place: onServer(where) }),
  });
  const unrouted = Object.values(published.forms).filter((form) => {
    const lead = { form: form.id, kind: kindOfForm(form) };
    return lead.kind !== 'subscription' && !destinations.some((each) => acceptsForm(each, lead));
  });
  return those([
    destinations.length === 0 && {
      ...about,
      title: 'Leads have no destination',
      text: 'They are kept in the desk, but nobody is told when one arrives. Connect your CRM, mail or chat.',
    },
    !destinations.some(({ visitorMailsPerHour }) => visitorMailsPerHour) && {
      ...about,
      blocks: destinations.length === 0,
      title: 'Mail is not connected',
      text: 'Owners are not told of their leads, buyers get no acknowledgement, and nobody hears of a failure.',
    },
    ...[...exampleAddresses(connections), ...unknownForms(destinations, published)].map(mistake),
    ...destinations.flatMap(({ warnings = [] }) => warnings.map((each) => ({ ...mistake(each), blocks: false }))),
    destinations.length > 0 &&
      unrouted.length > 0 && {
        ...about,
        blocks: false,
        title: 'Some forms are sent nowhere',
        text: `Only the desk will show what comes through ${both.format(unrouted.map(({ formType }) => formType))}.`,
      },
  ]);
}
