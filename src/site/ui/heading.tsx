import { createContext, type ReactNode, useContext } from 'react';
import type { Action, Intro, LinkAction } from '../../content/parts';
import { Actions, ArrowLink } from './actions';
import { RichText } from './rich-text';

/** True within a page's first block. It sets heading levels, so any order of blocks has one h1 and skips no level. */
export const IsFirstBlockContext = createContext(false);

interface TitleProps {
  className?: string;
  children: ReactNode;
}

/** A block's own heading. */
export function Title(props: TitleProps) {
  return useContext(IsFirstBlockContext) ? <h1 {...props} /> : <h2 {...props} />;
}

/** The heading of an item within a block. */
export function Subheading(props: TitleProps) {
  return useContext(IsFirstBlockContext) ? <h2 {...props} /> : <h3 {...props} />;
}

const sizes = { small: 'text-h3', usual: 'text-h2', large: 'text-h1' };

interface HeadingProps extends Intro {
  /** Forces an h1, for a page that is not made of blocks. */
  as?: 'h1';
  size?: keyof typeof sizes;
  actions?: Action[];
  link?: LinkAction;
  className?: string;
  /** Goes between the text and the buttons. */
  children?: ReactNode;
}

/** The opening of a block: eyebrow, title, text, and buttons or a link. */
export function Heading({
  as,
  size = as ? 'large' : 'usual',
  eyebrow,
  title,
  text,
  actions,
  link,
  className = '',
  children,
}: HeadingProps) {
  const Tag = as ?? Title;
  return (
    <div className={`max-w-3xl ${className}`}>
      {eyebrow && <p className="eyebrow mb-4">{eyebrow}</p>}
      {title && <Tag className={sizes[size]}>{title}</Tag>}
      <RichText text={text} className="mt-5 max-w-2xl text-lead text-muted" />
      {children}
      {actions && <Actions actions={actions} className="mt-8" />}
      {link && <ArrowLink {...link} className="mt-7" />}
    </div>
  );
}

/** A heading that spans the page, with its link at the far side. */
export function WideHeading({ link, ...heading }: HeadingProps) {
  if (!link) return <Heading {...heading} />;
  return (
    <div className="flex flex-wrap items-end justify-between gap-x-10 gap-y-7">
      <Heading {...heading} />
      <ArrowLink {...link} />
    </div>
  );
}
