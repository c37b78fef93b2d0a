import { use } from 'react';
import { splitAddress } from '../../../content/addresses';
import { withFigure } from '../../../content/kinds/claims';
import { fill } from '../../../lib/placeholders';
import { editPath, useEditorSite } from '../site';
import { FieldHostContext, type FieldProps } from './field-props';
import { SelectField, setText } from './inputs';
import { Labelled } from './labelled';
import { useNames } from './linked';
import { useWhileEditing } from './read-only';
import { asText, asValues } from './spec';

const sortByLabel = (options: string[][]) => options.sort(([, a = ''], [, b = '']) => a.localeCompare(b));

/** A link that opens the chosen document in a new tab. */
const editLink = (file: string, words: string) => (
  <a href={editPath(file)} target="_blank" rel="noopener" className="link">
    {words}
    <span className="sr-only"> (opens a new tab)</span>
  </a>
);

export function FormField(field: FieldProps) {
  const forms = Object.values(useEditorSite().shared.forms).filter(({ id, hidden }) => !hidden || id === field.value);
  const options = forms.map(({ id, formType }) => {
    const isShared = forms.some((other) => other.id !== id && other.formType === formType);
    return [id, isShared ? `${formType} (${id})` : formType];
  });
  const aside = forms.some(({ id }) => id === field.value) && editLink(`forms/${field.value}.yaml`, 'Edit this form');
  return <SelectField {...field} none="None" options={sortByLabel(options)} aside={aside} />;
}

export function ClaimField(field: FieldProps) {
  const claims = Object.entries(useEditorSite().shared.claims);
  const options = claims.map(([id, claim]) => [id, `${withFigure(claim).value} ${claim.label}`]);
  return <SelectField {...field} none="None" options={options} />;
}

/** Picks a document of the kind that the schema names in `of`. */
export function DocumentField(field: FieldProps) {
  const documents = Object.entries(asValues(asValues(useEditorSite().shared)[field.spec.of ?? '']));
  const options = documents.map(([id, value]) => [id, asText(asValues(value).name ?? asValues(value).title) || id]);
  return <SelectField {...field} none="None" options={sortByLabel(options)} />;
}

export function TagField(field: FieldProps) {
  const options = useEditorSite().shared.tags.tags.map((tag) => [tag, tag]);
  return <SelectField {...field} none="Any tag" options={options} aside={editLink('tags.yaml', 'Edit the tags')} />;
}

export function NameField(field: FieldProps) {
  const names = new Set(useNames(field.spec.among).filter(Boolean));
  return <SelectField {...field} none="None" options={[...names].map((name) => [name, name])} />;
}

const [elsewhere, thisPage] = ['elsewhere', '#'];

/** Adds the missing `mailto:`, `tel:` or `https://` to an address that the user typed. */
export function withScheme(typed: string) {
  if (/^[^\s@:/]+@[^\s@/]+\.\w+$/.test(typed)) return `mailto:${typed}`;
  if (/^\+?\d[\d\s-]{7,}$/.test(typed)) return `tel:${typed.replace(/[\s-]/g, '')}`;
  return /^(www\.|[a-z0-9-]+(\.[a-z0-9-]+)+(?<!\.html|\.pdf)(\/|$))/i.test(typed) ? `https://${typed}` : typed;
}

export function LinkField(field: FieldProps) {
  const { links, placeholders } = useEditorSite();
  const { anchors = [] } = use(FieldHostContext);
  const written = asText(field.value);
  const { path, search, hash } = splitAddress(fill(written, placeholders));
  const places = [...(anchors.length ? [{ href: thisPage, label: 'Further down this page', anchors }] : []), ...links];
  const [typing, setTyping] = useWhileEditing<boolean>();
  const place = typing || search ? undefined : places.find(({ href }) => href === (path || (hash && thisPage)));
  const isTyped = typing || (written && !place);

  function choose(href: string) {
    setTyping(href === elsewhere);
    if (href !== elsewhere) setText(field, href === thisPage ? `#${anchors[0]}` : href);
  }

  return (
    <Labelled {...field}>
      {({ id, readOnly, ...wiring }) => (
        <div className="grid gap-1.5">
          <select
            id={id}
            disabled={readOnly}
            {...wiring}
            value={isTyped ? elsewhere : (place?.href ?? '')}
            onChange={({ target }) => choose(target.value)}
          >
            <option value="">{field.required ? 'Choose…' : 'Nowhere'}</option>
            <option value={elsewhere}>An address that I type…</option>
            {places.map(({ href, label }) => (
              <option key={href} value={href}>
                {href === thisPage ? label : `${label} (${href})`}
              </option>
            ))}
          </select>
          {isTyped && (
            <input
              {...wiring}
              aria-label={`${field.label}: address`}
              placeholder="https://…"
              spellCheck={false}
              readOnly={readOnly}
              value={written}
              onChange={({ target }) => {
                setTyping(true);
                setText(field, target.value);
              }}
              onBlur={() =>
                typing && withScheme(written.trim()) !== written && setText(field, withScheme(written.trim()))
              }
            />
          )}
          {place && (hash || place.anchors.length > 0) && (
            <select
              className="control"
              aria-label={`${field.label}: part of the page`}
              value={hash}
              disabled={readOnly}
              onChange={({ target }) => setText(field, splitAddress(written).path + target.value)}
            >
              {path && <option value="">The top of the page</option>}
              {[...new Set([...place.anchors, hash.slice(1)])].filter(Boolean).map((anchor) => (
                <option key={anchor}>#{anchor}</option>
              ))}
            </select>
          )}
        </div>
      )}
    </Labelled>
  );
}
