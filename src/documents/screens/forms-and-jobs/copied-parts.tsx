import type { FieldPath } from '../../../content/fault';
import { forms } from '../../../content/kinds/forms';
import { EditButton } from '../fields/read-only';
import { asText, specOf, type Values } from '../fields/spec';
import { partOf, unconfirmedIn, withUnconfirmed } from './copied';

function labelOf(part: string): string {
  const [key = '', inner = ''] = part.split('.');
  const outer = specOf(forms.schema).properties?.[key];
  return [outer?.title ?? key, outer?.properties?.[inner]?.title].filter(Boolean).join(' › ');
}

interface CopiedPartsProps {
  form: Values;
  onChange(form: Values): void;
  onGoTo(field: FieldPath): void;
}

/** Lists what a copied form still has from its original. */
export function CopiedParts({ form, onChange, onGoTo }: CopiedPartsProps) {
  const parts = unconfirmedIn(form);
  if (!parts.length) return null;
  const keep = (part: string) => onChange(withUnconfirmed(form, parts.toSpliced(parts.indexOf(part), 1)));
  return (
    <section aria-label="Copied from the original" className="notice grid gap-2">
      <p>
        <b>These came from the form that was copied, or from an earlier event.</b> Change or keep each one before
        publishing.
      </p>
      {parts.map((part) => {
        const label = labelOf(part);
        return (
          <div key={part} className="grid grid-cols-[minmax(0,1fr)_auto_auto] items-center gap-3">
            <p>
              <span className="block text-xs text-muted">{label}</span>
              <span className="line-clamp-2 wrap-anywhere">{asText(partOf(form, part))}</span>
            </p>
            <button type="button" className="link py-1" onClick={() => onGoTo(part.split('.'))}>
              Change<span className="sr-only"> {label}</span>
            </button>
            {/* The second click of a double click would keep the next part, which has moved up. */}
            <EditButton className="link py-1" onClick={({ detail }) => detail < 2 && keep(part)}>
              Keep<span className="sr-only"> {label}</span>
            </EditButton>
          </div>
        );
      })}
    </section>
  );
}
