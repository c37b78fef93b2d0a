import { isStandard } from '../../forms/fields';
import { type Form, valueOfOption } from '../../forms/form';
import { defaultLinkDays } from '../../forms/offer';
import { releasedFaults } from '../../forms/released';
import { sourceKeys } from '../../forms/source';
import { decodeAddress } from '../addresses';
import type { Data } from '../data';
import { choice, code, date, flag, group, line, list, number, paragraph } from '../fields';
import { type ReadContext, yamlFolder } from '../kind';
import { file } from '../media';
import { linkAction } from '../parts';
import { validate } from '../validate';

const reserved = [
  'form',
  'formRevision',
  'consent',
  'consentWording',
  'policyDate',
  'leaveEmpty',
  'submissionId',
  ...sourceKeys,
];
// Reserved, because a destination's field map uses them for facts about the lead.
const fieldMapNames = ['leadId', 'formType', 'corrects', 'language'];
// In the DOM, an input named like a property of its <form> shadows that property.
const formProperties = ['action', 'method', 'submit', 'reset', 'elements', 'dataset', 'closest', 'id', 'length'];
export const isReservedName = (name: string) =>
  [...reserved, ...fieldMapNames, ...formProperties].includes(name) || name in {};

const option = group('Choice', {
  label: line('Text', { max: 200 }),
  // It may be any text, so that a reworded choice can go on being stored as it was.
  value: line('Stored as', { max: 200, help: 'The text, unless set.' }).meta({ control: 'code' }).optional(),
});

const field = group('Field', {
  name: code('Name', 'A standard name, such as email or company, or a new one. Exports and the CRM use it.')
    .regex(
      /^[a-z][A-Za-z0-9_]{0,39}$/,
      'must be one word in Latin letters that begins with a small one, such as teamSize',
    )
    .refine((name) => !isReservedName(name), 'is kept for the form itself. Choose another'),
  type: choice(
    'Type',
    { text: 'Text', phone: 'Phone', choice: 'One choice', choices: 'Several choices', tick: 'Tick box' },
    'Only for a field that is not a standard one.',
  ).optional(),
  label: line('Label', { max: 200, help: 'A standard field has one already.' }).optional(),
  optional: flag('May be left empty'),
  none: line('The empty choice').optional(),
  options: list('Choices', option, { max: 50 }).optional(),
}).superRefine(({ name, type, label, options }, context) => {
  const fault = (key: string, message: string) => context.addIssue({ code: 'custom', path: [key], message });
  if (isStandard(name) && type) fault('type', `must be left out, because ${name} is a standard field`);
  if (!isStandard(name) && !type) fault('type', `is needed, because ${name} is not a standard field`);
  if (!isStandard(name) && !label) fault('label', 'is missing');
  const needsOptions = type?.startsWith('choice') || name === 'industry';
  // `position` gets its options from the jobs, so options of its own are allowed but not required.
  if (name !== 'position' && needsOptions !== Boolean(options))
    fault('options', needsOptions ? 'is missing' : 'belongs only to a field of choices');
  const values = options?.map((option) => valueOfOption(option).toLowerCase()) ?? [];
  if (new Set(values).size < values.length) fault('options', 'holds the same choice twice');
  if (type === 'choices' && values.some((value) => value.includes(';')))
    fault('options', 'cannot hold a semicolon, which separates the chosen ones');
});

const download = group(
  'File to unlock',
  {
    file: file('File').overwrite((address) => decodeAddress(address).normalize()),
    label: line('Link text', { max: 100 }).optional(),
    days: number('Days for which the link works', {
      min: 1,
      max: 365,
      help: `${defaultLinkDays}, unless set.`,
    }).optional(),
  },
  'The visitor gets it at once and by mail. It has no public address.',
);

/** Converts times such as `3 pm`, `3.30PM` and `9:30` to 24-hour HH:MM. Other text is returned unchanged. */
function to24Hour(typed: string): string {
  const [, hour, minute, meridiem] =
    /^(\d\d?)(?:[:.](\d\d))?(?::00)? *(?:([ap])\.?m\.?)?(?: *IST)?$/i.exec(typed) ?? [];
  if (!(minute || meridiem) || (meridiem && Number(hour) > 12)) return typed;
  const hours = meridiem ? (Number(hour) % 12) + (meridiem.toLowerCase() === 'p' ? 12 : 0) : Number(hour);
  return `${`${hours}`.padStart(2, '0')}:${minute ?? '00'}`;
}

const privateLink = (title: string, help: string) =>
  line(title, { max: 1000, help, untranslated: true })
    .regex(/^https:\/\/\S+$/i, 'must be one address that begins with https://')
    .optional();

