import { useSession } from '../../desk/ui/session';
import type { SiteLabels } from '../../leads/labels';
import { FixedNote, Fold } from './fold';
import type { ConnectionView } from './views';

const kinds = [
  { id: 'sales', stored: 'lead', label: 'sales leads' },
  { id: 'registration', stored: 'registration', label: 'event registrations' },
  { id: 'application', stored: 'application', label: 'job applications' },
  { id: 'subscription', stored: 'subscription', label: 'mailing list sign-ups' },
];

/** Form ids and kinds in words. Undefined stands for all of them. */
export function formsText(chosen: string[] | undefined, { forms }: SiteLabels): string {
  if (!chosen || chosen.includes('all')) return 'every form';
  const labelOf = (id: string) =>
    kinds.find((kind) => kind.id === id)?.label ?? `“${forms.find((form) => form.id === id)?.label ?? id}”`;
  return new Intl.ListFormat('en-IN').format(chosen.map(labelOf)) || 'no form';
}

interface Props {
  forms: ConnectionView['forms'];
  chosen: string[];
  error?: string;
  onChange(chosen: string[]): void;
}

export function FormChoice({ forms: { isFixed, hint, listed }, chosen, error, onChange }: Props) {
  const { labels } = useSession();
  const has = (id: string) => chosen.includes(id);
  const known = ['all', ...[...kinds, ...labels.forms].map(({ id }) => id)];

  /** Ticking a box drops the narrower choices that it `covers`, which are hidden from then on. */
  const box = (id: string, label: string, covers: string[] = [], className = '') => (
    <label key={id} className={`flex min-h-7 w-fit items-center gap-2 text-sm ${className}`}>
      <input
        type="checkbox"
        checked={has(id)}
        aria-invalid={Boolean(error)}
        onChange={() =>
          onChange(
            has(id) ? chosen.filter((each) => each !== id) : [...chosen.filter((each) => !covers.includes(each)), id],
          )
        }
        className="size-4 flex-none"
      />
      {label}
    </label>
  );

  return (
    <Fold title="Forms" gist={formsText(chosen, labels)}>
      {isFixed && <FixedNote />}
      <fieldset disabled={isFixed} aria-label="Forms to send">
        {box('all', 'Every form', chosen, 'font-semibold')}
        {kinds.map(({ id, stored, label }) => {
          const forms = labels.forms.filter((form) => form.kind === stored && (!form.hidden || has(form.id)));
          return (
            (!has('all') || has(id)) && (
              <div key={id}>
                {box(
                  id,
                  `All ${label}`,
                  forms.map((form) => form.id),
                  'font-semibold',
                )}
                {!has(id) && forms.length > 0 && (
                  <details open={forms.some((form) => listed.includes(form.id))} className="mb-1 pl-6">
                    <summary className="w-fit cursor-pointer py-1 text-sm text-muted">Only some of them</summary>
                    {forms.map((form) => box(form.id, form.label))}
                  </details>
                )}
              </div>
            )
          );
        })}
        {chosen.filter((id) => !known.includes(id)).map((id) => box(id, `${id} (no longer on the site)`))}
        {error && <p className="field-error">{error}</p>}
        {hint && <p className="mt-2 text-xs text-muted">{hint}</p>}
      </fieldset>
    </Fold>
  );
}
