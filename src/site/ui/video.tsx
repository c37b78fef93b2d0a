import { useContext } from 'react';
import { videoIn } from '../../content/video';
import { fill } from '../../lib/placeholders';
import { Kolam } from '../art/kolam';
import { useSite } from '../context';
import { PagePartsContext } from '../islands/page-parts';
import { Icon } from './icon';
import { Picture } from './picture';

interface VideoProps {
  title: string;
  url: string;
  poster?: string;
  sizes?: string;
  /** Set where a heading already gives the title. */
  untitled?: boolean;
}

/**
 * A poster that links to the video. The player waits in a template, where it fetches nothing, until `browser/main.ts`
 * puts it in the link's place.
 */
export function Video({ title, url, poster, sizes = '(min-width: 860px) 800px, 100vw', untitled }: VideoProps) {
  const { play, playsFrom } = useSite().words.blocks;
  const video = videoIn(url);
  // In the editor React builds the elements itself, and a frame in a template would load at once.
  const isOnSite = useContext(PagePartsContext);
  const frame = 'aspect-video w-full rounded-card border border-line bg-night';
  return (
    <figure>
      <a
        href={video?.page}
        aria-label={fill(play, { title })}
        data-play
        className={`group relative grid place-items-center overflow-clip ${frame}`}
      >
        {poster ? (
          <Picture src={poster} alt="" sizes={sizes} className="absolute size-full object-cover" />
        ) : (
          <Kolam
            seed={title}
            columns={11}
            rows={5}
            weight={0.4}
            className="absolute size-[76%] text-lilac opacity-60"
          />
        )}
        <span className="relative rounded-full border-2 border-white bg-brand p-3 text-white group-hover:bg-brand-deep sm:p-5">
          <Icon name="play" className="size-10 fill-current" />
        </span>
      </a>
      {video && isOnSite && (
        <template>
          {/* YouTube refuses to play for a page that does not name its site. */}
          <iframe
            src={video.player}
            title={title}
            allow="autoplay; encrypted-media; fullscreen; picture-in-picture"
            referrerPolicy="strict-origin"
            className={frame}
          />
        </template>
      )}
      <figcaption className="mt-3 text-sm text-muted">
        {!untitled && <b className="block font-semibold text-fg">{title}</b>}{' '}
        {video && <span data-unsearched>{fill(playsFrom, { service: video.service })}</span>}
      </figcaption>
    </figure>
  );
}