const event = group(
  'Event',
  {
    title: line('Name of the event', { max: 200 }),
    date: date('Date'),
    time: line('Time in India', { help: 'Such as 15:30, or 3:30 pm.', untranslated: true })
      .overwrite(to24Hour)
      .regex(/^([01]\d|2[0-3]):[0-5]\d$/, 'must be a time, such as 15:30 or 3:30 pm')
      .meta({ timeOfDay: true }),
    minutes: number('Length in minutes', { min: 5, max: 10_000, help: '60, unless set.' }).optional(),
    link: privateLink('Joining link', 'Only those who register see it.'),
    place: line('Place', { max: 200, help: 'For an event in person.' }).optional(),
    reminder: flag('Mail a reminder the day before', 'It goes 24 hours before the start, with the joining link.'),
    recording: privateLink('Recording', 'Its address. Once the event is over, the form offers it instead of closing.'),
  },
  'Those who register get a calendar file. The form closes when the event ends.',
);

const acknowledgement = group(
  'Acknowledgement mail',
  {
    subject: line('Subject', { max: 150 }).optional(),
    text: paragraph('Text').optional(),
  },
  'It begins “Hello,” and never has the visitor’s name. The file, the event and the closing lines are added to it.',
);

const schema = group('Form', {
  kind: choice('Kind', {
    sales: 'Sales enquiry',
    registration: 'Registration',
    application: 'Job application',
    subscription: 'Subscription',
  }),
  list: code('Mailing list').meta({ title: 'Mailing list', control: 'document', of: 'lists' }).optional(),
  formType: line('Name in the desk and the CRM', { max: 100, untranslated: true }),
  hidden: flag(
    'Hide it from the desk’s lists',
    'For a form that no page uses. It still takes leads, and Forms lists it under the state Hidden.',
  ),
  title: line('Heading', { help: 'Where the page gives none of its own.' }),
  submit: line('Button text'),
  sending: line('Button text while sending').optional(),
  fields: list('Fields', field, { max: 30 }).meta({ title: 'Fields', control: 'questions' }),
  consentBox: flag('Consent must be ticked', 'Otherwise the wording is shown as a notice.'),
  consentWording: line('Consent wording', { max: 1000, help: 'Each lead keeps the wording that it was shown.' }),
  consentMissing: line('Message when the box is not ticked').optional(),
  invalidEmail: line('Message for a wrong email address').optional(),
  success: paragraph('Success text'),
  panel: flag(
    'A thank-you panel replaces the form',
    'A sales form always ends in a panel with the next step. This puts the success text in it, in place of a toast.',
  ),
  resource: linkAction.meta({ title: 'Link shown on success' }).optional(),
  download: download.optional(),
  event: event.optional(),
  acknowledgement: acknowledgement.optional(),
  failure: line('Failure text'),
  refused: line('Failure text when the server did answer').optional(),
  crmMessage: line("The CRM's description, where there is no message", { untranslated: true }).optional(),
  crmMessagePrefix: line("Put before the message in the CRM's description", { untranslated: true }).optional(),
  // The editor keeps this list for a copy, and `checkForms` refuses to publish a form that has it.
  unconfirmed: list('Copied and not yet checked', line('Field', { untranslated: true })).optional(),
}).superRefine(({ kind, list, fields, event }, context) => {
  const fault = (key: string, message: string) => context.addIssue({ code: 'custom', path: [key], message });
  const names = fields.map(({ name }) => name);
  const repeated = names.find((name, index) => names.indexOf(name) < index);
  if (repeated) fault('fields', `has two fields named ${repeated}`);
  if (!fields.some(({ name, optional }) => name === 'email' && !optional))
    fault('fields', 'needs a required email field: it is how a person is answered, found and erased');
  // Each ticked box is one part of a multipart request, and the server limits the number of parts.
  if (fields.flatMap(({ type, options = [] }) => (type === 'choices' ? options : [])).length > 50)
    fault('fields', 'has room for 50 boxes at most, over all its questions with several choices');
  if ((kind === 'subscription') !== Boolean(list)) fault('list', 'is needed for a subscription, and only for one');
  if (event && kind !== 'registration')
    fault('event', 'belongs only to a registration. Change the kind, or remove the event');
  if (names.includes('resume') && kind !== 'application') fault('kind', 'must be application, to take a resume');
});

export const forms = {
  ...yamlFolder('Forms', 'forms', schema),
  read(data: Data, context: ReadContext): Form | undefined {
    const fields = validate(data, schema, context);
    if (!fields) return;
    const form = { id: context.name, ...fields };
    for (const { field, message } of releasedFaults(form)) context.report(message, { field: [field] });
    return form;
  },
};
