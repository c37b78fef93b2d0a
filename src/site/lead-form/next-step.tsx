import type { ReactNode, Ref } from 'react';
import type { SalesForms } from '../../content/kinds/sales-forms';
import { Icon } from '../ui/icon';

interface NextStepProps {
  words: SalesForms['nextStep'];
  newTab: string;
  /** Thanks to show in place of the heading, where no toast shows them. */
  thanks?: { title: string; text: string };
  as?: 'h1' | 'h2';
  /** The address that the reply will go to. */
  email?: string;
  bookingUrl?: string;
  /** What the form gives, such as a download. */
  links: ReactNode;
  /** The ways back to the form. */
  children: ReactNode;
  ref?: Ref<HTMLDivElement>;
}

/** Takes the place of a sales form that has been sent. */
export function NextStep(props: NextStepProps) {
  const { words, newTab, thanks, as: Title = 'h2', email, bookingUrl, links, children, ref } = props;
  const [beforeAddress, afterAddress] = words.sentTo.split('{address}');
  return (
    <div ref={ref} data-next-step tabIndex={-1} className="text-base outline-none">
      <div className="flex items-center gap-3">
        <Icon name="check" className="size-10 rounded-full bg-current/10 p-2.5 text-safe" />
        <Title className={thanks ? 'text-h3' : 'text-h4'}>{thanks?.title ?? words.title}</Title>
      </div>{' '}
      {thanks && <p className="mt-4 text-muted">{thanks.text}</p>}{' '}
      <p className="mt-4 text-muted">
        {words.text}
        {email && afterAddress !== undefined && (
          <>
            {` ${beforeAddress}`}
            <bdi className="font-semibold text-fg wrap-anywhere">{email}</bdi>
            {afterAddress}
          </>
        )}
      </p>
      <div className="mt-3 empty:hidden">{links}</div>
      {bookingUrl && (
        <div className="mt-5 rounded-control bg-tint p-4 sm:p-5">
          <p>{words.booking}</p>
          <a data-private href={bookingUrl} target="_blank" rel="noreferrer" className="button mt-3 max-sm:w-full">
            {words.book}
            <span className="sr-only">{` ${newTab}`}</span>
          </a>
        </div>
      )}
      <p className="mt-4 flex flex-wrap gap-x-6 text-sm *:py-1.5">{children}</p>
    </div>
  );
}
