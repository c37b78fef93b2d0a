import { useContext } from 'react';
import { wordedFor } from '../../content/event-wording';
import { otherLanguageAt } from '../../content/languages/languages';
import { whenOf } from '../../forms/event';
import type { FieldValues } from '../../forms/fields';
import { findById, useSite } from '../context';
import { Island } from '../islands/island';
import { PagePartsContext } from '../islands/page-parts';
import { EventHeading, type FormSetup } from './form-view';
import { LiveForm } from './live-form';
import { Failure } from './result';

export function useFormSetup(id: string): FormSetup {
  const site = useSite();
  const { forms, words, menus, vendor, lang } = site;
  const whole = findById(forms, id, 'form');
  // Leave out the private fields, because `form` is serialised into the public page.
  const { crmMessage, crmMessagePrefix, acknowledgement, download, event, ...form } = wordedFor(
    whole,
    whole.event,
    words,
  );
  const { over, offerRecording, tooLate, hereIsRecording, watch } = words.events;
  const offer = {
    downloadLabel: download?.label,
    event: event && {
      title: event.title,
      when: whenOf(event, lang),
      place: event.place,
      note: event.over ? (event.recording ? offerRecording : over) : undefined,
      isClosed: event.over && !event.recording,
      words: { tooLate, hereIsRecording, watch },
    },
  };
  return {
    form,
    offer: (download || event) && offer,
    words: words.forms,
    nextStep: form.kind === 'sales' ? site.salesForms.nextStep : undefined,
    newTab: words.shell.newTab,
    policy: {
      href: menus.places.privacy,
      date: vendor.legal.privacyUpdated,
      language: otherLanguageAt(site, menus.places.privacy),
    },
    resourceLanguage: form.resource && otherLanguageAt(site, form.resource.href),
    mailbox: form.kind === 'application' ? vendor.email.careers : vendor.email.sales,
  };
}

interface LeadFormProps {
  form: string;
  placement?: string;
  topic?: string;
  /** Initial values for the fields. */
  preset?: FieldValues;
}

/** Renders a form from `content/forms/`, which also works as plain HTML. It needs a light background. */
export function LeadForm({ form, placement, topic, preset }: LeadFormProps) {
  const source = { page: useSite().path, placement, topic };
  const setup = useFormSetup(form);
  const shown = useContext(PagePartsContext)?.forms;
  const draftKey = `${form} ${shown?.filter((id) => id === form).length}`;
  shown?.push(form);
  if (setup.offer?.event?.isClosed) return <EventHeading {...setup.offer.event} />;
  return (
    <>
      <Island name="form" Component={LiveForm} props={{ ...setup, source, preset, draftKey }} />
      {/* `browser/plain-forms.ts` shows this if it cannot send the form. */}
      {shown && (
        <template>
          <Failure setup={setup} text={setup.form.failure} offerMail />
        </template>
      )}
    </>
  );
}
