import type { Form, FormEvent } from './form';

// A form may offer a download or an event registration in return. Their links are revealed only after it is submitted.

/** The links that submitting a form has unlocked. */
export interface Unlocked {
  download?: string;
  calendar?: string;
  join?: string;
  recording?: string;
}

export const defaultLinkDays = 7;

export const offersSomething = ({ download, event }: Form) => Boolean(download || event);

/**
 * Builds the unlocked links, given the form that the visitor saw and its event as it is now. The parameter is named
 * `token` so that `reportablePath` keeps it out of stored addresses.
 */
export function unlockedBy(shown: Form, token: string, event: FormEvent | undefined = shown.event): Unlocked {
  const address = (name: string) => `/forms/${shown.id}/${name}?token=${token}`;
  return {
    download: shown.download && address('download'),
    ...(event?.over ? { recording: event.recording } : { calendar: event && address('event.ics'), join: event?.link }),
  };
}
