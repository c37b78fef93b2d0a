import { closest, distance } from 'fastest-levenshtein';
import { useState } from 'react';
import { type Translation, translatedLanguages } from '../../../content/kinds/translations';
import { type Originals, untranslated } from '../../../content/languages/originals';
import { api, useApi } from '../../../desk/ui/api';
import { Field } from '../../../desk/ui/field';
import { Loaded } from '../../../desk/ui/states';
import type { BodyProps } from '../body';
import { fits, Misfit } from '../fields/misfit';
import { asList, asText, asValues, isValues, withField } from '../fields/spec';
import { UndoTools, useUndo } from '../fields/undo';
import { type Entry, TextRow } from './text-row';

export default function TranslationBody(props: BodyProps) {
  const result = useApi(api.drafts.originals, { file: props.file });
  return <Loaded result={result}>{(originals) => <Table {...props} originals={originals} />}</Loaded>;
}

/** Finds the translation of this text's likely earlier wording, by edit distance. */
function earlierOf(original: string, orphaned: Entry[]): Entry | undefined {
  const earlier = orphaned.map((entry) => entry.original);
  const nearest = earlier.length ? closest(original, earlier) : '';
  return distance(original, nearest) < original.length / 2 ? orphaned[earlier.indexOf(nearest)] : undefined;
}

function Table({ originals, ...props }: BodyProps & { originals: Originals[] }) {
  const { data, readOnly, faults, goTo } = props;
  const { change, history } = useUndo(props);
  const [search, setSearch] = useState('');
  // The untranslated texts are captured when the filter is turned on, so that a row does not vanish as the user types
  // in it.
  const [untranslatedFilter, setUntranslatedFilter] = useState<string[]>();
  const lang = asText(data.lang) as Translation['lang'];
  const entries = asList(data.texts);
  const texts = entries.map(asValues).map(({ original, text }) => ({ original: asText(original), text: asText(text) }));
  const missing = untranslated({ texts }, originals).map(({ original }) => original);
  const current = new Set(originals.flatMap((part) => part.texts.map(({ original }) => original)));
  const orphaned = texts.filter(({ original }) => !current.has(original));
  const indexes = new Map(texts.map(({ original }, at) => [original, at]));
  const entryOf = (original: string) => texts[indexes.get(original) ?? -1];
  const isAt = (original: string, fault?: BodyProps['goTo']) => texts[Number(fault?.field?.[1])]?.original === original;

  function write(original: string, text: string) {
    const at = indexes.get(original) ?? entries.length;
    const entry = text.trim() ? [{ ...asValues(entries[at]), original, text }] : [];
    change({ ...data, texts: entries.toSpliced(at, 1, ...entry) });
  }
  const flag = (key: string) => ({
    on: data[key] === true,
    disabled: readOnly,
    set: (on: boolean) => change(withField(data, key, on || undefined)),
  });
  const isListed = ({ original }: Pick<Entry, 'original'>) =>
    isAt(original, goTo) ||
    ((untranslatedFilter?.includes(original) ?? true) &&
      `${original} ${entryOf(original)?.text ?? ''}`.toLowerCase().includes(search.trim().toLowerCase()));
  const parts = originals
    .map((part) => ({ ...part, texts: part.texts.filter(isListed) }))
    .filter((part) => part.texts.length);

  const isReadable = (entry: unknown) =>
    isValues(entry) && Object.values(entry).every((part) => fits({ type: 'string' }, part));
  const misfit = entries.findIndex((entry) => !isReadable(entry));
  if (misfit >= 0 || !fits({ type: 'array' }, data.texts)) {
    const [label, value] = misfit < 0 ? ['Texts', data.texts] : [`Text ${misfit + 1}`, entries[misfit]];
    const clear = () => change({ ...data, texts: entries.toSpliced(misfit, 1) });
    return (
      <div className="mx-auto max-w-3xl p-6">
        <Misfit required spec={{}} path={['texts']} {...{ label, value }} onChange={clear} />
      </div>
    );
  }
  return (
    <div className="mx-auto max-w-6xl p-6">
      {!data.page && (
        <div className="mb-5 border-b border-line pb-4">
          <Checkbox label={`Take ${translatedLanguages[lang] ?? 'this language'} off the site`} {...flag('hidden')} />
          <p className="text-sm text-muted">
            Once published, its addresses lead to the English pages and the launch check leaves it out. Every
            translation is kept, and can still be previewed.
          </p>
        </div>
      )}
      <p role="status" className={missing.length ? 'font-semibold text-threat' : 'text-muted'}>
        {missing.length
          ? `${missing.length === 1 ? '1 text is' : `${missing.length} texts are`} new or changed in the original, and shown in English until translated.`
          : 'Up to date with the original.'}
      </p>
      <div className="mt-4 flex flex-wrap items-end gap-x-8 gap-y-3">
        <Field label="Search" type="search" value={search} onChange={({ target }) => setSearch(target.value)} />
        <Checkbox
          label="Only untranslated"
          on={Boolean(untranslatedFilter)}
          set={(on) => setUntranslatedFilter(on ? missing : undefined)}
        />
        <Checkbox label="A language model translated it" {...flag('byModel')} />
        <Checkbox label="A fluent reader has reviewed it" {...flag('reviewed')} />
        <UndoTools {...history} className="ml-auto py-1.5" />
      </div>
      {parts.length === 0 && <p className="mt-8 text-muted">No text matches.</p>}
      {parts.map(({ title, needed, texts: rows }) => (
        <section key={`${title}${needed}`} className="mt-8">
          <h2 className="border-b border-line pb-2 text-base">
            {title} {!needed && <span className="font-normal text-muted">(not on a translated page yet)</span>}
          </h2>
          {rows.map(({ label, original }) => (
            <TextRow
              key={original}
              {...{ label, original, lang }}
              text={entryOf(original)?.text ?? ''}
              earlier={entryOf(original) ? undefined : earlierOf(original, orphaned)}
              fault={faults.find((fault) => isAt(original, fault))?.message}
              focusRequest={isAt(original, goTo) ? goTo : undefined}
              write={(text) => write(original, text)}
            />
          ))}
        </section>
      ))}
    </div>
  );
}

interface CheckboxProps {
  label: string;
  on: boolean;
  disabled?: boolean;
  set(on: boolean): void;
}

function Checkbox({ label, on, disabled, set }: CheckboxProps) {
  return (
    <label className="flex items-center gap-2 py-2.5 text-sm">
      <input
        type="checkbox"
        className="size-4 accent-brand"
        checked={on}
        disabled={disabled}
        onChange={({ target }) => set(target.checked)}
      />
      {label}
    </label>
  );
}
