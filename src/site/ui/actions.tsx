import type { ReactNode } from 'react';
import type { Action, LinkAction } from '../../content/parts';
import { useSite } from '../context';
import { FormLink } from '../lead-form/form-link';
import { Icon } from './icon';

export function Anchor({
  href,
  label,
  newTab,
  className,
  children,
}: LinkAction & { className?: string; children?: ReactNode }) {
  const { words } = useSite();
  return (
    <a href={href} className={className} {...(newTab && { target: '_blank', rel: 'noopener' })}>
      {label}
      {newTab && <span className="sr-only">{` ${words.shell.newTab}`}</span>}
      {children}
    </a>
  );
}

export function ArrowLink({ className = '', ...link }: LinkAction & { className?: string }) {
  return (
    <Anchor
      {...link}
      className={`inline-flex items-center gap-2 text-base font-semibold text-accent hover:underline ${className}`}
    >
      <Icon name="arrow" className="size-4" />
    </Anchor>
  );
}

interface ActionsProps {
  actions: Action[];
  /** Leaves even the first button unfilled, where another nearby matters more. */
  outlined?: boolean;
  className?: string;
}

export function Actions({ actions, outlined, className = '' }: ActionsProps) {
  const { bookingUrl } = useSite().vendor;
  return (
    <div className={`flex flex-wrap gap-3 max-sm:*:grow ${className}`}>
      {actions.map(({ form, href = '', booking, ...action }, index) => {
        const buttonClass = index === 0 && !outlined ? 'button' : 'button button-outline';
        if (booking && bookingUrl)
          return <Anchor key={action.label} {...action} href={bookingUrl} newTab className={buttonClass} />;
        return form ? (
          <FormLink key={action.label} {...action} form={form} className={buttonClass} />
        ) : (
          <Anchor key={action.label} {...action} href={href} className={buttonClass} />
        );
      })}
    </div>
  );
}
