import { posix } from 'node:path';
import { dateTokens, splitDatedName } from './dates';
import { at, type Fields, fieldsOf, isYes, listOf, splitFile, textOf } from './front-matter';
import {
  describesPosts,
  fillPermalink,
  hiddenByName,
  idOf,
  kindIn,
  type Place,
  type Program,
  type Project,
  withoutExtension,
} from './program';

export const hugoSettings = /(?:config\/_default\/)?(?:hugo|config)\.(?:toml|ya?ml|json)$/;

/** Settings may be in one file, or in a file for each group of them. */
async function readSettings({ paths, settings }: Project): Promise<Fields> {
  const all: Fields = {};
  for (const path of paths.filter((path) => /^(config\/(_default|production)\/[\w]+|hugo|config)\.\w+$/.test(path))) {
    const [name = '', format = ''] = posix.basename(path).split('.');
    if (!/^(toml|ya?ml|json)$/.test(format)) continue;
    const fields = await settings(path);
    Object.assign(all, name === 'hugo' || name === 'config' ? fields : { [name]: fields });
  }
  return all;
}

const urlize = (text: string) => text.replace(/\s+/g, '-').replace(/[^\p{L}\p{M}\p{N}._/+~@-]/gu, '');

/** A cascade that is aimed at some pages may be aimed at this one, so it counts only if it would hide the page. */
const cascadeOf = (fields: Fields): Fields[] =>
  listOf(at(fields, 'cascade')).map((rule) =>
    at(rule, 'target') ? { draft: at(rule, 'draft'), build: at(rule, 'build') } : fieldsOf(rule),
  );

export async function hugo(project: Project): Promise<Program> {
  const settings = await readSettings(project);
  const setting = (...names: string[]) => textOf(at(settings, ...names));
  const mainLanguage = setting('defaultContentLanguage') || 'en';
  const languages = Object.keys(fieldsOf(at(settings, 'languages')));
  const folders = [
    ...languages.map((language) => ({ language, folder: setting('languages', language, 'contentDir') })),
    { language: mainLanguage, folder: setting('contentDir') || 'content' },
  ].flatMap(({ language, folder }) => (folder ? { language, folder: posix.join(folder, '/') } : []));
  const ignored = listOf(at(settings, 'ignoreFiles')).flatMap((pattern) => {
    try {
      return new RegExp(textOf(pattern));
    } catch {
      return [];
    }
  });

  const sections = new Map<string, Fields>();
  const bundles = new Set<string>();
  for (const path of project.paths) {
    if (!folders.some(({ folder }) => path.startsWith(folder))) continue;
    if (/\/index(\.[\w-]+)?\.(md|markdown|html)$/.test(path)) bundles.add(posix.dirname(path));
    if (!/\/_index(\.[\w-]+)?\.(md|markdown|html)$/.test(path)) continue;
    // A section that cannot be read may be one that hides its pages.
    const fields = await project
      .text(path)
      .then(splitFile)
      .then(
        ({ fields }) => fields,
        () => ({ draft: true }),
      );
    sections.set(posix.dirname(path), { ...sections.get(posix.dirname(path)), ...fields });
  }
  for (const { folder } of folders) bundles.delete(folder.slice(0, -1));

  function placeOf(path: string): Place | string | undefined {
    const content = folders.find(({ folder }) => path.startsWith(folder));
    if (!content) return /^(archetypes|layouts|public|resources|themes|_vendor)\//.test(path) ? undefined : outside;
    const parts = withoutExtension(path.slice(content.folder.length)).split('/');
    const [, stem = '', suffix] = /^(.*?)(?:\.([a-z]{2}(?:-[a-z]+)?))?$/i.exec(parts.at(-1) ?? '') ?? [];
    const isTranslated = suffix && (languages.includes(suffix) || /^_?index$/.test(stem));
    const language = isTranslated ? suffix : content.language;
    if (isTranslated) parts[parts.length - 1] = stem;
    if (parts.at(-1) === '_index') return;

    const above = path.split('/').map((_, depth, all) => all.slice(0, depth).join('/'));
    const isBundle = parts.at(-1) === 'index' && parts.length > 1;
    if (above.slice(0, isBundle ? -1 : undefined).some((folder) => bundles.has(folder)))
      return 'It is a file of the post in its folder, and had no address of its own.';
    if (isBundle) parts.pop();
    const [name = '', within] = [parts.at(-1), parts.slice(0, -1)];
    const section = within[0] ?? '';
    const inherited = above.map((folder) => sections.get(folder) ?? {});
    const isMain = language === mainLanguage;

    function addresses({ fields, title, date }: Parameters<Place['addresses']>[0]) {
      const url = textOf(at(fields, 'url'));
      const namesGiveSlugs = listOf(at(settings, 'frontmatter', 'date')).includes(':filename');
      const slug = textOf(at(fields, 'slug')) || (namesGiveSlugs ? splitDatedName(name).rest : '');
      const tokens = {
        ...dateTokens(date),
        ...{ section, sections: within.join('/'), title: title.replaceAll('/', '-'), slug: slug || title },
        ...{ filename: name, contentbasename: name, slugorfilename: slug || name, slugorcontentbasename: slug || name },
      };
      const rule = setting('permalinks', 'page', section || '/') || setting('permalinks', section || '/');
      const usual = `/${[...within, slug || name].join('/')}`;
      const made = urlize((rule && fillPermalink(rule, tokens)) || usual).replace(/\/?$/, '');
      const prefix = isMain && !isYes(setting('defaultContentLanguageInSubdir')) ? '' : `/${language}`;
      const cased = isYes(setting('disablePathToLower')) ? made : made.toLowerCase();
      const own = url && fillPermalink(url, tokens)?.replace(/\/[^./]+$/, '$&/');
      return [own || `${prefix}${cased}${isYes(setting('uglyURLs')) ? '.html' : '/'}`];
    }

    return (
      describesPosts(section) || {
        id: idOf(parts) + (isMain ? '' : `.${language}`),
        name,
        kind: kindIn(section) ?? (section || !hasSections ? undefined : 'page'),
        hidden: ignored.some((pattern) => pattern.test(`/${path}`) || pattern.test(path))
          ? 'The site’s settings told Hugo to ignore it'
          : inherited.some((fields) => isYes(at(fields, 'draft')))
            ? 'Its section was a draft'
            : hiddenByName(parts),
        defaults: Object.assign(
          { author: at(settings, 'params', 'author') ?? at(settings, 'author') },
          ...[settings, ...inherited].flatMap(cascadeOf),
        ),
        addresses,
      }
    );
  }

  const outside = 'It is outside the folder that Hugo reads.';
  const hasSections = project.paths.some((path) =>
    /^content\/.+\/(?!index\.)[^/]+\.md$|^content\/.+\/.+\/index\./.test(path),
  );
  const statics = listOf(at(settings, 'staticDir')).map((folder) => posix.join(textOf(folder), '/'));
  return {
    name: 'Hugo',
    home: setting('baseURL'),
    zone: setting('timeZone'),
    served: [...statics, 'static/', 'assets/', ...folders.map(({ folder }) => folder)],
    placeOf,
  };
}
