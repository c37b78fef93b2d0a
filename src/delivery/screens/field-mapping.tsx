import { useId } from 'react';
import { rowButton } from '../../desk/ui/action';
import { Select } from '../../desk/ui/field';
import { formatCount } from '../../desk/ui/format';
import { useSession } from '../../desk/ui/session';
import { fields } from '../../forms/fields';
import type { Source } from '../../forms/source';
import type { SiteLabels } from '../../leads/labels';
import { ownValue } from '../../leads/wording';
import { Icon } from '../../site/ui/icon';
import { FixedNote, Fold } from './fold';
import type { ConnectionView } from './views';

type Names = Record<string, string>;

const sourceLabels: Required<Source> = {
  page: 'Page of the form',
  placement: 'Place on the page',
  topic: 'Topic',
  landingPage: 'Landing page',
  referrer: 'Referrer',
  utm_source: 'Campaign source',
  utm_medium: 'Campaign medium',
  utm_campaign: 'Campaign name',
  utm_term: 'Campaign term',
  utm_content: 'Campaign content',
  gclid: 'Google Ads click',
  service: 'Campaign service',
};

function ourFields({ forms }: SiteLabels, extraFields: Names): Names {
  const { resume: _file, ...standard } = fields;
  const asked = [standard, ...forms.map((form) => form.fields)].flatMap((each) => Object.entries(each));
  return { ...Object.fromEntries(asked.map(([name, { label }]) => [name, label])), ...sourceLabels, ...extraFields };
}

interface Props {
  mapping: ConnectionView['fieldMap'];
  usualNames: Names;
  /** Only what differs from the usual names. */
  changed: Names;
  onChange(changed: Names): void;
}

export function FieldMapping({ mapping: { hint, extraFields, isFixed }, usualNames, changed, onChange }: Props) {
  const id = useId();
  const ours = ourFields(useSession().labels, extraFields);
  const rows = { ...usualNames, ...changed };
  const count = Object.keys(changed).length;
  const without = (name: string) => Object.fromEntries(Object.entries(changed).filter(([each]) => each !== name));
  const rename = (name: string, to: string) =>
    onChange(to === ownValue(usualNames, name) ? without(name) : { ...changed, [name]: to });

  return (
    <Fold title="Field mapping" gist={count ? formatCount(count, 'change') : 'As usual'}>
      {isFixed ? <FixedNote /> : <p className="text-sm text-muted">{hint}</p>}
      <fieldset disabled={isFixed} aria-label="Field mapping" className="grid min-w-0 gap-2">
        {Object.entries(rows).map(([name, to]) => {
          const label = ownValue(ours, name) ?? name;
          return (
            <div key={name} className="grid grid-cols-[2fr_3fr_2.25rem] items-center gap-2">
              <label htmlFor={id + name} className="text-sm font-medium">
                {label}
              </label>
              <input
                id={id + name}
                value={to}
                placeholder="Not mapped"
                autoComplete="off"
                autoCapitalize="none"
                spellCheck={false}
                onChange={({ target }) => rename(name, target.value)}
                className="control"
              />
              {Object.hasOwn(changed, name) && !isFixed && (
                <button
                  type="button"
                  aria-label={`Reset ${label}`}
                  onClick={() => onChange(without(name))}
                  className={`${rowButton} px-0`}
                >
                  <Icon name="cross" className="size-4" />
                </button>
              )}
            </div>
          );
        })}
        {!isFixed && (
          <Select
            label="Add a field"
            none="Choose"
            value=""
            options={Object.fromEntries(Object.entries(ours).filter(([name]) => !Object.hasOwn(rows, name)))}
            onChange={({ target: { value: name } }) => {
              rename(name, '');
              requestAnimationFrame(() => document.getElementById(id + name)?.focus());
            }}
          />
        )}
      </fieldset>
    </Fold>
  );
}
