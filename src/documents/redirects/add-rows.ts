import { type Sources, sameData, unreadIn } from '../../content/data';
import { describeFault, type Fault } from '../../content/fault';
import { type RedirectRow, redirectRows, redirectsFile } from '../../content/kinds/redirects';
import { type Published, readPublished } from '../../publishing/published';
import { checkEdits, publishEdits } from '../../publishing/publishing';
import { claimName } from '../../publishing/queries/names';
import type { Changes } from '../../render/snapshot';
import { versionOf } from '../../render/version';
import { type ContentDb, revisionsLock } from '../../store/content-schema';
import { recordEdit } from '../../team/queries/audit';
import { adminFaults } from '../admin-only';
import { authorIdOf, type Person, type Publisher } from '../editor';
import { amend, deleteDraft, findDraft, writeDraft } from '../queries/drafts';
import { listSchedules } from '../queries/schedules';
import { onlyMarketers } from '../writers';
import { leftOut, type Refusals, rowsOf, withRows } from './new-rows';

type Adder = Publisher & { person: Person; dryRun?: boolean };

/** The rows that can be published. The site is checked with them, and those that bring a fault are taken out. */
async function publishable(adder: Adder, published: Published, all: RedirectRow[]) {
  const { sources } = published;
  const faulty: Refusals = new Map();
  const firstNew = redirectRows(sources[redirectsFile]).length;
  const placeOf = ({ file, field }: Fault) => (file === redirectsFile ? Number(field?.[1] ?? -1) - firstNew : -1);

  async function faultsWith(rows: RedirectRow[]) {
    const edits = { [redirectsFile]: withRows(sources[redirectsFile], rows) };
    const forAdmin = adder.person.isAdmin ? [] : await adminFaults(adder, sources, edits);
    return forAdmin.length ? forAdmin : checkEdits(adder.installation, published, edits, adder.store);
  }

  /** A fault in another document does not name the row that causes it, so that is found by halving. */
  async function refuseCause(rows: RedirectRow[], fault: Fault) {
    let [good, bad] = [-1, rows.length];
    while (bad - good > 1) {
      const middle = (good + bad) >> 1;
      const found = (await faultsWith(rows.slice(0, middle))).find((each) => placeOf(each) < 0);
      if (found) [bad, fault] = [middle, found];
      else good = middle;
    }
    const refusal = leftOut(`${bad ? 'with it,' : 'nothing can be published while'} ${describeFault(fault)}`);
    for (const row of bad ? rows.slice(bad - 1, bad) : rows) faulty.set(row, refusal);
  }

  for (;;) {
    // Asked afresh, because a row that was taken out leaves its old address to a later one.
    const others = all.filter((row) => !faulty.has(row));
    const refusals = new Map([...faulty, ...rowsOf(sources).refusalsIn(sources[redirectsFile], others)]);
    const rows = others.filter((row) => !refusals.has(row));
    const faults = rows.length ? await faultsWith(rows) : [];
    if (!faults[0]) return { rows, refusals };
    const own = faults.filter((fault) => rows[placeOf(fault)]);
    for (const fault of own) faulty.set(rows[placeOf(fault)] as RedirectRow, leftOut(fault.message));
    if (own.length === 0) await refuseCause(rows, faults[0]);
  }
}

/** Gives the draft and the scheduled copy the rows too, so that publishing either does not take them away. */
async function addToUnpublished(trx: ContentDb, sources: Sources, rows: RedirectRow[]) {
  const [before, after] = [sources[redirectsFile], withRows(sources[redirectsFile], rows)];
  const draft = await findDraft(trx, redirectsFile);
  const scheduled = (await listSchedules(trx)).find(({ path }) => path === redirectsFile);
  for (const copy of [draft, scheduled]) {
    if (!copy || unreadIn(copy.data)) continue;
    const refusals = rowsOf(sources).refusalsIn(copy.data, rows);
    const missing = rows.filter((row) => !refusals.has(row));
    const { document, author } = copy;
    const data = withRows(copy.data, missing);
    const base = copy.base === versionOf(before) ? versionOf(after) : copy.base;
    if (copy !== draft) await amend(trx, 'schedules', document, { base, data });
    else if (sameData(data, after) && !scheduled) await deleteDraft(trx, document);
    // It is no tab's now, so a tab that has not seen the rows yet cannot save over them.
    else await writeDraft(trx, { document, author, data, base, tab: '' });
  }
}

/** Adds the good rows to the published redirects, and leaves the rest of any draft unpublished. */
export async function publishRows(adder: Adder, all: RedirectRow[]): Promise<Refusals> {
  const { store, installation, person } = adder;
  if (!person.mayPublish) throw onlyMarketers('change what is on the site');
  let [sources, rows, refusals]: [Sources, RedirectRow[], Refusals] = [{}, [], new Map()];
  async function edits(published: Published): Promise<Changes> {
    ({ sources } = published);
    ({ rows, refusals } = await publishable(adder, published, all));
    return rows.length ? { [redirectsFile]: withRows(sources[redirectsFile], rows) } : {};
  }
  if (adder.dryRun) await edits(await readPublished(store, installation.release));
  else
    await publishEdits(installation, store, authorIdOf(person), edits, async (trx) => {
      await addToUnpublished(trx, sources, rows);
      await recordEdit(store, trx, person, 'published', redirectsFile);
    });
  return refusals;
}

/** Adds rows to the draft. Where they lead is checked when that is published. */
export const draftRows = ({ store, installation, person, dryRun }: Adder, all: RedirectRow[]): Promise<Refusals> =>
  store.content.transaction().execute(async (trx) => {
    await store.lock(trx, [revisionsLock]);
    const { sources } = await readPublished({ content: trx }, installation.release);
    const [live, draft] = [sources[redirectsFile], await findDraft(trx, redirectsFile)];
    const { refusalsIn } = rowsOf(sources);
    // A row that is published is not put back into a draft that has dropped it.
    const refusals = new Map([...(draft ? refusalsIn(draft.data, all) : []), ...refusalsIn(live, all)]);
    const rows = all.filter((row) => !refusals.has(row));
    if (rows.length && !dryRun) {
      const { author = authorIdOf(person), base = versionOf(live), data = live } = draft ?? {};
      const document = await claimName(trx, redirectsFile);
      await writeDraft(trx, { document, author, base, data: withRows(data, rows), tab: '' });
    }
    return refusals;
  });
