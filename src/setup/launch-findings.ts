import { existsSync } from 'node:fs';
import { describeFault } from '../content/fault';
import { isHidden } from '../content/kinds/translations';
import { kindOf, readContent } from '../content/read-content';
import { type Connections, createConnections } from '../delivery/connections/connections';
import { createMemo } from '../lib/memo';
import { asShipped, type Published, readPublished } from '../publishing/published';
import { checkEdits, type Installation, openInstallation } from '../publishing/publishing';
import { documentsIn } from '../render/snapshot';
import type { Settings } from '../settings/settings';
import { blocks } from '../site/blocks';
import { sqliteFile } from '../store/sqlite';
import { openStore } from '../store/store';
import { isBuilt, isCheckout } from './build-stamp.js';
import { factFindings } from './fact-findings';
import type { Finding } from './finding';
import { sampleFindings, sampleJobFindings } from './sample-findings';
import { settingFindings } from './setting-findings';
import { dutyFindings } from './source-findings';
import { translationFindings } from './translation-findings';
import { vendorFindings } from './vendor-findings';

const memo = createMemo();

const staleBuild = {
  problem: 'Files have changed since the last build, and this list describes that build.',
  where: 'npm run build',
};

/** Checks the published site, which is what visitors see. Drafts are ignored. */
export async function publishedFindings(
  site: Installation,
  published: Published,
  settings: Settings,
  connections: Connections,
): Promise<Finding[]> {
  const faults = published.head ? await checkEdits(site, published, {}) : [];
  // Articles are skipped, because no finding depends on them.
  const documents = Object.entries(documentsIn(published.sources)).filter(([file]) => kindOf(file) !== 'articles');
  const { content } = readContent(Object.fromEntries(documents), blocks.schema, memo);
  const pages = Object.entries(content?.pages ?? {}).filter(
    ([, { lang }]) => !isHidden(content?.translations ?? {}, lang),
  );
  return [
    ...faults.map((fault) => ({
      problem: `The last good pages are served until this is mended: ${describeFault(fault)}`,
      where: fault.file,
      at: fault,
    })),
    ...published.overtaken.map((file) => ({
      problem: 'This release changed a document that you had edited, and your version is the one shown.',
      where: `${file}: choose in the editor, or import yours again or the one from "content export --shipped"`,
      at: { file },
    })),
    ...(content ? vendorFindings(content.vendor, new Date()) : []),
    ...(content ? [...sampleFindings(Object.fromEntries(pages)), ...sampleJobFindings(content.jobs)] : []),
    ...(content ? factFindings(content.productFacts) : []),
    ...(content ? translationFindings(content, published.sources) : []),
    ...(content ? dutyFindings(content, new Date()) : []),
    ...(content ? settingFindings(settings, connections, content) : []),
  ];
}

/**
 * The findings for `xdr-site check`. This never creates a SQLite store, and checks the shipped files if the store is
 * unavailable.
 */
export async function launchFindings(settings: Settings): Promise<{ findings: Finding[]; connections: Connections }> {
  const site = await openInstallation(settings.dataDir);
  const findings = isCheckout() && !isBuilt() ? [staleBuild] : [];
  let published = asShipped(site.release);
  let connections = createConnections({ settings });
  if (settings.databaseUrl || existsSync(sqliteFile(settings.dataDir))) {
    try {
      const store = await openStore(settings);
      connections = createConnections({ settings, store });
      [published] = await Promise.all([readPublished(store, site.release), connections.refresh()]).finally(() =>
        store.close(),
      );
    } catch (error) {
      findings.push({
        problem: `${(error as Error).message} This list describes the shipped files.`,
        where: 'the store',
      });
    }
  }
  connections.requireComplete();
  return { findings: [...findings, ...(await publishedFindings(site, published, settings, connections))], connections };
}
