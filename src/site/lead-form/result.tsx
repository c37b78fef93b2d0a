import type { ReactNode } from 'react';
import type { Unlocked } from '../../forms/offer';
import { fill } from '../../lib/placeholders';
import { Icon } from '../ui/icon';
import { LanguageMark } from '../ui/language-mark';
import type { FormSetup } from './form-view';
import type { Stored } from './send';

/** The message that a form shows about the latest attempt to submit it. */
export interface Notice {
  kind: 'success' | 'failure' | 'waiting';
  text: string;
  /** What a screen reader hears in place of a text that changes every second. */
  spoken?: string;
  /** The error is on our side, so the notice offers an email address instead. */
  offerMail?: boolean;
  unlocked?: Unlocked;
}

export function successText({ form, words, offer }: FormSetup, { confirm, eventOver, unlocked }: Stored): string {
  // The page may have been opened before the event ended.
  if (eventOver && offer?.event) return offer.event.words[unlocked?.recording ? 'hereIsRecording' : 'tooLate'];
  return confirm ? `${form.success} ${words.confirm}` : form.success;
}

function ResourceLink({ form: { resource }, resourceLanguage, newTab }: FormSetup) {
  if (!resource) return null;
  return (
    <a
      href={resource.href}
      hrefLang={resourceLanguage?.code}
      className="link mt-1 block font-semibold"
      {...(resource.newTab && { target: '_blank', rel: 'noopener' })}
    >
      {resource.label}
      {resourceLanguage && <LanguageMark {...resourceLanguage} />}
      {resource.newTab && <span className="sr-only">{` ${newTab}`}</span>}
    </a>
  );
}

function UnlockedLinks({ setup, unlocked }: { setup: FormSetup; unlocked?: Unlocked }) {
  const { offer, words, mailbox, newTab } = setup;
  if (!unlocked) return offer && <p className="mt-3 text-fg">{fill(words.links.notMade, { address: mailbox })}</p>;
  const { download, calendar, join, recording } = unlocked;
  if (!(download || calendar || recording)) return null;
  return (
    <p data-private className="mt-4 mb-1 flex flex-wrap items-center gap-x-5 gap-y-3">
      {download && (
        <a href={download} rel="nofollow" className="button">
          {offer?.downloadLabel ?? words.download}
        </a>
      )}
      {calendar && (
        <a href={calendar} rel="nofollow" className={download ? 'link font-semibold' : 'button'}>
          {words.calendar}
        </a>
      )}
      {recording && (
        <a href={recording} target="_blank" rel="noopener" className={download ? 'link font-semibold' : 'button'}>
          {offer?.event?.words.watch}
          <span className="sr-only">{` ${newTab}`}</span>
        </a>
      )}
      {join && (
        <a href={join} target="_blank" rel="noopener" className="link font-semibold">
          {words.join}
          <span className="sr-only">{` ${newTab}`}</span>
        </a>
      )}
    </p>
  );
}

/** All that a form gives in return for being sent. */
export const FormLinks = ({ setup, unlocked }: { setup: FormSetup; unlocked?: Unlocked }) => (
  <>
    <UnlockedLinks setup={setup} unlocked={unlocked} />
    <ResourceLink {...setup} />
  </>
);

function MailOffer({ words, mailbox }: FormSetup) {
  const [before, after] = words.offerMail.split('{address}');
  return (
    <p className="font-normal text-fg">
      {before}
      <a href={`mailto:${encodeURIComponent(mailbox).replace('%40', '@')}`} className="link">
        {mailbox}
      </a>
      {after}
    </p>
  );
}

const boxClass = 'mt-4 rounded-control border border-current/30 bg-current/6 px-4 py-3 text-sm font-medium';

export function Failure({ setup, text, offerMail }: { setup: FormSetup } & Pick<Notice, 'text' | 'offerMail'>) {
  return (
    <div data-notice className={`${boxClass} text-error`}>
      <p>{text}</p>
      {offerMail && <MailOffer {...setup} />}
    </div>
  );
}

/** Both live regions are always rendered, because screen readers announce only changes to an existing region. */
export function ResultNotice({ setup, notice, panel }: { setup: FormSetup; notice?: Notice; panel?: ReactNode }) {
  return (
    <>
      <div role="status">
        {panel}
        {notice?.kind === 'success' && !panel && (
          <div data-notice className={`${boxClass} text-safe`}>
            <p>{notice.text}</p>
            <FormLinks setup={setup} unlocked={notice.unlocked} />
          </div>
        )}
        {notice?.kind === 'waiting' && (
          <div data-notice className={`${boxClass} text-fg`}>
            <p aria-hidden={notice.spoken ? true : undefined}>{notice.text}</p>
            {notice.spoken && <p className="sr-only">{notice.spoken}</p>}
          </div>
        )}
      </div>
      <div role="alert">{notice?.kind === 'failure' && <Failure setup={setup} {...notice} />}</div>
    </>
  );
}

const takeFocus = (element: HTMLElement | null) => element?.focus();

/** Replaces a form that has been sent. */
export function ThankYouPanel(props: {
  setup: FormSetup;
  text: string;
  unlocked?: Unlocked;
  as?: 'h1' | 'h2';
  unfocused?: boolean;
}) {
  const { setup, text, unlocked, as: Title = 'h2' } = props;
  return (
    <div ref={props.unfocused ? undefined : takeFocus} tabIndex={-1} role="status" className="py-6">
      <Icon name="check" className="size-14 rounded-full bg-current/10 p-3.5 text-safe" />
      <Title className="mt-5 text-h2">{setup.words.thanks}</Title> <p className="mt-3 text-muted">{text}</p>
      <FormLinks setup={setup} unlocked={unlocked} />
    </div>
  );
}
