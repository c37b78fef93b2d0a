import { redirectsFile } from '../../content/kinds/redirects';
import { sizeFault } from '../../content/size';
import { publishedNow } from '../../documents/editor';
import { findDraft } from '../../documents/queries/drafts';
import { Refusal } from '../../documents/screens/article-editor/paste/size';
import { slicesOf } from '../../lib/slices';
import { counted } from '../../lib/wording';
import { ImportRefused, type ImportRun, type ReportLine } from '../importer';
import { postsPerPublish } from '../limits';
import { addRedirects } from '../redirects/add';
import { questionOf, readAnswers, withAnswers } from './answers';
import { openLabels } from './labels';
import { type Library, openLibrary } from './library';
import { findPlaces } from './places';
import type { Note, OldSite, Post } from './post';
import { type Outcome, publishImported } from './publish';
import { savePost } from './save-post';
import { needsOf, toDosIn } from './to-do';
import { toDocument } from './to-document';

export interface PostOptions {
  /** Publishes the posts that were public and pass the checks. */
  publish?: boolean;
}

type Run = ImportRun<PostOptions>;

const leftAsItIs = {
  same: 'Imported before.',
  edited: 'Imported before and edited here since, so it is left as it is.',
  deleted: 'Imported before and deleted here since, so it stays deleted.',
};

/** Keeps the files that no post uses, and returns redirects for those that were public. */
async function storeUnused(run: Run, { library: files = [] }: OldSite, library: Library) {
  const unused = files.filter((file) => !library.isUsed(file));
  const rows = [];
  for (const [at, file] of unused.entries()) {
    run.progress('Adding other files', at, unused.length);
    const before = library.countAdded();
    const { address, refusal } = await library.store(file);
    if (!address) run.report({ outcome: 'left out', where: file.path, what: `It ${refusal}.` });
    else if (file.isPublic) rows.push(...file.addresses.map((from) => ({ from, to: address })));
    if (library.countAdded() > before)
      run.report({
        outcome: 'added',
        where: file.path,
        what: `No imported post shows it. It is in Media as ${address}${file.isPublic ? '' : ', and is not public'}.`,
      });
  }
  return rows;
}

/** Oldest first, as posts mostly link to older ones. Those that lost a link get a second turn once the rest are live. */
async function publishAll(run: Run, titles: Map<string, string>): Promise<string[]> {
  const outcomes = new Map<string, Outcome>();
  async function publish(label: string, files: string[]) {
    for (const [at, batch] of [...slicesOf(files, postsPerPublish)].entries()) {
      run.progress(label, at * postsPerPublish, files.length);
      for (const outcome of await publishImported(run, run.person, batch)) outcomes.set(outcome.file, outcome);
    }
  }
  await publish('Publishing', [...titles.keys()]);
  const unlinked = [...outcomes.values()].flatMap(({ file, isLive, unlinked }) =>
    isLive && unlinked.length ? file : [],
  );
  if (titles.size > postsPerPublish) await publish('Mending links', unlinked);

  for (const { file, faults, unlinked, isLive } of outcomes.values()) {
    const report = (outcome: ReportLine['outcome'], what: string) =>
      run.report({ outcome, where: `${titles.get(file)}`, what, file });
    for (const fault of faults) report('to do', `It stays a draft: ${fault}.`);
    if (isLive)
      for (const href of unlinked)
        report('to do', `${href} is not on the site, so it is published without that link. Its draft keeps the link.`);
  }
  return [...outcomes.values()].flatMap(({ file, isLive }) => (isLive ? file : []));
}

