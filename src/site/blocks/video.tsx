import { useContext } from 'react';
import type { z } from 'zod';
import { choice, group } from '../../content/fields';
import { pictureFile } from '../../content/media';
import { posterHelp, videoAddress } from '../../content/video';
import { defineBlock } from '../block';
import { Heading, IsFirstBlockContext } from '../ui/heading';
import { Video } from '../ui/video';
import { headingFields, Section, sectionFields } from './section';

const schema = group('Video', {
  url: videoAddress,
  poster: pictureFile('Poster', posterHelp).optional(),
  ...headingFields,
  layout: choice('Layout', { beside: 'Beside the heading', below: 'Below the heading' }).optional(),
  ...sectionFields,
});

function VideoBlock({ url, poster, layout, ...props }: z.output<typeof schema>) {
  const isBelow = layout === 'below';
  return (
    <Section
      of={props}
      spacing={useContext(IsFirstBlockContext) ? 'opening' : 'usual'}
      className={`grid items-center gap-10 lg:gap-14 ${isBelow ? '' : 'lg:grid-cols-[2fr_3fr]'}`}
    >
      <Heading {...props} />
      <Video {...{ url, poster }} title={props.title} sizes={isBelow ? 'min(1216px, 100vw)' : undefined} untitled />
    </Section>
  );
}

export const video = defineBlock({
  type: 'video',
  label: 'Video',
  help: 'A video from YouTube or Vimeo. Nothing is loaded from there until the visitor presses Play.',
  schema,
  Component: VideoBlock,
  sample: { title: 'Say what the video shows', url: '' },
});
