import { moveMailings } from '../audience/mailings';
import { type Data, listIn, sameData } from '../content/data';
import { nameOf } from '../content/document-name';
import { onlyRespells, readRow } from '../content/kinds/redirects';
import type { OldAddress } from '../content/old-addresses';
import { kindOf } from '../content/read-content';
import { addressByName } from '../publishing/addresses';
import { claimName } from '../publishing/queries/names';
import { versionOf } from '../render/version';
import { changedMeanwhile, dropDraft } from './drafts';
import { authorIdOf, EditorConflict, type Person } from './editor';
import { requireNoOtherEditor } from './locks';
import { type Rewrite, withNewNames } from './moves';
import type { Plan } from './plan';
import { findDraft, setAside, writeDraft } from './queries/drafts';
import { listSchedules, unschedule } from './queries/schedules';
import type { Workspace } from './workspace';
import { mayRename, onlyMarketers } from './writers';

interface Removal {
  file: string;
  /** Unpublishes the document and keeps it as a draft, instead of deleting it. */
  keep: boolean;
  /** The address to redirect visitors to. Links to the document are rewritten to it too. */
  redirectTo?: string;
}

/** A deleted document's old addresses become redirects to its address, so that they follow it if it is restored. */
const oldAddressMoves = (data: Data, address: string) =>
  (listIn(data, 'oldAddresses') as OldAddress[]).flatMap(({ from, to }) => {
    const reading = readRow({ from, to: address }, {});
    if (to || 'fault' in reading || onlyRespells(reading.redirect)) return [];
    return { from: reading.redirect.query.length ? from : reading.redirect.path, to: address };
  });

/** Plans a removal. Without a redirect, each remaining link to the document is reported as a fault. */
export function removing({ live, describe }: Workspace, person: Person, { file, keep, redirectTo }: Removal): Plan {
  const data = live[file];
  if (!data) throw new EditorConflict('It is not on the site.');
  if (!file.includes('/')) throw new EditorConflict('The site cannot do without this document.');
  const from = describe(file, data).path;
  return {
    action: keep ? 'unpublished' : 'deleted',
    files: [file],
    edits: () => ({ [file]: null }),
    moves: from && redirectTo ? [{ from, to: redirectTo }, ...(keep ? [] : oldAddressMoves(data, from))] : [],
    // Further reading is part of an article's text, so taking an article out of that is left to the writer.
    rewrite: (_, other) =>
      kindOf(file) === 'articles' && listIn(other, 'related').includes(nameOf(file))
        ? { ...other, related: listIn(other, 'related').filter((slug) => slug !== nameOf(file)) }
        : other,
    async settle(trx) {
      const copy = { document: await claimName(trx, file), data, author: authorIdOf(person) };
      const hasDraft = Boolean(await findDraft(trx, file));
      await requireNoOtherEditor(trx, copy.document, person);
      await unschedule(trx, copy.document);
      if (!keep) await (hasDraft ? dropDraft(trx, person, file) : setAside(trx, copy));
      else if (!hasDraft) await writeDraft(trx, { ...copy, base: versionOf(), tab: '' });
    },
  };
}

/** Plans to change an article's or a job's slug, and so its address. It keeps its id, and its mailings follow it. */
export function renaming(workspace: Workspace, person: Person, served: Set<string>, from: string, name: string) {
  const { live, sources, published } = workspace;
  const kind = kindOf(from) ?? '';
  const address = addressByName[kind];
  if (!address || kind === 'forms' || !(from in sources))
    throw new EditorConflict('Its address cannot be changed here.');
  if (!mayRename(person, published, from)) throw onlyMarketers('change the address of what has been published');
  const to = from.replace(/[^/]*(?=\.\w+$)/, name);
  const taken = () => new EditorConflict(`${address(name)} is taken. Choose another.`);
  if (to in sources) throw taken();
  const move = { from: address(nameOf(from)), to: address(name) };
  const rewrite: Rewrite = (file, data) => withNewNames({ renamed: { [from]: to }, sources: live }, file, data);
  return {
    action: 'address-changed',
    files: [from, to],
    rename: { from, to },
    edits({ sources }) {
      if (to in sources) throw taken();
      if (from in sources !== from in live) throw changedMeanwhile();
      return from in sources ? { [from]: null, [to]: sources[from] ?? null } : {};
    },
    moves: from in live && served.has(move.from) ? [move] : [],
    rewrite,
    async settle(trx) {
      if (person.mayPublish) return;
      // The name has been changed by now, and a refusal undoes that.
      for (const { path, data } of await listSchedules(trx))
        if (path === to || !sameData(data, rewrite(path, data))) throw onlyMarketers('change what is scheduled');
    },
    follow: kind === 'articles' ? (db, store) => moveMailings(store, db, nameOf(from), name) : undefined,
  } satisfies Plan;
}
