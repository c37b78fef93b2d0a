import { basename } from 'node:path/posix';
import { decodeAddress, splitAddress } from '../../content/addresses';
import { groupBy } from '../../lib/group-by';
import type { Files } from '../importer';
import type { OldFile } from '../posts/post';
import { pathOf } from './read-export';
import type { Survey } from './survey';

const comparable = (path: string) => path.slice(-500).normalize().toLowerCase();

/** WordPress keeps each picture in several sizes, as `team-300x200.jpg`, and a large one as `team-scaled.jpg` too. */
const withoutSize = (path: string) => path.replace(/(-scaled|-rotated)?(-\d+x\d+)?(?=\.\w+$)/, '');

/** Jetpack serves pictures from its own host, with the site's in the path. */
const plainPath = (address: string) =>
  splitAddress(pathOf(address.replace(/^(https?:)?\/\/i\d\.wp\.com\//, 'https://'))).path;

/** The part of an address below the uploads folder. */
const belowUploads = (path: string) => comparable(decodeAddress(path)).replace(/^.*\/(uploads|files)\/|^\//, '');

/** Finds the files that addresses stand for, in the uploads folder or in any folder above it. */
export function openUploads(site: Survey, files?: Files) {
  const paths = [...(files?.sizes.keys() ?? [])];
  const byName = groupBy(paths, (path) => withoutSize(comparable(basename(path))));
  const attachments = [...site.attachments.values()];
  const byOwnName = groupBy(attachments, ({ url }) => belowUploads(plainPath(url)));
  const byOriginal = groupBy(attachments, ({ url }) => withoutSize(belowUploads(plainPath(url))));
  const bySized = (below: string) => byOwnName.get(below.replace(/-\d+x\d+(?=\.\w+$)/, ''));
  const used = new Set<string>();

  const sizesOf = (below: string) => byName.get(withoutSize(basename(below))) ?? [];
  const isAt = (path: string, below: string) => `/${comparable(path)}`.endsWith(`/${below}`);
  const find = (below: string) =>
    sizesOf(below)
      .filter((path) => isAt(path, below))
      .sort((a, b) => a.length - b.length)[0];
  const attachmentAt = (below: string) =>
    (byOwnName.get(below) ?? bySized(below) ?? byOriginal.get(withoutSize(below)))?.[0];

  const byPage = new Map(attachments.map((attachment) => [attachment.page, attachment]));

  function fileAt(address: string): OldFile | undefined {
    const host = URL.parse(address, site.home || 'https://old.invalid')?.hostname ?? '';
    const isOwn = site.hosts.has(host) || site.hosts.has(host.replace(/^www\./, '')) || site.hosts.has(`www.${host}`);
    // A CDN, or a name that the site had earlier, serves the same folder.
    if (!isOwn && !/\/wp-content\/uploads\/|\/\/i\d\.wp\.com\//.test(address)) return;
    const written = plainPath(byPage.get(pathOf(address))?.url ?? address);
    const attachment = attachmentAt(belowUploads(written));
    const own = attachment ? plainPath(attachment.url) : withoutSize(written);
    const path = find(belowUploads(own)) ?? find(belowUploads(written));
    if (!path) return;

    const folder = own.replace(/[^/]*$/, '');
    const sizes = sizesOf(belowUploads(own)).filter((other) => {
      const below = belowUploads(folder + basename(other));
      return isAt(other, below) && attachmentAt(below) === attachment;
    });
    for (const each of [path, ...sizes]) used.add(each);
    const pages = attachment ? [attachment.page, `${site.base}/?attachment_id=${attachment.id}`] : [];
    const addresses = [own, written, ...sizes.map((size) => folder + encodeURIComponent(basename(size))), ...pages];
    return { path, addresses: [...new Set(addresses)].filter((each) => each !== '/'), alt: attachment?.alt };
  }

  return { fileAt, countUnused: () => paths.length - used.size };
}
