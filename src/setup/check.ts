import { existsSync } from 'node:fs';
import { openConnections } from '../delivery/connections/connections';
import { asShipped, readPublished } from '../publishing/published';
import { openInstallation } from '../publishing/publishing';
import type { Settings } from '../settings/settings';
import { sqliteFile } from '../store/sqlite';
import { openStore, type Store } from '../store/store';
import { isBuilt, isCheckout } from './build-stamp.js';
import { type Finding, type Line, onServer, sectionsOf } from './finding';
import { launchFindings } from './launch-findings';

const aboutServer = (title: string, text: string, what: string): Finding => ({
  group: 'site',
  blocks: true,
  title,
  text,
  place: onServer(what),
});

/** This never creates a SQLite store, and checks the shipped files if the store is unavailable. */
async function findingsFor(settings: Settings): Promise<Finding[]> {
  const installation = await openInstallation(settings.dataDir, undefined, settings);
  const own: Finding[] = [];
  if (isCheckout() && !isBuilt())
    own.push(
      aboutServer('Files have changed since the last build', 'This list describes that build.', 'npm run build'),
    );
  let published = asShipped(installation.release);
  let store: Store | undefined;
  try {
    if (settings.databaseUrl || existsSync(sqliteFile(settings.dataDir))) store = await openStore(settings);
    if (store) published = await readPublished(store, installation.release);
  } catch (error) {
    own.push(aboutServer((error as Error).message, 'This list describes the shipped files.', 'the store'));
    await store?.close();
    store = undefined;
  }
  try {
    const launch = {
      settings,
      store,
      installation,
      published,
      connections: await openConnections({ settings, store }),
    };
    return [...own, ...(await launchFindings(launch)).findings];
  } finally {
    await store?.close();
  }
}

/** On the screen, such a link stands beside the title that it opens. */
const isNamed = ({ place }: Line) => !['Open', 'Change'].includes(place.where);

function describe(finding: Finding): string[] {
  const { text, place, ours, items } = finding;
  const open = items?.filter((item) => !item.ours?.isConfirmed) ?? [];
  const canConfirm = ours || open.some((item) => item.ours);
  return [
    ...(text ? [text] : []),
    ...open.flatMap((item) => [
      `- ${item.title}${isNamed(item) ? ` (${item.place.where})` : ''}`,
      ...(item.text ? [`  ${item.text}`] : []),
    ]),
    ...(items?.every(isNamed) ? [] : [`${place.to ? 'In the desk: ' : ''}${place.where}`]),
    ...(canConfirm ? ['To keep it, press “This is ours” in Settings › Launch check.'] : []),
  ];
}

/** Prints the launch check, and returns whether nothing blocks a launch. */
export async function printFindings(settings: Settings): Promise<boolean> {
  const findings = await findingsFor(settings);
  let number = 0;
  for (const section of sectionsOf(findings)) {
    console.log(`${section.title}\n`);
    for (const finding of section.findings) {
      const mark = finding.blocks ? `${++number}.` : '-';
      console.log(`${mark.padStart(3)} ${[finding.title, ...describe(finding)].join('\n    ')}\n`);
    }
  }
  console.log(number ? `${number} to settle before launch.` : 'Nothing stands between this site and a launch.');
  return number === 0;
}
