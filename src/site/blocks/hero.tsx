import type { z } from 'zod';
import { choice, flag, group, line, list } from '../../content/fields';
import { actions, introFields, linkAction } from '../../content/parts';
import { defineBlock } from '../block';
import { drawings } from '../drawings';
import { Actions, Anchor, ArrowLink } from '../ui/actions';
import { Chip } from '../ui/chip';
import { Title } from '../ui/heading';
import { Icon } from '../ui/icon';
import { ParallaxTexture } from '../ui/parallax-texture';
import { RichText } from '../ui/rich-text';
import { Stats } from '../ui/stats';
import { TypedPhrases } from '../ui/typed-phrases';
import { Section, sectionFields } from './section';
import { claims, picture, pictureSize } from './shared-fields';

const schema = group('Hero', {
  ...introFields,
  tagline: line('Tagline').optional(),
  typed: group('Typed phrases', {
    lead: line('Word before them'),
    phrases: list('Phrases', line('Phrase', { max: 40 }), { max: 6 }),
  }).optional(),
  badges: list('Badges', line('Badge', { max: 40 }), { max: 5 }).optional(),
  actions: actions.optional(),
  links: list('Links', linkAction, { max: 3 }).optional(),
  picture: picture.optional(),
  claims: claims.optional(),
  contents: group('Links down the page', {
    label: line('Name for screen readers'),
    links: list('Links', linkAction, { max: 5 }),
  }).optional(),
  layout: choice('Layout', {
    'picture-right': 'Picture on the right',
    'picture-left': 'Picture on the left',
    'picture-below': 'Picture below',
    wide: 'Text beside the heading, picture below',
  }).optional(),
  pictureSize,
  ...sectionFields,
  parallax: flag('The pattern moves as the page scrolls'),
});
type Props = z.output<typeof schema>;

const sizes = {
  small: {
    right: 'gap-x-14 lg:grid-cols-[1.4fr_1fr]',
    left: 'gap-x-14 lg:grid-cols-[1fr_1.4fr]',
    title: 'lg:text-[clamp(2.75rem,4vw,3.625rem)]',
  },
  medium: { right: 'gap-x-16 lg:grid-cols-2', left: 'gap-x-16 lg:grid-cols-2', title: '' },
  large: {
    right: 'gap-x-14 lg:grid-cols-[1fr_1.12fr]',
    left: 'gap-x-14 lg:grid-cols-[1.12fr_1fr]',
    title: 'lg:text-[clamp(3rem,4.5vw,4.125rem)]',
  },
};

/** The title breaks onto a new line after each colon. */
function Headline({ eyebrow, title, className = '' }: Pick<Props, 'eyebrow' | 'title'> & { className?: string }) {
  return (
    <div>
      {eyebrow && <p className="eyebrow mb-4">{eyebrow}</p>}
      <Title className={`text-h1 ${className}`}>
        {title.split(/(?<=: )/).map((part) => (
          <span key={part} className="block">
            {part}
          </span>
        ))}
      </Title>
    </div>
  );
}

function HeroBody({ tagline, typed, text, badges, actions, links, layout }: Props) {
  return (
    <div>
      {tagline && <p className="mt-5 text-h3 font-medium tracking-tight text-accent">{tagline}</p>}
      {typed && <TypedPhrases {...typed} />}
      <RichText
        text={text}
        className={`text-lead text-muted ${tagline || typed ? 'mt-4 max-w-lg' : 'mt-5 max-w-2xl'}`}
      />
      {badges && (
        <ul className="mt-6 flex flex-wrap gap-2">
          {badges.map((label) => (
            <li key={label}>
              <Chip label={label} signal="accent" />
            </li>
          ))}
        </ul>
      )}
      {actions && <Actions actions={actions} className={layout === 'wide' ? 'mt-6' : 'mt-8'} />}
      {links && (
        <div className="mt-6 flex flex-wrap gap-x-8 gap-y-3">
          {links.map((link) => (
            <ArrowLink key={link.label} {...link} />
          ))}
        </div>
      )}
    </div>
  );
}

function Contents({ label, links }: NonNullable<Props['contents']>) {
  return (
    <nav aria-label={label} className="mt-12 lg:mt-16">
      <ul className="justify-between gap-x-6 border-line lg:flex lg:border-t lg:pt-3">
        {links.map((link) => (
          <li key={link.label} className="border-line max-lg:border-t">
            <Anchor
              {...link}
              className="flex items-center justify-between gap-2 py-3 text-base font-semibold hover:text-accent"
            >
              <Icon name="arrow" className="size-4 rotate-90 text-accent" />
            </Anchor>
          </li>
        ))}
      </ul>
    </nav>
  );
}

function Hero(props: Props) {
  const { picture, claims, contents, layout = 'picture-right', pictureSize = 'medium', parallax, pattern } = props;
  const left = layout === 'picture-left';
  const beside = picture && (left || layout === 'picture-right') ? sizes[pictureSize] : undefined;
  return (
    <Section of={{ ...props, pattern: parallax ? undefined : pattern }} tone="night" spacing="opening">
      {parallax && <ParallaxTexture seed={pattern ?? props.title} />}
      <div
        className={`grid ${beside ? `items-center gap-y-12 ${left ? beside.left : beside.right}` : 'gap-10 lg:gap-14'}`}
      >
        <div className={layout === 'wide' ? 'grid items-end gap-x-14 lg:grid-cols-[1.4fr_1fr]' : 'max-w-200'}>
          <Headline {...props} className={beside?.title} />
          <HeroBody {...props} />
        </div>
        {picture && (
          <div className={beside && left ? 'lg:order-first' : undefined}>
            <drawings.Any {...picture} />
          </div>
        )}
      </div>
      {claims && <Stats claims={claims} className="mt-12 lg:mt-16" />}
      {contents && <Contents {...contents} />}
    </Section>
  );
}

export const hero = defineBlock({
  type: 'hero',
  label: 'Hero',
  help: "A page's opening: a headline, with buttons and a picture if you want them.",
  schema,
  Component: Hero,
  sample: { title: 'Say what this page offers', text: 'Then say who it is for, and why it matters to them.' },
});
