import type { Shared } from '../content/content';
import { type Field, fields, isStandard } from '../forms/fields';
import { choiceSeparator, type Form, valueOfOption } from '../forms/form';
import { kindOfForm, type Lead, type LeadKind } from '../store/records';
import { ownValue } from './wording';

interface FieldWords {
  label: string;
  /** Stored value to text. */
  options?: Record<string, string>;
  several?: boolean;
}

/** The words that the desk, its search and its downloads put to what is stored. */
export interface SiteLabels {
  forms: { id: string; label: string; kind: LeadKind; list?: string; fields: Record<string, FieldWords> }[];
  lists: Record<string, string>;
}

export const siteLabels = ({ forms }: Pick<Shared, 'forms'>): SiteLabels => ({
  forms: Object.values(forms)
    .map((form) => ({
      id: form.id,
      label: form.formType,
      kind: kindOfForm(form),
      list: form.list,
      fields: wordsIn(form),
    }))
    .sort((one, other) => one.label.localeCompare(other.label)),
  lists: { 'threat-alerts': 'Threat alerts', mssp: 'MSSP intelligence' },
});

/** A standard field goes by one name in the desk, whatever a form calls it. */
function wordsIn(form: Form): Record<string, FieldWords> {
  const worded = form.fields.filter(({ name, options }) => options || !isStandard(name));
  return Object.fromEntries(
    worded.map(({ name, type, label = name, options }) => [
      name,
      {
        label: isStandard(name) ? fields[name].label : label,
        options: options && Object.fromEntries(options.map((option) => [valueOfOption(option), option.label])),
        several: type === 'choices' || undefined,
      },
    ]),
  );
}

const wordsFor = ({ forms }: SiteLabels, lead: Lead, name: string): FieldWords | undefined =>
  ownValue(lead.shown ? wordsIn(lead.shown) : forms.find(({ id }) => id === lead.form)?.fields, name) ??
  ownValue<Field>(fields, name);

export const fieldLabel = (labels: SiteLabels, lead: Lead, name: string) => wordsFor(labels, lead, name)?.label ?? name;

/** A field's value as the visitor saw it: for a choice, its text. */
export function choiceLabel(labels: SiteLabels, lead: Lead, name: string): string {
  const value = ownValue(lead.fields, name) ?? '';
  const { options, several } = wordsFor(labels, lead, name) ?? {};
  const chosen = several ? value.split(choiceSeparator) : [value];
  return chosen.map((each) => ownValue(options, each) ?? each).join(choiceSeparator);
}

/** Every choice whose text is not what is stored for it, so that a search can find it by either. */
export function codedChoices({ forms }: SiteLabels): [value: string, label: string][] {
  const choices = forms.flatMap((form) =>
    Object.values(form.fields).flatMap(({ options = {} }) => Object.entries(options)),
  );
  return choices.filter(([value, label]) => value !== label);
}
