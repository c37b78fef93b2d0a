import { z } from 'zod';

export const playerHosts = { YouTube: 'https://www.youtube-nocookie.com', Vimeo: 'https://player.vimeo.com' };

export interface VideoSource {
  service: keyof typeof playerHosts;
  /** The video's page on that service. */
  page: string;
  /** The address of a player that starts at once. */
  player: string;
}

const withQuery = (address: string, query: Record<string, string | number | null | undefined>) => {
  const given = Object.entries(query).flatMap(([name, value]) => (value ? [[name, `${value}`]] : []));
  return given.length ? `${address}?${new URLSearchParams(given)}` : address;
};

/** Reads a starting time such as `90`, `90s`, `1m30s` or `1:30`. */
function startOf({ searchParams, hash }: URL): number {
  const time = searchParams.get('t') ?? searchParams.get('start') ?? new URLSearchParams(hash.slice(1)).get('t') ?? '';
  if (/^[\d:]{1,9}$/.test(time)) return time.split(':').reduce((sum, part) => sum * 60 + Number(part), 0);
  const [, hours = 0, minutes = 0, seconds = 0] = /^(?:(\d+)h)?(?:(\d+)m)?(?:(\d+)s?)?/.exec(time) ?? [];
  return Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds);
}

function youTube(url: URL): VideoSource | undefined {
  const inPath = url.hostname.endsWith('youtu.be') ? /^\/([^/]+)/ : /^\/(?:embed|shorts|live|v|e|video|watch)\/([^/]+)/;
  const given = url.searchParams.get('v') ?? inPath.exec(url.pathname)?.[1] ?? '';
  const id = given === 'videoseries' || given === 'live_stream' ? undefined : /^[\w-]{11}(?![\w-])/.exec(given)?.[0];
  if (!id) return;
  const start = startOf(url);
  return {
    service: 'YouTube',
    page: withQuery('https://www.youtube.com/watch', { v: id, t: start }),
    player: withQuery(`${playerHosts.YouTube}/embed/${id}`, { autoplay: 1, rel: '0', start }),
  };
}

function vimeo(url: URL): VideoSource | undefined {
  const inPath = /^(?:\/channels\/[^/]+|.*\/(?:videos?|review))?\/(\d+)(?:\/([\da-f]{8,})\b)?/;
  const [, id, keyInPath] = inPath.exec(url.pathname) ?? [];
  if (!id) return;
  // An unlisted video plays only with its key.
  const key = /^[\da-f]+$/.exec(url.searchParams.get('h') ?? '')?.[0] ?? keyInPath;
  const start = startOf(url);
  const time = start ? `#t=${start}s` : '';
  return {
    service: 'Vimeo',
    page: `https://vimeo.com/${id}${key ? `/${key}` : ''}${time}`,
    player: withQuery(`${playerHosts.Vimeo}/video/${id}`, { h: key, autoplay: 1, dnt: 1 }) + time,
  };
}

const address = /(?<![\w.@-])(?:[\w-]{1,20}\.)?(?:youtube(?:-nocookie)?\.com|youtu\.be|vimeo\.com)\/[^\s"'<>()[\]]*/i;

/**
 * Finds the video in whatever was copied: an address, a share message, embed code, or a link that a mail program or a
 * search engine has wrapped in its own. Only the id, key and time are kept, so nothing else reaches a page.
 */
export function videoIn(copied: string): VideoSource | undefined {
  const wrapped = [...(URL.parse(copied.trim())?.searchParams.values() ?? [])].find((value) => address.test(value));
  const [found] = address.exec((wrapped ?? copied).replaceAll('&amp;', '&')) ?? [];
  const url = found && URL.parse(`https://${found}`);
  return url ? (url.hostname.endsWith('vimeo.com') ? vimeo : youTube)(url) : undefined;
}

export const videoAddress = z
  .string({ error: ({ input }) => (input == null ? 'is missing' : 'must be text') })
  .trim()
  .max(2000, { error: 'is longer than 2000 characters', abort: true })
  .refine(
    videoIn,
    'must be the address of one video on YouTube or Vimeo. Press Share under the video, and copy its link',
  )
  .meta({
    title: 'Address of the video',
    description: 'From YouTube or Vimeo: a link, or the embed code.',
    control: 'video',
  });

export const posterHelp = 'Shown until the visitor presses Play, cut to 16 by 9. Without one, a kolam is drawn.';
