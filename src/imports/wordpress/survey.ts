import { decodeAddress } from '../../content/addresses';
import type { Files } from '../importer';
import { wordsIn } from '../posts/html';
import { allNamed, type Entry, metaOf, metaValue, pathOf, readExport, textOf } from './read-export';

export interface Attachment {
  id: string;
  url: string;
  /** The address of the page that WordPress gives each file. */
  page: string;
  parent: string;
  order: number;
  alt: string;
  caption: string;
  isPrivate: boolean;
}

const statuses: Record<string, string> = {
  draft: 'It was a draft',
  pending: 'It was waiting for review',
  private: 'It was private',
  future: 'It was scheduled',
};

/** The fields and blocks by which common membership plugins keep a published post from the public. */
const membersField =
  /^_?(members_access_role|rcp_(access|subscription|user)_level|is_paid|wpmem_block|jetpack_newsletter_access)$/;
const membersBlock = /<!-- wp:(premium-content|jetpack\/paywall|pmpro|restrict-content|memberpress)/;

const membersShortcode =
  /\[\/[\w-]*(restrict|private|hid(e|den)|member|logged|login|subscriber|protect|password|passster|paywall|premium|locker|access|content_control|mepr|pmpro|s2if|rcp|swpm|wpmem)[\w-]*\]/i;

export function whyHidden(item: Entry): string | undefined {
  const status = textOf(item, 'wp:status');
  if (textOf(item, 'wp:post_password')) return 'It had a password';
  if (status !== 'publish') return statuses[status] ?? `Its status was "${status}"`;
  const restricts = ({ key = '', value = '' }) => membersField.test(key) && !/^(|0|all|none|everybody)$/i.test(value);
  if (metaOf(item).some(restricts) || membersBlock.test(textOf(item, 'content:encoded'))) return 'It was for members';
  if (membersShortcode.test(textOf(item, 'content:encoded'))) return 'A shortcode kept part of it for members';
}

export const isPost = (item: Entry) =>
  item.name === 'item' &&
  ['post', 'page'].includes(textOf(item, 'wp:post_type')) &&
  !['trash', 'auto-draft'].includes(textOf(item, 'wp:status'));

/** The same for every size of a picture, and for every way of writing its address. */
export const stemOf = (name: string) =>
  decodeAddress(name)
    .toLowerCase()
    .replace(/(-scaled|-rotated)?(-\d+x\d+)?\.\w+$/, '');

/** Page builders and plugins name a file in shortcodes, styles and JSON, so the whole text is searched. */
function mentionsIn(item: Entry): string[] {
  const fields = metaOf(item).flatMap(({ key, value }) => (/^_(edit_|wp_trash|wp_old)/.test(key) ? [] : value));
  const text = [textOf(item, 'content:encoded'), ...fields]
    .join(' ')
    .replace(/\\u([\da-f]{4})/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));
  const names = [...text.matchAll(/\/([^/\\\s"'<>()?]{1,200}\.\w{2,4})\b/g)].map(([, name = '']) => stemOf(name));
  return [...names, ...(text.match(/(?<=^|[\s"':,=[-])\d{1,10}(?=$|[\s"',;}\]])/g) ?? [])];
}

/** Reads what posts refer to, which may come anywhere in an export, and counts what will not be imported. */
export async function survey(files: Files) {
  const site = {
    home: '',
    hosts: new Set<string>(),
    authors: new Map<string, string>(),
    attachments: new Map<string, Attachment>(),
    /** The HTML of each synced pattern, which posts include by its id. */
    patterns: new Map<string, string>(),
    publicIds: new Set<string>(),
    /** The days of the public posts, each of which had archives. */
    days: new Set<string>(),
    others: new Map<string, number>(),
    comments: 0,
    /** The file names and the numbers in everything that was not public. A number may be the id of a file. */
    privateMentions: new Set<string>(),
    /** The name of each category and tag of a public post, by its taxonomy and slug. */
    terms: new Map<string, string>(),
    parentCategories: new Map<string, string>(),
  };
  const addHost = (address: string) => site.hosts.add(URL.parse(address)?.hostname ?? '');
  // A slice of a string keeps the whole in memory, and a copy does not.
  const kept = structuredClone;

  for await (const entry of readExport(files)) {
    const field = (name: string) => kept(textOf(entry, name));
    if (entry.name === 'link' || entry.name === 'wp:base_blog_url') {
      site.home = kept(entry.text.trim()) || site.home;
      addHost(site.home);
    }
    if (entry.name === 'wp:author')
      site.authors.set(field('wp:author_login'), wordsIn(field('wp:author_display_name')));
    if (entry.name === 'wp:category')
      site.parentCategories.set(field('wp:category_nicename'), field('wp:category_parent'));
    if (entry.name !== 'item') continue;

    const [id, type] = [field('wp:post_id'), field('wp:post_type')];
    site.comments += allNamed(entry, 'wp:comment').length;
    if (isPost(entry) ? whyHidden(entry) : !['attachment', 'nav_menu_item'].includes(type))
      for (const mention of mentionsIn(entry)) site.privateMentions.add(kept(mention));
    if (isPost(entry)) {
      if (whyHidden(entry)) continue;
      site.publicIds.add(id);
      for (const { attributes, text } of allNamed(entry, 'category'))
        site.terms.set(`${attributes.domain}/${attributes.nicename}`, wordsIn(kept(text)));
      if (type === 'post') site.days.add(field('wp:post_date').slice(0, 10));
    } else if (type === 'attachment') {
      const url = field('wp:attachment_url') || field('guid');
      addHost(url);
      site.attachments.set(id, {
        id,
        url,
        page: pathOf(field('link')),
        parent: field('wp:post_parent'),
        order: Number(field('wp:menu_order')),
        alt: wordsIn(kept(metaValue(entry, '_wp_attachment_image_alt'))),
        caption: field('excerpt:encoded'),
        isPrivate: field('wp:status') !== 'inherit' && Boolean(whyHidden(entry)),
      });
    } else if (type === 'wp_block' && !whyHidden(entry)) site.patterns.set(id, field('content:encoded'));
    else {
      const kind = ['post', 'page'].includes(type) ? `${type} in the trash` : type;
      site.others.set(kind, (site.others.get(kind) ?? 0) + 1);
    }
  }
  site.hosts.delete('');
  return { ...site, base: pathOf(site.home).replace(/\/?(\?.*)?$/, '') };
}

export type Survey = Awaited<ReturnType<typeof survey>>;
