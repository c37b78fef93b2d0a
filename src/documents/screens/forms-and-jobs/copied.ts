import { sameData } from '../../../content/data';
import { asList, asText, asValues, type Values, valueAt, withField } from '../fields/spec';

/** The parts that belong to one campaign, and so are seldom right for a copy. */
const particular = [
  'title',
  'event.title',
  'event.date',
  'event.link',
  'event.place',
  'event.recording',
  'download.file',
  'resource.href',
  'acknowledgement.subject',
  'acknowledgement.text',
  'crmMessage',
  'crmMessagePrefix',
];

/** The parts that are usually right for a copy, unless they name the original or a date. */
const general = ['submit', 'success', 'consentWording', 'download.label', 'resource.label'];

export const partOf = (form: Values, part: string) => valueAt(form, part.split('.'));

export const unconfirmedIn = (form: Values) => asList(form.unconfirmed).map(asText);

export const withUnconfirmed = (form: Values, parts: string[]) =>
  withField(form, 'unconfirmed', parts.length ? parts : undefined);

/** Marks what a copy has inherited. It cannot be published until each of those parts is changed or kept. */
export function asCopy({ hidden, ...form }: Values): Values {
  const names = [form.formType, form.title, asValues(form.event).title].flatMap(
    (name) => asText(name).toLowerCase() || [],
  );
  const isParticular = (text: string) => /\d/.test(text) || names.some((name) => text.toLowerCase().includes(name));
  return withUnconfirmed(form, [
    ...particular.filter((part) => partOf(form, part)),
    ...general.filter((part) => isParticular(asText(partOf(form, part)))),
  ]);
}

/** A new date on a past event makes it another, for which the earlier one's link and recording are seldom right. */
function leftFromEarlierEvent(before: Values, after: Values): string[] {
  const [was, is] = [before, after].map((form) => asText(partOf(form, 'event.date')));
  const isReused = was !== is && Boolean(partOf(before, 'event.recording')) && Date.parse(`${was}`) < Date.now();
  return isReused ? ['event.link', 'event.recording'].filter((part) => partOf(after, part)) : [];
}

/** Changing a part confirms it. */
export const confirmingChanges = (before: Values, after: Values) =>
  withUnconfirmed(
    after,
    [...new Set([...unconfirmedIn(after), ...leftFromEarlierEvent(before, after)])].filter((part) =>
      sameData(partOf(before, part), partOf(after, part)),
    ),
  );
