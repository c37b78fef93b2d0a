import { useContext } from 'react';
import type { z } from 'zod';
import { choice, group } from '../../content/fields';
import { defineBlock } from '../block';
import { emptyPicture, FramedPicture, framedPictureFields } from '../ui/framed-picture';
import { IsFirstBlockContext, WideHeading } from '../ui/heading';
import { headingFields, Section, sectionFields } from './section';

const schema = group('Picture', {
  ...framedPictureFields,
  ...headingFields,
  title: headingFields.title.optional(),
  layout: choice('Width', { wide: 'The whole page', narrow: 'As wide as text' }).optional(),
  ...sectionFields,
});

function PictureBlock({ title, layout, ...props }: z.output<typeof schema>) {
  const isFirstBlock = useContext(IsFirstBlockContext);
  const maxWidth = layout === 'narrow' ? 768 : 1216;
  return (
    <Section of={props} spacing={isFirstBlock ? 'opening' : title ? 'usual' : 'slim'}>
      <div className={`grid gap-10 lg:gap-14 ${layout === 'narrow' ? 'mx-auto max-w-3xl' : ''}`}>
        {title && <WideHeading {...props} title={title} />}
        <FramedPicture {...props} sizes={`(min-width: ${maxWidth}px) ${maxWidth}px, 100vw`} />
      </div>
    </Section>
  );
}

export const pictureBlock = defineBlock({
  type: 'picture',
  label: 'Picture',
  help: 'A product screenshot or a photo from the media library, with or without a heading.',
  schema: schema.refine(({ title, eyebrow, text, actions, link }) => title || !(eyebrow || text || actions || link), {
    path: ['title'],
    error: 'is missing. The text and buttons go with a heading',
  }),
  Component: PictureBlock,
  sample: { title: 'Say what the picture shows', image: emptyPicture },
});