/** Imports an old site's posts and pages, one at a time, with their files, tags, authors and addresses. */
export async function importPosts(run: Run, site: OldSite): Promise<string[]> {
  const places = await findPlaces(run, site, (done) => run.progress('Reading', done));
  if (!places.byKey.size) throw new ImportRefused(`${run.source.name} holds no posts.`);
  const around = { site, places, library: await openLibrary(run), labels: await openLabels(run) };
  const { sources, stamps } = await publishedNow(run);
  const answers = await readAnswers(run.store.content);
  const count = { article: 0, page: 0, updated: 0, known: 0, refused: 0, waiting: 0 };
  const ready: { file: string; title: string; date: string; isNews: boolean }[] = [];

  async function importPost(
    post: Post,
    file: string,
    address: string,
    report: (outcome: ReportLine['outcome'], what: string) => void,
  ) {
    const notes = new Map(post.notes.map(({ outcome, what }): [string, Parameters<Note>[0]] => [what, outcome]));
    const place = places.byKey.get(post.key);
    if (!place) return;
    const adapted = await toDocument(around, post, place, (outcome, what) => notes.set(what, outcome));
    const tooLarge = sizeFault(file, adapted);
    if (tooLarge) throw new Refusal(tooLarge);
    const data = withAnswers(file, adapted, answers);
    for (const toDo of toDosIn(adapted).filter((each) => answers.has(questionOf(each))))
      notes.set(`${toDo.group} is settled as it was under Finish importing.`, 'changed');
    const toDos = needsOf(file, data);
    const state = await savePost(run, post, file, data);

    if (state === 'new' || state === 'updated') {
      count[state === 'new' ? post.kind : 'updated']++;
      count.waiting += Number(toDos.length > 0);
      const what = `${post.kind === 'page' ? 'A page' : 'An article'} at ${address}.`;
      report(
        state === 'new' ? 'added' : 'changed',
        state === 'new' ? what : 'It is brought up to date with this import.',
      );
      if (post.hidden) report('advice', `${post.hidden}, so it is not published unless you open it and do so.`);
      for (const [what, outcome] of notes) report(outcome, what);
      for (const what of new Set(toDos)) report('to do', what);
    } else {
      count.known++;
      report('already here', leftAsItIs[state]);
    }
    if (post.hidden && file in sources) report('advice', 'It is published here, but is not public on the old site.');
    if (state === 'edited' || state === 'deleted') return;
    around.labels.use(data);
    // One that is live and has no draft is finished.
    const draft = state === 'same' ? (await findDraft(run.store.content, file))?.data : data;
    const wasTakenOff = file in stamps && !(file in sources);
    if (post.kind === 'article' && !post.hidden && !wasTakenOff && draft && !toDos.length)
      ready.push({
        file,
        title: `${data.title}`,
        date: post.published ?? '',
        isNews: state !== 'same' || !(file in sources),
      });
  }

  const seen = new Set<string>();
  for await (const post of site.posts()) {
    run.progress('Importing posts', seen.size, places.byKey.size);
    const { file = '', address = '' } = places.byKey.get(post.key) ?? {};
    const where = post.title.slice(0, 200) || post.addresses[0] || post.key;
    if (seen.has(post.key)) run.report({ outcome: 'left out', where, what: 'It is in the import twice.' });
    else
      await importPost(post, file, address, (outcome, what) => run.report({ outcome, where, what, file })).catch(
        (error) => {
          if (!(error instanceof Refusal)) throw error;
          count.refused++;
          run.report({ outcome: 'left out', where, what: `The whole post: ${error.message}.` });
        },
      );
    seen.add(post.key);
  }

  const labels = await around.labels.save();
  const rows = [...(site.redirects ?? []), ...(await storeUnused(run, site, around.library))];
  const redirects = rows.length ? (await addRedirects(run, rows, run.options)).added : 0;
  if (redirects && !run.options.publish)
    run.report({
      outcome: 'to do',
      where: 'Redirects',
      what: 'Publish its draft, which has the old addresses of archives and other files.',
      file: redirectsFile,
    });
  const titles = new Map(ready.sort((a, b) => a.date.localeCompare(b.date)).map(({ file, title }) => [file, title]));
  const live = new Set(run.options.publish && !run.dryRun ? await publishAll(run, titles) : titles.keys());
  const published = ready.filter(({ file, isNews }) => isNews && live.has(file)).length;

  const some = (number: number, words: string) => (number ? [words] : []);
  return [
    counted(count.article, 'article'),
    ...some(count.page, counted(count.page, 'page draft')),
    ...some(around.library.countAdded(), counted(around.library.countAdded(), 'file')),
    ...some(labels.tags, counted(labels.tags, 'tag')),
    ...some(labels.authors, counted(labels.authors, 'author')),
    ...some(count.updated, `${count.updated} brought up to date`),
    ...some(count.known, `${count.known} already here`),
    ...some(count.refused, `${count.refused} left out`),
    ...some(count.waiting, `${count.waiting} waiting for a person`),
    ...(run.options.publish ? [`${published} published`] : []),
  ];
}
