import { defaultLanguage } from '../content/languages/languages';
import { fields, isStandard } from '../forms/fields';
import { sourceKeys } from '../forms/source';
import type { Cell } from '../lib/csv';
import type { InboxLead } from '../store/records';
import { choiceLabel, type SiteLabels } from './labels';
import { ownValue } from './wording';

const fieldNames = Object.keys(fields).filter((name) => name !== 'resume');

type Column = [heading: string, read: (lead: InboxLead, fieldValue: (field: string) => Cell) => Cell];

const fieldColumn = (name: string, heading = name): Column => [heading, (_lead, fieldValue) => fieldValue(name)];

const columns: Column[] = [
  ['id', (lead) => lead.id],
  ['receivedAt', (lead) => new Date(lead.receivedAt)],
  ['form', (lead) => lead.form],
  ['formType', (lead) => lead.formType],
  ...fieldNames.map((name) => fieldColumn(name)),
  ['resume', (lead) => lead.resume?.name],
  ['held', (lead) => (lead.held ? 'yes' : 'no')],
  ['answeredAt', (lead) => (lead.answeredAt ? new Date(lead.answeredAt) : undefined)],
  ['deliveries', (lead) => lead.deliveries.map(({ destination, state }) => `${destination}:${state}`).join(' ')],
  ...sourceKeys.map((key): Column => [key, (lead) => lead.source[key]]),
  ['consentMethod', (lead) => lead.consent.method],
  ['consentPolicyDate', (lead) => lead.consent.policyDate],
  ['consentWording', (lead) => lead.consent.wording],
  ['corrects', (lead) => lead.source.corrects],
  ['language', (lead) => lead.source.language ?? defaultLanguage],
];

const workColumns: Column[] = [
  ['owner', (lead) => lead.owner?.name],
  ['outcome', (lead) => lead.outcome],
  ['answeredBy', (lead) => lead.answeredBy ?? undefined],
];

interface TableOptions {
  /** The names of the fields in the exported leads. Non-standard fields go last, so that no other column moves. */
  storedFields: string[];
  /** If given, a choice is exported as the label that the desk shows, instead of its stored value. */
  labels?: SiteLabels;
  withWork: boolean;
}

/** The columns of CSV and XLSX, named as in the JSON export. */
export function leadTable({ storedFields, labels, withWork }: TableOptions) {
  const isTaken = (name: string) => [...columns, ...workColumns].some(([heading]) => heading === name);
  const extras = storedFields
    .filter((name) => !isStandard(name))
    .map((name) => fieldColumn(name, isTaken(name) ? `fields.${name}` : name));
  const included = [...columns, ...(withWork ? workColumns : []), ...extras];
  return {
    headings: included.map(([heading]) => heading),
    cellsOf(lead: InboxLead): Cell[] {
      const fieldValue = (name: string) => (labels ? choiceLabel(labels, lead, name) : ownValue(lead.fields, name));
      return included.map(([, read]) => read(lead, fieldValue));
    },
  };
}
