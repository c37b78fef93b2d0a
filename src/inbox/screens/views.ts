import type { LeadKind } from '../../store/records';
import type { LeadView } from '../views';

interface ViewLabels {
  title: string;
  text: string;
  /** The noun after the view's total, as in "103 leads". */
  noun: [one: string, many?: string];
  empty: [title: string, text: string];
  kind?: LeadKind;
}

const upToDate = 'This page keeps itself up to date.';

export const views: Record<LeadView, ViewLabels> = {
  leads: {
    title: 'Leads',
    text: 'Each is promised a reply within 24 hours.',
    noun: ['lead'],
    empty: ['No leads yet', upToDate],
    kind: 'lead',
  },
  applications: {
    title: 'Applications',
    text: 'From the careers page, each with its resume.',
    noun: ['application'],
    empty: ['No applications yet', upToDate],
    kind: 'application',
  },
  registrations: {
    title: 'Registrations',
    text: 'Who has registered for an event or a download.',
    noun: ['registration'],
    empty: ['No registrations yet', upToDate],
    kind: 'registration',
  },
  mine: {
    title: 'Mine',
    text: 'What you own.',
    noun: ['lead'],
    empty: ['You own nothing yet', 'Tick leads in a list and assign them to yourself, or choose the owner on a lead.'],
  },
  held: {
    title: 'Spam',
    text: 'Possible spam. Release the real ones.',
    noun: ['held', 'held'],
    empty: ['Nothing is held', 'What looks like spam waits here, and is sent nowhere until you release it.'],
  },
  attention: {
    title: 'Needs attention',
    text: 'Sales leads that have waited 20 hours, and deliveries or mail that failed, are unconfirmed or are an hour late.',
    noun: ['lead'],
    empty: [
      'Nothing needs attention',
      'A sales lead is listed here once it has waited 20 hours for an answer, and a delivery once it has failed or waited for an hour.',
    ],
  },
  search: {
    title: 'Find a person',
    text: 'In every view that your role opens.',
    noun: ['submission'],
    empty: ['Nothing has come in yet', upToDate],
  },
};
