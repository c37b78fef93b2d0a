import { defaultLanguage } from '../content/languages/languages';
import { fields, isStandard } from '../forms/fields';
import { sourceKeys } from '../forms/source';
import type { Cell } from '../lib/csv';
import type { InboxLead } from '../store/records';
import { choiceLabel, type SiteLabels } from './labels';
import { ownValue } from './wording';

const fieldNames = Object.keys(fields).filter((name) => name !== 'resume');

type Column = [heading: string, read: (lead: InboxLead, shown: (field: string) => Cell) => Cell];

const fieldColumn = (name: string, heading = name): Column => [heading, (_lead, shown) => shown(name)];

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

interface TableChoices {
  /** The fields that the leads have. Those that are not standard come last, so that no other column moves. */
  stored: string[];
  /** With them, a choice is given as the desk shows it. */
  labels?: SiteLabels;
  withWork: boolean;
}

/** The columns of CSV and XLSX, named as in the JSON export. */
export function leadTable({ stored, labels, withWork }: TableChoices) {
  const isTaken = (name: string) => [...columns, ...workColumns].some(([heading]) => heading === name);
  const extras = stored
    .filter((name) => !isStandard(name))
    .map((name) => fieldColumn(name, isTaken(name) ? `fields.${name}` : name));
  const chosen = [...columns, ...(withWork ? workColumns : []), ...extras];
  return {
    headings: chosen.map(([heading]) => heading),
    cellsOf(lead: InboxLead): Cell[] {
      const shown = (name: string) => (labels ? choiceLabel(labels, lead, name) : ownValue(lead.fields, name));
      return chosen.map(([, read]) => read(lead, shown));
    },
  };
}
