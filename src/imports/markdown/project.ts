import { posix } from 'node:path';
import { Refusal } from '../../content/articles/syntax';
import { type Files, ImportRefused } from '../importer';
import { astro, astroSettings } from './astro';
import { splitDatedName } from './dates';
import { parseFields, readText } from './front-matter';
import { hugo, hugoSettings } from './hugo';
import { jekyll, jekyllSettings } from './jekyll';
import { markdownFile, type Program, postsFolder } from './program';

/** `folder` holds a project's posts, and `signs` are what only that program's posts have. */
const programs = [
  { read: jekyll, settings: jekyllSettings, folder: /_(posts|drafts)\//, signs: /\{%|^layout: *["']?post["']?$/m },
  {
    read: astro,
    settings: astroSettings,
    folder: /src\/(content|pages)\//,
    signs: /^(pubDate\w*:|heroImage:|import \w+ from)/m,
  },
  { read: hugo, settings: hugoSettings, folder: /content\//, signs: /^\+\+\+|\{\{[<%]|^(lastmod|aliases):/m },
] as const;
const [ofJekyll, ofAstro, ofHugo] = programs;

const isTooling = (path: string) => /(^|\/)(\.[^/]*|node_modules|__MACOSX)(\/|$)/.test(path);

/** The folders before the shallowest match of `pattern`, in any of the paths. */
function topBefore(pattern: RegExp, paths: string[]): string | undefined {
  const whole = new RegExp(`^((?:[^/]+/)*?)(?:${pattern.source})`);
  const tops = paths.flatMap((path) => whole.exec(path)?.[1] ?? []).filter((top) => !/(^|\/)themes\//.test(top));
  return tops.sort((a, b) => a.split('/').length - b.split('/').length)[0];
}

/** Which program a folder of posts was written for. */
async function guessProgram(source: Files, posts: string[]) {
  if (posts.some((path) => path.endsWith('.mdx'))) return ofAstro;
  if (posts.some((path) => path.endsWith('_index.md'))) return ofHugo;
  const texts: string[] = [];
  for (const path of posts.slice(0, 30)) texts.push(await readText(source, path).catch(() => ''));
  const [likeliest] = programs
    .map((program) => ({ program, count: texts.filter((text) => program.signs.test(text)).length }))
    .sort((a, b) => b.count - a.count);
  if (likeliest?.count) return likeliest.program;
  return posts.every((path) => splitDatedName(posix.basename(path)).day || /readme/i.test(path)) ? ofJekyll : ofHugo;
}

/** Finds the program, the folder `top` that holds its files, and where that folder would be in a whole project. */
async function findLayout(source: Files, paths: string[]) {
  const posts = paths.filter((path) => markdownFile.test(path));
  const [configured] = programs
    .flatMap((program) => {
      const top = topBefore(program.settings, paths);
      // Many programs have a config.json, and a post may come with one.
      const isOther = program === ofHugo && !posts.some((path) => /^content\w*\//.test(path.slice(top?.length)));
      return top === undefined || isOther ? [] : { program, top, as: '', hasSettings: true };
    })
    .sort((a, b) => a.top.length - b.top.length);
  if (configured) return configured;

  const name =
    source.name
      .replace(/\.zip$/i, '')
      .split(/[\\/]/)
      .findLast(Boolean) ?? '';
  if (/^_(posts|drafts)$/.test(name) && !paths[0]?.startsWith(name))
    return { program: ofJekyll, top: '', as: `${name}/` };
  for (const program of programs) {
    const top = topBefore(program.folder, posts);
    if (top === undefined || (program === ofHugo && (await guessProgram(source, posts)) === ofAstro)) continue;
    // The folders above _posts are categories, so only one that holds everything is the project's own.
    const isWrapper = program !== ofJekyll || paths.every((path) => path.startsWith(top));
    return { program, top: isWrapper ? top : '', as: '' };
  }

  const program = await guessProgram(source, posts);
  if (program === ofJekyll) return { program, top: '', as: '_posts/' };
  const content = program === ofAstro ? 'src/content/' : 'content/';
  if (posts.some((path) => postsFolder.test(path.split('/')[0] ?? ''))) return { program, top: '', as: content };
  const isSection = postsFolder.test(name) || (name !== 'content' && paths.includes('_index.md'));
  return { program, top: '', as: `${content}${isSection ? name : program === ofAstro ? 'blog' : 'posts'}/` };
}

/** Opens a project, or its posts folder as if it stood in one. `files` maps paths in the project to those in `source`. */
export async function openProject(
  source: Files,
): Promise<{ program: Program; files: Map<string, string>; hasSettings: boolean; strays: string[] }> {
  const paths = [...source.sizes.keys()].filter((path) => !isTooling(path)).sort();
  const layout = await findLayout(source, paths);
  const inside = paths.filter((path) => path.startsWith(layout.top));
  const files = new Map(inside.map((path) => [layout.as + path.slice(layout.top.length), path]));
  const text = (path: string) => readText(source, files.get(path) ?? path);

  async function settings(path?: string) {
    try {
      return path ? parseFields(await text(path), posix.extname(path).slice(1)) : {};
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // The settings give the old addresses, and may hide posts.
      throw new ImportRefused(`${path} cannot be used: ${error.message}. Correct it, or import only the posts folder.`);
    }
  }

  return {
    program: await layout.program.read({ paths: [...files.keys()], text, settings }),
    files,
    hasSettings: 'hasSettings' in layout,
    strays: paths.filter((path) => !path.startsWith(layout.top)),
  };
}
