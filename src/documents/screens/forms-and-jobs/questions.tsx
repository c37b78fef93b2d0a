import { createContext, use, useRef } from 'react';
import { tellScreenReader } from '../../../desk/ui/announce';
import { type FieldName, isStandard, fields as standardFields } from '../../../forms/fields';
import { Field, faultsBeside, faultsIn } from '../fields/field';
import { type FieldProps, fieldId } from '../fields/field-props';
import { useFocusField } from '../fields/focus';
import { Fold } from '../fields/fold';
import { FaultNote, Help } from '../fields/labelled';
import { moved } from '../fields/list';
import { fits, Misfit } from '../fields/misfit';
import { asList, asText, asValues, type Spec, type Values, withField } from '../fields/spec';
import { AddButton, Tool } from '../fields/tool';
import { useKeys } from '../fields/use-keys';
import { ChoiceLines } from './choice-lines';
import { nameFor } from './field-names';

/** The limits that the form puts on its fields. `fixed` names the fields that a built-in form must keep. */
export const QuestionRules = createContext<{ fixed?: string[]; takesResume?: boolean; wasPublished?: boolean }>({});

const labelOf = ({ label, name }: Values) =>
  asText(label) || (isStandard(asText(name)) ? standardFields[name as FieldName].label : '');

function Question({ spec, path, value, onChange, faults, onLabel }: FieldProps & { onLabel(label: unknown): void }) {
  const { fixed, wasPublished = false } = use(QuestionRules);
  const field = asValues(value);
  const name = asText(field.name);
  const isExtra = Boolean(field.type) || !isStandard(name);
  const hasChoices = asText(field.type).startsWith('choice') || name === 'industry' || name === 'position';
  const canToggleOptional = name !== 'email' && (!fixed || !(fixed.includes(name) || field.optional));
  const control = (key: string, label: string, required: boolean, description?: string): FieldProps => ({
    spec: { ...spec.properties?.[key], description },
    label,
    required,
    path: [...path, key],
    value: field[key],
    onChange: (changed) => onChange(withField(field, key, changed)),
    faults: faultsIn(faults, [...path, key]),
  });
  if (!fits(spec, value)) return <Misfit required {...{ spec, path, value, onChange }} label="This field" />;
  return (
    <>
      <Field
        {...control('label', 'Label', isExtra, isExtra ? undefined : `“${labelOf({ name })}”, unless set.`)}
        onChange={onLabel}
      />
      {hasChoices && (
        <ChoiceLines
          wasPublished={wasPublished}
          {...control(
            'options',
            'Choices',
            name !== 'position',
            `One on each line.${name === 'position' ? ' The open jobs come before them.' : ''}`,
          )}
        />
      )}
      {hasChoices && field.type !== 'choices' && <Field {...control('none', 'The empty choice', false)} />}
      {canToggleOptional && <Field {...control('optional', 'May be left empty', false)} />}
      {isExtra && (
        <Field {...control('name', 'Name in exports and the CRM', true, 'Renaming it later starts a new column.')} />
      )}
      <FaultNote label="Its type" faults={faultsIn(faults, [...path, 'type'])} />
    </>
  );
}

