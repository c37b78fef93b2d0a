import { type ReactNode, useId } from 'react';
import { useEditorSite } from '../site';
import { type FieldFault, type FieldProps, fieldId } from './field-props';
import { whichHalfOfDay, whoseName } from './misreadings';
import { useReadOnly } from './read-only';
import { asText } from './spec';

/** Turns a fault's message into a sentence. A message such as "is empty" gets the field's label in front. */
export function sentenceOf(label: string, message: string) {
  const follows = /^(is|are|must|needs|has|holds|may|names|belongs|cannot|leads)\b/.test(message);
  const sentence = follows ? `${label} ${message}` : message.replace(/^\p{Ll}/u, (first) => first.toUpperCase());
  return /[.?!]$/.test(sentence) ? sentence : `${sentence}.`;
}

/** Shows only the first fault, because an empty field also fails all of its other rules. */
export function FaultNote({ label, faults: [fault], id }: { label: string; faults: FieldFault[]; id?: string }) {
  return (
    fault && (
      <p id={id} className="field-error text-xs">
        {sentenceOf(label, fault.message)}
      </p>
    )
  );
}

export function Help({ id, children }: { id?: string; children?: ReactNode }) {
  return (
    children && (
      <p id={id} className="mt-1 text-xs text-muted">
        {children}
      </p>
    )
  );
}

/** Says how a valid value will be understood, where that may be a surprise. */
export function Caution({ id, children }: { id?: string; children?: string }) {
  return (
    children && (
      <p id={id} className="notice mt-1.5 px-2.5 py-1.5 text-xs">
        {children}
      </p>
    )
  );
}

interface Wiring {
  id: string;
  className: string;
  readOnly: boolean;
  'aria-invalid': boolean;
  'aria-required': boolean;
  'aria-describedby': string;
}

interface LabelledProps extends FieldProps {
  /** Shown opposite the label. */
  aside?: ReactNode;
  children(wiring: Wiring): ReactNode;
}

/** A control with its label, its help and its fault. */
export function Labelled({ spec, label, path, required, value, faults, aside, children }: LabelledProps) {
  const id = useId();
  const readOnly = useReadOnly();
  const { placeholders } = useEditorSite();
  const isTime = spec.timeOfDay || spec.control === 'date';
  const caution = isTime ? whichHalfOfDay(asText(value)) : whoseName(asText(value), path, placeholders);
  return (
    <div data-field={fieldId(path)}>
      <div className="field-head flex items-baseline justify-between gap-3">
        {/* biome-ignore lint/a11y/useKeyWithClickEvents: it does for rich text what a label does for other controls */}
        <label
          htmlFor={id}
          className="field-label"
          onClick={() => spec.formatting && document.getElementById(id)?.focus()}
        >
          {label}
        </label>
        <span className="flex-none text-xs text-muted">{aside || (!required && 'Optional')}</span>
      </div>
      {children({
        id,
        className: 'control',
        readOnly,
        'aria-invalid': faults.length > 0,
        'aria-required': required,
        'aria-describedby': `${id}-fault ${id}-caution ${id}-help`,
      })}
      <FaultNote id={`${id}-fault`} label={label} faults={faults} />
      <Caution id={`${id}-caution`}>{caution}</Caution>
      <Help id={`${id}-help`}>{spec.description}</Help>
    </div>
  );
}
