import type { ReactNode } from 'react';
import { choice, code } from '../../content/fields';
import { actions, anchor, introFields, linkAction, type Tone } from '../../content/parts';
import { Band } from '../ui/band';

/** The brand colour is not offered as a background, because cards, chips and drawings are unreadable on it. */
export const sectionFields = {
  background: choice('Background', { paper: 'Paper', tint: 'Tint', night: 'Night' }).optional(),
  pattern: code('Pattern', 'Any word draws a faint kolam behind the block. Each word draws another.').optional(),
  anchor,
};

export const headingFields = { ...introFields, actions: actions.optional(), link: linkAction.optional() };

const spacings = { usual: 'py-16 lg:py-28', opening: 'pt-10 pb-16 lg:pt-16', slim: 'py-12 lg:py-18' };

interface SectionProps {
  /** The block's props. */
  of: { background?: Tone; pattern?: string; anchor?: string };
  /** The background to use when the editor has not chosen one. */
  tone?: Tone;
  spacing?: keyof typeof spacings;
  className?: string;
  children: ReactNode;
}

/** Wraps a block in a `Band` that is configured by the block's `sectionFields`. */
export function Section({ of: { background, pattern, anchor }, tone, spacing = 'usual', ...rest }: SectionProps) {
  return (
    <Band tone={background ?? tone} texture={pattern} id={anchor} spacing={`joins ${spacings[spacing]}`} {...rest} />
  );
}

/** Picks the column classes that leave the fewest gaps in the last row. */
export function columnsFor(count: number) {
  if (count < 3) return 'sm:grid-cols-2';
  if (count === 3) return 'md:grid-cols-3';
  return count % 4 === 0 && count % 3 !== 0 ? 'sm:grid-cols-2 lg:grid-cols-4' : 'sm:grid-cols-2 lg:grid-cols-3';
}
