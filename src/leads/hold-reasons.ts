import type { HoldReason } from '../store/records';

/** The text that the desk and the command line show for each reason to hold a lead. */
export const holdReasons: Record<HoldReason, { label: string; explanation: string }> = {
  trap: {
    label: 'Spam trap',
    explanation: 'A hidden field was filled in. Robots do that, and so does autofill now and then.',
  },
  'link-markup': {
    label: 'Link markup',
    explanation: 'It holds a link written as HTML, BBCode or Markdown. Spam does, and so may a pasted phishing mail.',
  },
  'repeated-text': {
    label: 'Repeated text',
    explanation: 'Several other addresses sent the same message in the day before.',
  },
  flood: {
    label: 'Flood',
    explanation: 'It came among far more leads than usual. A real person may have written at that moment.',
  },
};