/** Edits a form's fields. A newly added field's name follows its label until the user edits the name. */
export default function Questions({ spec, label, path, value, onChange, faults }: FieldProps) {
  const { fixed, takesResume } = use(QuestionRules);
  const focus = useFocusField();
  const entries = asList(value);
  const fields = entries.map(asValues);
  const names = fields.map(({ name }) => asText(name));
  const item = spec.items as Spec;
  const types = item.properties?.type?.labels ?? {};
  const keys = useKeys(entries);
  // Only a name that was made here follows its label. Any other may be a column in exports already.
  const madeNames = useRef(new Set<unknown>()).current;
  function makeName(label: string, taken: string[]) {
    const name = nameFor(label, taken);
    madeNames.add(name);
    return name;
  }

  function add(field: Values) {
    onChange([...entries, { ...field, ...(fixed && { optional: true }) }]);
    focus([...path, fields.length]);
  }

  function move(from: number, to: number) {
    onChange(moved(entries, from, to));
    tellScreenReader(`Moved to place ${to + 1} of ${fields.length}.`);
  }

  function remove(at: number) {
    onChange(entries.toSpliced(at, 1));
    tellScreenReader('Field removed.');
    focus([...path, '+']);
  }

  function relabel(at: number, label: unknown) {
    const field = fields[at] as Values;
    const others = names.toSpliced(at, 1);
    const nameFollowsLabel = madeNames.has(field.name) && field.name === nameFor(asText(field.label), others);
    const name = nameFollowsLabel ? makeName(asText(label), others) : field.name;
    onChange(entries.toSpliced(at, 1, withField({ ...field, name }, 'label', label)));
  }

  const unused = (Object.keys(standardFields) as FieldName[]).filter(
    (name) => !names.includes(name) && (takesResume || !['resume', 'position'].includes(name)),
  );
  return (
    <fieldset data-field={fieldId(path)} className="grid min-w-0 gap-1.5">
      <legend className="field-label">{label}</legend>
      {fields.map((field, at) => {
        const text = labelOf(field) || 'New field';
        const isLocked =
          (field.name === 'email' && names.indexOf('email') === at) || fixed?.includes(asText(field.name));
        const own = { path: [...path, at], faults: faultsIn(faults, [...path, at]) };
        const traits = [
          types[asText(field.type)],
          field.optional ? 'Optional' : 'Required',
          isLocked && 'Cannot be removed',
        ];
        const tools = (
          <div className="flex flex-none">
            <Tool icon="up" label={`Move ${text} up`} disabled={at === 0} onClick={() => move(at, at - 1)} />
            <Tool
              icon="down"
              label={`Move ${text} down`}
              disabled={at === fields.length - 1}
              onClick={() => move(at, at + 1)}
            />
            <Tool icon="remove" label={`Remove ${text}`} disabled={isLocked} onClick={() => remove(at)} />
          </div>
        );
        return (
          <Fold key={keys[at]} {...own} label={traits.filter(Boolean).join(' · ')} summary={text} tools={tools}>
            <Question
              {...own}
              required
              spec={item}
              label={text}
              value={entries[at]}
              onChange={(changed) => onChange(entries.toSpliced(at, 1, asValues(changed)))}
              onLabel={(label) => relabel(at, label)}
            />
          </Fold>
        );
      })}
      <FaultNote label="The form" faults={faultsBeside(faults, path, [...fields.keys()])} />
      <div data-field={fieldId([...path, '+'])} className="mt-1 grid gap-2">
        {fields.length >= (spec.maxItems ?? Infinity) ? (
          <Help>There is room for {spec.maxItems} at most.</Help>
        ) : (
          <>
            <AddButtons
              title="Add a question of your own"
              labels={types}
              add={(type) => add({ name: makeName('', names), type, label: '' })}
            />
            <AddButtons
              title="Add a standard field, which the CRM knows"
              labels={Object.fromEntries(unused.map((name) => [name, standardFields[name].label]))}
              add={(name) => add({ name })}
            />
          </>
        )}
      </div>
    </fieldset>
  );
}

function AddButtons({ title, labels, add }: { title: string; labels: Record<string, string>; add(key: string): void }) {
  if (Object.keys(labels).length === 0) return null;
  return (
    <fieldset className="flex flex-wrap gap-1.5">
      <legend className="mb-1 text-xs text-muted">{title}</legend>
      {Object.entries(labels).map(([key, label]) => (
        // The second click of a double click is ignored, because it would add another field.
        <AddButton key={key} onClick={({ detail }) => detail < 2 && add(key)}>
          {label}
        </AddButton>
      ))}
    </fieldset>
  );
}
