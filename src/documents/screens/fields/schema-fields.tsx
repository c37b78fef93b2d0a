import { useEffect, useMemo, useRef, useState } from 'react';
import type { FieldPath } from '../../../content/fault';
import { useEditorSite } from '../site';
import { controls } from './controls';
import { faultsOf } from './faults';
import { DrawContext, Field, type NestedProps } from './field';
import { type FieldFault, FieldHostContext, type SchemaFieldsProps } from './field-props';
import { FocusContext, focusField, useGoTo } from './focus';
import { GroupField, GroupFields } from './group';
import { ChoiceField, FlagField, NumberField, TextField } from './inputs';
import { CellsField, FoldedList, ListField } from './list';
import { fits, Misfit } from './misfit';
import { NameField, TagField } from './pickers';
import { RecordField } from './record';
import { RunningTextField } from './running-text';
import { asText, type Spec, specOf, startsWith, type Values, valueAt } from './spec';
import { UnionField } from './union';

function componentFor({ spec, value, bare }: NestedProps) {
  if (!fits(spec, value)) return Misfit;
  if (spec.formatting) return RunningTextField;
  const control = controls[spec.control ?? ''];
  if (control) return control;
  if (spec.of === 'tags') return TagField;
  if (spec.among) return NameField;
  if (spec.forEach) return CellsField;
  if (spec.folded) return FoldedList;
  if (spec.oneOf) return UnionField;
  if (spec.enum) return ChoiceField;
  if (spec.properties) return bare ? GroupFields : GroupField;
  const byType = {
    object: RecordField,
    array: ListField,
    boolean: FlagField,
    number: NumberField,
    integer: NumberField,
  };
  return byType[spec.type as keyof typeof byType] ?? TextField;
}

function draw(props: NestedProps) {
  const Component = componentFor(props);
  return <Component {...props} />;
}

function narrowed(spec: Spec, only?: string[]): Spec {
  if (!only) return spec;
  const properties = Object.fromEntries(
    only.flatMap((key) => (spec.properties?.[key] ? [[key, spec.properties[key]]] : [])),
  );
  return { ...spec, properties, additionalProperties: true };
}

/** Renders the form controls for a value, from its schema. */
export function SchemaFields({ schema, value, onChange, faults = [], only, goTo, ...host }: SchemaFieldsProps) {
  const { placeholders } = useEditorSite();
  const spec = narrowed(specOf(schema), only);
  const own = useMemo(() => faultsOf(schema, value, placeholders), [schema, value, placeholders]);
  const root = useRef<HTMLDivElement>(null);

  const [target, setTarget] = useGoTo(goTo);
  useEffect(() => {
    if (!target?.field || !root.current) return;
    focusField(root.current, target.field);
    setTarget(undefined);
  }, [target, setTarget]);

  // Empty fields in a newly added item show no faults until the user moves on or tries to publish.
  const [added, setAdded] = useState<FieldPath>();
  const fresh = added && valueAt(value, added) !== undefined ? added : undefined;
  const isDue = ({ field = [] }: FieldFault) => !fresh || !startsWith(field, fresh) || asText(valueAt(value, field));
  function focus(field: FieldPath) {
    setTarget({ field });
    if (!fresh || !startsWith(field, fresh)) setAdded(field);
  }

  return (
    <DrawContext value={draw}>
      <FieldHostContext value={{ ...host, goTo: target, SchemaFields }}>
        <FocusContext value={focus}>
          <div ref={root} className="grid gap-3.5">
            <Field
              bare
              required
              spec={spec}
              label={spec.title ?? ''}
              path={[]}
              value={value}
              onChange={(changed) => onChange(changed as Values)}
              faults={[...own.filter(isDue), ...faults].filter(({ field }) => !only || only.includes(`${field?.[0]}`))}
            />
          </div>
        </FocusContext>
      </FieldHostContext>
    </DrawContext>
  );
}
