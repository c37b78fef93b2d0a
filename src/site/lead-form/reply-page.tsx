import type { ReactNode } from 'react';
import type { Shared } from '../../content/content';
import { wordedFor } from '../../content/event-wording';
import type { FormReply, NoticeReply, Reply, ThanksReply } from '../../forms/reply';
import { summarise, waitText } from '../../forms/rules';
import { fill } from '../../lib/placeholders';
import { type Assets, findById, type SiteView, useSite } from '../context';
import { createSiteView, renderDocument } from '../render';
import { useHome } from '../shell/languages';
import { Actions, Anchor } from '../ui/actions';
import { Band } from '../ui/band';
import { EventHeading, FormView } from './form-view';
import { useFormSetup } from './lead-form';
import { NextStep } from './next-step';
import { FormLinks, type Notice, successText, ThankYouPanel } from './result';

function noticeOf({ forms, words }: SiteView, reply: FormReply): Notice | undefined {
  const { problem, errors = {}, values = {} } = reply;
  const form = findById(forms, reply.form, 'form');
  const kind = 'failure';
  if (problem?.kind === 'unavailable') return { kind, text: form.failure, offerMail: true };
  if (problem?.kind === 'over-cap') return { kind, text: waitText(words.forms, problem.seconds) };
  if (problem) return { kind, text: `${words.replies.tooLarge} ${errors.resume ?? words.replies.shorten}` };
  if (Object.keys(errors).length) return { kind, text: summarise(form, words.forms, { values, errors }) };
}

function NextLinks() {
  const { words, menus } = useSite();
  const actions = [
    { label: words.replies.home, href: useHome() },
    { label: words.replies.blog, href: menus.places.blog },
  ];
  return <Actions actions={actions} />;
}

function FormPage({ reply, notice }: { reply: FormReply; notice?: Notice }) {
  const setup = useFormSetup(reply.form);
  const { words } = useSite();
  const { source, submissionId, errors, language } = reply;
  const event = setup.offer?.event;
  if (event?.isClosed && !notice)
    return (
      <>
        <h1 className="mb-6 text-h3">{setup.form.title}</h1>
        <EventHeading {...event} />
        <NextLinks />
      </>
    );
  return (
    <>
      <h1 className="text-h3">{setup.form.title}</h1>
      {source.topic && (
        <p className="mt-2 text-base text-muted">{fill(words.replies.topic, { topic: source.topic })}</p>
      )}
      {notice && <p className="field-error">{words.replies.notSent}</p>}
      <div className="mt-6">
        <FormView
          setup={setup}
          action={language ? `/api/leads?language=${language}` : '/api/leads'}
          hiddenValues={{ ...source, submissionId }}
          initial={reply}
          errors={errors}
          notice={notice}
        />
      </div>
    </>
  );
}

function ThanksPage(reply: ThanksReply) {
  const { form, unlocked, bookingUrl } = reply;
  const setup = useFormSetup(form);
  const [{ nextStep, newTab, words }, { replies }, home] = [setup, useSite().words, useHome()];
  if (nextStep)
    return (
      <NextStep
        as="h1"
        words={nextStep}
        newTab={newTab}
        thanks={{ title: words.thanks, text: setup.form.success }}
        bookingUrl={bookingUrl}
        links={<FormLinks setup={setup} unlocked={unlocked} />}
      >
        <Anchor href={`/forms/${form}`} label={nextStep.again} className="link" />
        <Anchor href={home} label={replies.home} className="link" />
      </NextStep>
    );
  return (
    <>
      <ThankYouPanel setup={setup} text={successText(setup, reply)} unlocked={unlocked} as="h1" />
      <NextLinks />
    </>
  );
}

function NoticePage({ title, text, action, link }: NoticeReply) {
  return (
    <>
      <h1 className="text-h3">{title}</h1>
      <p className="mt-3 mb-7 text-muted">{text}</p>
      {action ? (
        <form method="post" action={action.url}>
          <button type="submit" className="button">
            {action.label}
          </button>
        </form>
      ) : link ? (
        <Actions actions={[link]} />
      ) : (
        <NextLinks />
      )}
    </>
  );
}

function pageOf(view: SiteView, reply: Reply): { title: string; body: ReactNode } {
  const { replies } = view.words;
  if (reply.kind === 'notice') return { title: reply.title, body: <NoticePage {...reply} /> };
  if (reply.kind === 'thanks') return { title: replies.thanksTitle, body: <ThanksPage {...reply} /> };
  const form = findById(view.forms, reply.form, 'form');
  const { title } = wordedFor(form, form.event, view.words);
  const notice = noticeOf(view, reply);
  return {
    title: notice ? fill(replies.notSentTitle, { title }) : title,
    body: <FormPage reply={reply} notice={notice} />,
  };
}

/** Renders a page for one request. The page may contain visitor input, so it loads no script. */
export function renderReply(shared: Shared, assets: Assets, reply: Reply): string {
  const shown = reply.kind !== 'notice' && reply.shown;
  const baseView = createSiteView(shared, assets, {
    path: reply.kind === 'notice' ? '/forms' : `/forms/${reply.form}`,
    lang: reply.language,
  });
  const view = { ...baseView, forms: { ...baseView.forms, ...(shown && { [shown.id]: shown }) } };
  const { title, body } = pageOf(view, reply);
  const card = (
    <Band tone="tint" texture="reply">
      <div className="card tone-white mx-auto max-w-xl p-5 max-lg:-my-8 sm:p-9">{body}</div>
    </Band>
  );
  return renderDocument(view, { title, unlisted: true }, card, true);
}
