import { use } from 'react';
import { Field, type NestedProps } from './field';
import { FieldHostContext, type FieldProps } from './field-props';
import { Fold } from './fold';
import { SelectField } from './inputs';
import { FaultNote, Help } from './labelled';
import { EditButton, useWhileEditing } from './read-only';
import { blankOf, memberOf, typeOf } from './spec';
import { AddButton } from './tool';

function useChooser({ spec, value, onChange }: FieldProps) {
  const { chooser } = use(FieldHostContext);
  const [choosing, setChoosing] = useWhileEditing<boolean>();
  const dialog =
    choosing &&
    chooser?.({
      options: spec.oneOf ?? [],
      onChoose: (option) => option === memberOf(spec, value) || onChange(blankOf(option)),
      onClose: () => setChoosing(false),
    });
  return { dialog, choose: chooser && (() => setChoosing(true)) };
}

export function AddMember(field: FieldProps) {
  const { dialog, choose } = useChooser(field);
  return (
    <>
      <AddButton onClick={choose}>
        <span className="sr-only">Add </span>
        {field.label}
      </AddButton>
      {dialog}
    </>
  );
}

/** Edits a union of groups that is discriminated by `type`, such as the drawings. */
export function UnionField({ tools, ...field }: NestedProps) {
  const { spec, label, path, value, onChange, faults } = field;
  const { oneOf: options = [] } = spec;
  const member = memberOf(spec, value);
  const { dialog, choose } = useChooser(field);
  return (
    <Fold {...field} summary={member?.title} tools={tools}>
      {choose ? (
        <EditButton className="button button-outline button-small" onClick={choose}>
          Choose another…
        </EditButton>
      ) : (
        <SelectField
          spec={{}}
          label="Kind"
          path={[...path, 'type']}
          required
          none=""
          faults={[]}
          options={options.map((option) => [typeOf(option), option.title ?? ''])}
          value={member && typeOf(member)}
          onChange={(type) => onChange(blankOf(memberOf(spec, { type }) ?? spec))}
        />
      )}
      {dialog}
      <Help>{member?.description}</Help>
      {member ? (
        <Field {...field} key={typeOf(member)} spec={member} bare />
      ) : (
        <FaultNote label={label} faults={faults} />
      )}
    </Fold>
  );
}
