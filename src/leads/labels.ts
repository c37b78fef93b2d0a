import type { Shared } from '../content/content';
import { listNames } from '../content/list-names';
import { type Field, fields, isStandard } from '../forms/fields';
import { choiceSeparator, type Form, valueOfOption } from '../forms/form';
import { kindOfForm, type Lead, type LeadKind } from '../store/records';
import { formNameAmong, ownValue } from './wording';

interface FieldLabels {
  label: string;
  /** Maps each option's stored value to its label. */
  options?: Record<string, string>;
  several?: boolean;
}

/** Display labels for stored ids and values, used by the desk, its search and its exports. */
export interface SiteLabels {
  forms: {
    id: string;
    label: string;
    kind: LeadKind;
    list?: string;
    /** Not to be offered in a list. It is here because its leads still need their labels. */
    hidden?: boolean;
    fields: Record<string, FieldLabels>;
  }[];
  /** The name of each mailing list, by its id. */
  lists: Record<string, string>;
}

export const siteLabels = ({ forms, lists }: Pick<Shared, 'forms' | 'lists'>): SiteLabels => ({
  forms: Object.values(forms)
    .map((form) => ({
      id: form.id,
      label: formNameAmong(form, Object.values(forms)),
      kind: kindOfForm(form),
      list: form.list,
      hidden: form.hidden,
      fields: fieldLabelsOf(form),
    }))
    .sort((one, other) => one.label.localeCompare(other.label)),
  lists: listNames({ lists, forms }),
});

/** A standard field always has the same label in the desk, whatever the form calls it. */
function fieldLabelsOf(form: Form): Record<string, FieldLabels> {
  const labelled = form.fields.filter(({ name, options }) => options || !isStandard(name));
  return Object.fromEntries(
    labelled.map(({ name, type, label = name, options }) => [
      name,
      {
        label: isStandard(name) ? fields[name].label : label,
        options: options && Object.fromEntries(options.map((option) => [valueOfOption(option), option.label])),
        several: type === 'choices' || undefined,
      },
    ]),
  );
}

const labelsForField = ({ forms }: SiteLabels, lead: Lead, name: string): FieldLabels | undefined =>
  ownValue(lead.shown ? fieldLabelsOf(lead.shown) : forms.find(({ id }) => id === lead.form)?.fields, name) ??
  ownValue<Field>(fields, name);

export const fieldLabel = (labels: SiteLabels, lead: Lead, name: string) =>
  labelsForField(labels, lead, name)?.label ?? name;

/** A field's value as the visitor saw it. For a choice, that is the option's label. */
export function choiceLabel(labels: SiteLabels, lead: Lead, name: string): string {
  const value = ownValue(lead.fields, name) ?? '';
  const { options, several } = labelsForField(labels, lead, name) ?? {};
  const chosen = several ? value.split(choiceSeparator) : [value];
  const seen = chosen.map((each) => ownValue(options, each) ?? each).join(choiceSeparator);
  if (name !== 'position') return seen;
  // A later job may have the same title, and then this one has a longer name.
  const now = ownValue(labels.forms.find(({ id }) => id === lead.form)?.fields.position?.options, value);
  return now?.startsWith(`${seen}, `) ? now : seen;
}

/** Every option whose label differs from its stored value, so that a search can match either. */
export function codedChoices({ forms }: SiteLabels): [value: string, label: string][] {
  const choices = forms.flatMap((form) =>
    Object.values(form.fields).flatMap(({ options = {} }) => Object.entries(options)),
  );
  return choices.filter(([value, label]) => value !== label);
}
