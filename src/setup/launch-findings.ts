import type { Context } from '../app/context';
import type { Shared } from '../content/content';
import type { Fault } from '../content/fault';
import { kindOf } from '../content/read-content';
import type { Connections } from '../delivery/connections/connections';
import { showFaults } from '../documents/places';
import { retentionDaysOf } from '../privacy/retention-period';
import { type Published, readPublished } from '../publishing/published';
import { checkEdits, type Installation } from '../publishing/publishing';
import type { Settings } from '../settings/settings';
import type { Store } from '../store/store';
import { backupFindings } from './backup-findings';
import { checkedSite, placesIn } from './checked-site';
import { blogFindings, factFindings, translationFindings } from './content-findings';
import { deliveryFindings, teamFindings } from './delivery-findings';
import { destinationFindings } from './destination-findings';
import { type Finding, groups, onScreen, onServer } from './finding';
import { sampleFindings } from './sample-findings';
import { addressFindings, retentionFindings } from './setting-findings';
import { settingWarnings } from './setting-warnings';
import { isConfirmed, shippedFindings } from './shipped-findings';
import { dutyFindings, linkFindings } from './source-findings';
import { vendorFindings } from './vendor-findings';

/** What is checked. A command may have no store, and the dev server has no installation. */
export interface Launch {
  settings: Settings;
  connections: Connections;
  store?: Store;
  installation?: Installation;
  published?: Published;
  /** Stands in for the published forms if those cannot be read. */
  shared?: Shared;
}

export async function launchOf({ settings, connections, store, site }: Context): Promise<Launch> {
  const { installation } = site;
  const published = installation && (await readPublished(store, installation.release));
  return { settings, connections, store, installation, published, shared: site.shared() };
}

function publishingFindings({ sources, overtaken }: Published, faults: Fault[]): Finding[] {
  const places = placesIn(sources);
  const about = { group: 'site', blocks: true } as const;
  const placeOf = (file: string, field: Fault['field'] = []) =>
    kindOf(file) && !file.endsWith('/')
      ? places.at(file, ...field)
      : onScreen(file.startsWith('media/') ? 'media' : 'pages');
  return [
    ...showFaults(places, faults, sources).map(({ file, field, title, place, message }) => ({
      ...about,
      title: `“${title}” needs fixing, and the last good pages are shown until then`,
      text: place ? `${place}: ${message}` : message,
      place: placeOf(file, field),
    })),
    ...overtaken.map((file) => ({
      ...about,
      title: 'A new release changed something that you had edited',
      text: 'Your version is the one shown. Choose which stays.',
      place: placeOf(file),
    })),
  ];
}

const order = Object.keys(groups);

/**
 * The launch check: what blocks a launch, group by group, and then what is optional. It judges the published site, and
 * ignores drafts. `confirmed` would be findings too, had nobody said that they are the company's own.
 *
 * A quick check does not say where each claim shows, and leaves out faults in the published documents, because finding
 * those starts the renderer.
 */
export async function launchFindings(launch: Launch, { isQuick = false } = {}) {
  const { settings, connections, store, installation, published, shared } = launch;
  const [site, now] = [published && checkedSite(published.sources), new Date()];
  const faults = !isQuick && installation && published?.head ? await checkEdits(installation, published, {}) : [];
  const forms = site?.content ?? shared;
  const findings: Finding[] = [
    ...(forms ? destinationFindings(connections, forms) : []),
    ...(await deliveryFindings(connections, store?.db)),
    ...(await teamFindings(connections, store?.db)),
    ...(await backupFindings(settings, store?.db)),
    ...(published ? publishingFindings(published, faults) : []),
    ...settingWarnings(settings).map(
      ({ problem, where }): Finding => ({ group: 'site', blocks: false, title: problem, place: onServer(where) }),
    ),
  ];
  const shipped = site && installation ? shippedFindings(site, installation.release.shipped, isQuick) : [];
  if (site) {
    const retentionDays = store ? await retentionDaysOf(store.db, settings) : settings.retentionDays;
    findings.push(
      ...addressFindings(site, settings),
      ...sampleFindings(site),
      ...shipped.filter((finding) => !isConfirmed(finding)),
      ...vendorFindings(site, now),
      ...retentionFindings(site, settings, retentionDays),
      ...dutyFindings(site, now),
      ...[translationFindings, factFindings, blogFindings, linkFindings].flatMap((find) => find(site)),
    );
  }
  findings.sort((a, b) => Number(b.blocks) - Number(a.blocks) || order.indexOf(a.group) - order.indexOf(b.group));
  return { findings, confirmed: shipped.filter(isConfirmed) };
}
