import type { Context } from '../app/context';
import { allows, type Role, rightsOf } from '../desk/roles';
import { type Published, readPublished } from '../publishing/published';
import type { Installation } from '../publishing/publishing';
import type { Site } from '../publishing/site';
import { type ContentDb, revisionsLock } from '../store/content-schema';
import type { Store } from '../store/store';
import type { AuditActor } from '../team/queries/audit';
import { authorNamesIn } from '../team/queries/users';

/** The dependencies of the editor's server-side functions. */
export interface Editor {
  store: Store;
  site: Site;
  installation: Installation;
  timeZone: string;
}

/** The same, in a command, where no site is being served. */
export type Publisher = Omit<Editor, 'site'>;

export const editorOf = ({ store, site, settings }: Pick<Context, 'store' | 'site' | 'settings'>): Editor | undefined =>
  site.installation && { store, site, installation: site.installation, timeZone: settings.timeZone };

/** Thrown when the current state does not allow a request. The message is shown to the user. */
export class EditorConflict extends Error {}

export type Person = AuditActor & { isAdmin: boolean; mayPublish: boolean };

export const personOf = (who: AuditActor, roles: Role[]): Person => ({
  ...who,
  isAdmin: roles.includes('admin'),
  mayPublish: allows('publish', rightsOf(roles)),
});

/** Rows store an author's id and never a name, so that a colleague can be erased. */
export const authorIdOf = ({ id, via }: AuditActor) => id ?? via;

export const auditActorOf = (author: string): AuditActor =>
  author === 'token' ? { via: author } : { via: 'person', id: author };

export const authorNames = ({ store }: Editor) => authorNamesIn(store.db);

export const publishedNow = ({ store, installation }: Publisher, content = store.content) =>
  readPublished({ content }, installation.release);

/** Runs `work` in a transaction that holds the revisions lock, so that no other save or publish commits meanwhile. */
export const exclusively = <Result>(
  editor: Publisher,
  work: (trx: ContentDb, published: Published) => Promise<Result>,
) =>
  editor.store.content.transaction().execute(async (trx) => {
    await editor.store.lock(trx, [revisionsLock]);
    return work(trx, await publishedNow(editor, trx));
  });
