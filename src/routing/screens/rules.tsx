import { flushSync } from 'react-dom';
import { rightsOf } from '../../desk/roles';
import { rowButton } from '../../desk/ui/action';
import type { Outputs } from '../../desk/ui/api';
import { Field, Select } from '../../desk/ui/field';
import { useSession } from '../../desk/ui/session';
import { countryNames } from '../countries';
import { maxRules } from '../limits';
import type { RoutingSettings } from '../settings';

type Rule = RoutingSettings['rules'][number];

const conditions: Record<Rule['by'], string> = { form: 'Form', country: 'Country', domain: 'Mail domain' };

interface RulesProps {
  rules: Rule[];
  team: Outputs['team']['people'];
  onChange(rules: Rule[]): void;
}

export function Rules({ rules, team, onChange }: RulesProps) {
  const forms = useSession().labels.forms.filter(({ kind, hidden }) => kind === 'lead' && !hidden);
  const choices = {
    form: Object.fromEntries(forms.map(({ id, label }) => [id, label])),
    country: Object.fromEntries(countryNames()),
  };
  const mayOwn = team.filter(({ roles }) => rightsOf(roles).works.includes('lead'));
  const owners = Object.fromEntries(mayOwn.map(({ id, name }) => [id, name]));
  /** A saved choice that is no longer on offer still shows, so that the rule is not taken for another. */
  const including = (options: Record<string, string>, value: string, label: string) =>
    !value || Object.hasOwn(options, value) ? options : { ...options, [value]: label };

  return (
    <div className="mt-4">
      <ol className="grid gap-3">
        {rules.map((rule, index) => {
          const { by, value, owner } = rule;
          const update = (changes: Partial<Rule>) => onChange(rules.with(index, { ...rule, ...changes }));
          const bind = (name: 'value' | 'owner') => ({
            required: true,
            value: rule[name],
            onChange: ({ target }: { target: { value: string } }) => update({ [name]: target.value }),
          });
          const others = rules.toSpliced(index, 1);
          return (
            // biome-ignore lint/suspicious/noArrayIndexKey: A rule has no identity but its place, and its controls hold no state.
            <li key={index} className="rounded-control bg-tint p-3">
              <fieldset aria-label={`Rule ${index + 1}`} className="grid min-w-0 gap-3 sm:grid-cols-[9rem_3fr_2fr]">
                <Select
                  label="If the"
                  options={conditions}
                  value={by}
                  onChange={({ target }) => update({ by: target.value as Rule['by'], value: '' })}
                />
                {by === 'domain' ? (
                  <Field label="Is or ends in" placeholder="bank.example, gov.in" maxLength={500} {...bind('value')} />
                ) : (
                  <Select label="Is" none="Choose" options={including(choices[by], value, value)} {...bind('value')} />
                )}
                <Select
                  label="Give it to"
                  none="Choose"
                  options={including(owners, owner, 'Nobody (they have left Sales)')}
                  {...bind('owner')}
                />
                <div className="flex gap-4 text-sm sm:col-span-3">
                  {index > 0 && (
                    <button
                      type="button"
                      onClick={() => onChange(others.toSpliced(index - 1, 0, rule))}
                      className="link min-h-6"
                    >
                      Move up
                    </button>
                  )}
                  <button
                    type="button"
                    onClick={({ detail }) => detail < 2 && onChange(others)}
                    className="link min-h-6"
                  >
                    Remove
                  </button>
                </div>
              </fieldset>
            </li>
          );
        })}
      </ol>
      {rules.some(({ by }) => by === 'country') && (
        <p className="mt-3 text-sm text-muted">
          Where a form does not ask for the country, the address’s ending decides, such as .ae.
        </p>
      )}
      {rules.length < maxRules && (
        <button
          type="button"
          onClick={({ currentTarget }) => {
            flushSync(() => onChange([...rules, { by: 'form', value: '', owner: '' }]));
            // Otherwise the new rule can appear behind the Save bar.
            currentTarget.scrollIntoView({ block: 'nearest' });
          }}
          className={`${rowButton} ${rules.length ? 'mt-3' : ''}`}
        >
          Add a rule
        </button>
      )}
    </div>
  );
}
