import { posix } from 'node:path';
import { Refusal } from '../../content/articles/syntax';
import { ImportRefused, type ImportRun } from '../importer';
import type { OldSite, Post } from '../posts/post';
import { readBody } from './body';
import { at, readText, splitFile, textOf } from './front-matter';
import { asAddress, decoded, type Entry, fileFinder, postFinder } from './lookup';
import { readFields, textIn } from './post-fields';
import { markdownFile, type Place, withoutExtension } from './program';
import { openProject } from './project';

const otherFormat = /\.(adoc|asciidoc|org|rst|textile|rmd|ipynb)$/i;

/** The notes that come with any project. Among posts, only a name in capitals is taken for one. */
const isProjectNote = (path: string) =>
  /(^|\/)readme[^/]*$/i.test(path) ||
  /(^|\/)(LICEN[CS]E|CHANGELOG|CONTRIBUTING|CODE_OF_CONDUCT|SECURITY)\.\w+$/.test(path);

/** Reads the project's layout and every post's fields. The texts are read later, one at a time. */
export async function readMarkdownSite(
  { source, report, progress }: Pick<ImportRun<unknown>, 'source' | 'report' | 'progress'>,
  now = Date.now(),
): Promise<OldSite> {
  const { program, files, hasSettings, strays } = await openProject(source);
  const [, host, folder = ''] = /^(?:(?:https?:)?\/\/([^/]*))?(.*)/i.exec(program.home) ?? [];
  const domain = host?.toLowerCase().replace(/^www\./, '');
  const hosts = domain ? [domain, `www.${domain}`] : [];
  const base = folder.startsWith('/') ? folder.replace(/\/+$/, '') : '';

  const reported = new Set<string>();
  function leaveOut(where: string, what: string) {
    if (!reported.has(where)) report({ outcome: 'left out', where, what });
    reported.add(where);
  }

  /** Runs a step on a file's fields and text. A file that is refused is reported, and the rest go on. */
  async function withFile<Result>(path: string, step: (file: ReturnType<typeof splitFile>) => Result) {
    const where = files.get(path) ?? path;
    let above = 0;
    try {
      const file = splitFile(await readText(source, where));
      above = file.above;
      return step(file);
    } catch (error) {
      if (error instanceof ImportRefused) throw error;
      const line = error instanceof Refusal && error.line ? ` (line ${above + error.line})` : '';
      leaveOut(where, `This file was not imported: ${(error as Error).message}${line}.`);
    }
  }

  function describe(path: string, place: Place, { fields: own, body }: ReturnType<typeof splitFile>) {
    if (!own && !body.trim()) throw new Refusal('it is empty');
    if (!own && (place.kind !== 'article' || path.endsWith('.html')))
      throw new Refusal('it has no front matter, and does not look like a post');
    const { post, fields, aliases, undatedName } = readFields(own ?? {}, place, program, now);
    const [heading = '', words = ''] = (!post.title && /^\s*# +(.+)/.exec(body)) || [];
    const title =
      post.title || textIn(words) || undatedName.replace(/[-_]+/g, ' ').replace(/^./, (first) => first.toUpperCase());
    const paths = place.addresses({ fields, title, date: post.published });
    if (!own && !post.published) post.hidden ??= 'It had no front matter and no date, and may be only a note';
    if (!paths.length && !post.hidden)
      post.notes.push({ outcome: 'advice', what: 'Its old address could not be worked out. Add a redirect for it.' });
    const from = program.name === 'Hugo' ? posix.dirname(paths[0] ?? '/') : '/';
    const others = aliases.map((alias) =>
      posix.join(/^(https?:)?\//.test(alias) ? '/' : from, alias.replace(/^https?:\/\/[^/]*/, '')),
    );
    const addresses = [...new Set([...paths, ...others].map((address) => base + decoded(address)))];
    const kind = place.kind ?? (post.published ? 'article' : 'page');
    const last = paths[0]
      ?.replace(/(\/index)?\.html?$|\/$/, '')
      .split('/')
      .at(-1);
    const pictureFolder = textOf(at(fields, 'media_subpath') ?? at(fields, 'img_path'));
    const known = { ...post, kind, title, slug: decoded(last || undatedName), addresses: addresses.map(asAddress) };
    return {
      entry: { path, addresses, pictureFolder },
      post: known,
      fields,
      body: body.replace(heading, heading.replace(/.+/g, '')),
    };
  }

  const entries = new Map<string, Entry & { place: Place }>();
  const texts = [...files].filter(
    ([path]) => !isProjectNote(path) && (markdownFile.test(path) || otherFormat.test(path) || path.endsWith('.html')),
  );
  for (const [done, [path, where]] of texts.entries()) {
    progress('Finding the posts', done, texts.length);
    const place = program.placeOf(path);
    if (typeof place !== 'object') {
      if (place && markdownFile.test(path)) leaveOut(where, place);
    } else if (otherFormat.test(path)) leaveOut(where, 'Only Markdown and HTML can be imported.');
    else {
      const found = await withFile(path, (file) => describe(path, place, file).entry);
      const key = `markdown:${place.id}`;
      if (found) entries.set(entries.has(key) ? `markdown:${path}` : key, { ...found, place });
    }
  }
  for (const path of strays)
    if (markdownFile.test(path) && !isProjectNote(path)) leaveOut(path, `It is outside the ${program.name} project.`);

  const all = [...entries.values()];
  if (!all.length && !reported.size)
    throw new ImportRefused(
      `${source.name} has no Markdown posts. Give a Hugo, Jekyll or Astro project, or its folder of posts.`,
    );
  const example =
    all.find(({ place, addresses }) => place.kind === 'article' && !place.hidden && addresses[0]) ??
    all.find(({ addresses }) => addresses[0]);
  if (example) {
    const how = hasSettings
      ? 'from its settings'
      : 'by its defaults, because the project’s settings were not among the files';
    const what = `Read as ${program.name}. Old addresses were worked out ${how}. Check that ${files.get(example.path)} was at ${example.addresses[0]}`;
    report({ outcome: 'advice', where: source.name, what });
  }

  const findPost = postFinder(all);
  const findFile = fileFinder(files, all, program, { hosts, base });
  const addresses = new Set(all.flatMap((entry) => entry.addresses));

  /** A link to a post's file becomes one to its old address, which is mended like any other. */
  const mendLink = (href: string, from: Entry) => {
    const [, written = '', rest] = /^([^?#]*)(.*)/s.exec(href) ?? [];
    const name = decoded(written);
    const isFile = markdownFile.test(name);
    const worked = addresses.has(posix.join(from.addresses[0] ?? '/', name));
    if (!name || /^([a-z]+:|\/\/)/i.test(name) || (!isFile && (worked || name.startsWith('/')))) return href;
    const address = findPost(name, from, isFile)?.addresses[0];
    return address ? asAddress(address) + rest : href;
  };

  async function* posts(): AsyncIterable<Post> {
    for (const [key, { path, place }] of entries) {
      const post = await withFile(path, (file): Post => {
        const { entry, post, fields, body } = describe(path, place, file);
        const addressOf = (name: string) => findPost(name, entry, true)?.addresses[0];
        const format = posix.extname(path).slice(1).toLowerCase();
        const { html, notes } = readBody(body, format, {
          fields,
          base,
          addressOf,
          isJekyll: program.name === 'Jekyll',
        });
        const [address] = post.addresses;
        return {
          ...post,
          key,
          path: post.kind === 'page' && address ? withoutExtension(address.slice(base.length)) : undefined,
          linkedAs: base ? post.addresses.map((own) => own.slice(base.length)) : undefined,
          html: html.replace(/(<a\s[^<>]{0,500}?href=")([^"]*)/g, (_, start, href) => start + mendLink(href, entry)),
          notes: [...post.notes, ...notes],
        };
      });
      if (post) yield post;
    }
  }

  function fileAt(address: string, { key }: Post) {
    const entry = entries.get(key);
    return entry && findFile(address, entry);
  }

  return { hosts, posts, fileAt };
}
