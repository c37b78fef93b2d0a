import { type FieldName, fields } from '../../forms/fields';
import { group, line } from '../fields';

const labels = Object.fromEntries(Object.entries(fields).map(([name, { label }]) => [name, line(label)]));
const ofField = { slots: ['label'] };

export const formWords = group('Forms', {
  labels: group('Labels of the standard fields', labels as Record<FieldName, ReturnType<typeof line>>),
  optional: line('After the label of an optional field'),
  choose: line('The empty choice of a list'),
  resumeHint: line('Under the resume field'),
  count: line('Near the limit of a field', { slots: ['length', 'max'] }),
  trap: line('Label of the hidden spam trap'),
  policy: line('Link to the privacy policy', { help: 'Where a consent wording holds these words, they are the link.' }),
  close: line('Button that closes a dialog'),
  sending: line('Button while sending'),
  uploading: line('Name of the progress bar'),
  retrying: line('While the form tries again by itself'),
  thanks: line('Heading after sending'),
  confirm: line('After subscribing, where a confirmation is mailed'),
  offerMail: line('After a failure of ours', { slots: ['address'] }),
  wait: line('Too soon after another form', { slots: ['time'] }),
  sendsItself: line('Added while the form counts down'),
  second: line('One second'),
  seconds: line('Several seconds', { slots: ['count'] }),
  download: line('Link to an unlocked file'),
  calendar: line('Link to a calendar file'),
  join: line('Link to an online event'),
  links: group('When a link to a file does not work', {
    title: line('Heading'),
    broken: line('It is incomplete'),
    expired: line('It has expired'),
    withdrawn: line('The file has been removed'),
    again: line('Button to the form'),
    notMade: line('It could not be made', { slots: ['address'] }),
  }),
  errors: group('Refusals', {
    required: line('A required field is empty'),
    check: line('Several fields are wrong'),
    consent: line('The consent box is not ticked'),
    empty: line('Empty field', ofField),
    none: line('Nothing chosen', ofField),
    unchosen: line('Nothing chosen, for a question of your own', ofField).default('Please choose an answer.'),
    unticked: line('Box not ticked', ofField),
    tooLong: line('Too long', { slots: ['label', 'max', 'length'] }),
    notAChoice: line('Not one of the choices', { slots: ['label', 'choices'] }),
    notText: line('Sent twice, or not as text', ofField),
    email: line('Not an email address'),
    noFile: line('No resume'),
    resumeType: line('Resume of another type'),
    resumeContent: line('Added when the resume is not what its name says', { slots: ['extension'] }),
    resumeLocked: line('Resume with a password'),
    resumeEmpty: line('Empty resume'),
    resumeTooLarge: line('Resume too large'),
    resumeChanged: line('Resume saved again after it was chosen'),
  }),
});

export const replyWords = group('Replies to a form sent without scripts', {
  notSentTitle: line("The page's title after a refusal", { slots: ['title'] }),
  notSent: line('Under the heading after a refusal'),
  topic: line('What is attached to the form', { slots: ['topic'] }),
  tooLarge: line('Too large'),
  shorten: line('What to do about it'),
  failed: line('Heading when we are at fault').default('That did not work'),
  unavailable: line('When the store cannot be reached').default(
    'We could not reach our records just now. Please try again shortly.',
  ),
  thanksTitle: line("The page's title after sending"),
  home: line('Button to the home page'),
  blog: line('Button to the blog'),
});
