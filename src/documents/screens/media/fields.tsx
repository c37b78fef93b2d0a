import { type ReactNode, useId, useRef } from 'react';
import { decodeAddress } from '../../../content/addresses';
import { maxAltLength, type PictureData } from '../../../content/media';
import { rowButton } from '../../../desk/ui/action';
import { api, refetchChanged } from '../../../desk/ui/api';
import type { LibraryItem } from '../../media-library';
import { EditButton, useReadOnly, useWhileEditing } from '../fields/read-only';
import { MediaPicker } from './picker';
import { Thumbnail } from './thumbnail';
import { formatBytes, nameOf, useLibrary } from './upload';

interface FieldProps<Value> {
  /** The id of the button, so that clicking a fault can focus it. */
  id?: string;
  label: string;
  help?: string;
  value?: Value;
  /** Called with undefined when the file is removed. */
  onChange(value: Value | undefined): void;
  error?: string;
}

function useItem(address?: string) {
  const { data } = useLibrary();
  const item = data?.find((each) => each.address === decodeAddress(address ?? ''));
  return { item, isMissing: Boolean(address && data && !item) };
}

interface MediaFieldProps extends Omit<FieldProps<string>, 'onChange'> {
  pictures?: boolean;
  onPick(item?: LibraryItem): void;
  children?: ReactNode;
}

function MediaField({ id, label, help, value, error, pictures, onPick, children }: MediaFieldProps) {
  const [picking, setPicking] = useWhileEditing<boolean>();
  const { item, isMissing } = useItem(value);
  const button = useRef<HTMLButtonElement>(null);
  const noteId = useId();
  const problem =
    error ||
    (isMissing && 'This file is not in the library. Choose another, or put it back from Media › Show › Deleted.');
  function remove() {
    onPick();
    button.current?.focus();
  }
  return (
    <fieldset className="min-w-0">
      <legend className="field-label">{label}</legend>
      {help && <p className="mb-1.5 text-xs text-muted">{help}</p>}
      {value && (
        <div className="mb-2 flex items-center gap-3">
          <Thumbnail address={value} src={item?.thumbnail} small />
          <p className="min-w-0 text-xs text-muted">
            <b className="block truncate text-sm text-fg">{nameOf({ address: value })}</b>
            {item?.width ? `${item.width} × ${item.height}` : item && formatBytes(item.bytes)}
          </p>
        </div>
      )}
      <div className="flex flex-wrap gap-2">
        <EditButton
          ref={button}
          id={id}
          aria-describedby={noteId}
          onClick={() => setPicking(true)}
          className={rowButton}
        >
          {value ? 'Change' : pictures ? 'Choose a picture' : 'Choose a file'}
        </EditButton>
        {value && (
          <EditButton onClick={remove} className={rowButton}>
            Remove
          </EditButton>
        )}
      </div>
      <p id={noteId} className="field-error empty:hidden">
        {problem}
      </p>
      {children}
      {picking && <MediaPicker pictures={pictures} onPick={onPick} onClose={() => setPicking(false)} />}
    </fieldset>
  );
}

/** The field for a schema's `file` control or, with `pictures`, its `picture-file` control. */
export function FileField({ onChange, ...field }: FieldProps<string> & { pictures?: boolean }) {
  return <MediaField {...field} onPick={(item) => onChange(item?.address)} />;
}

type PictureFieldProps = FieldProps<Partial<PictureData>> & { altId?: string; altError?: string };

/**
 * The field for a schema's `picture` control. The alt text starts as the library's. If the library has none, the text
 * typed here is saved there too.
 */
export function PictureField({ value, onChange, altId, altError, ...field }: PictureFieldProps) {
  const ownId = useId();
  const readOnly = useReadOnly();
  const id = altId ?? ownId;
  const { item } = useItem(value?.src);
  async function saveAltToLibrary() {
    if (readOnly || !item || item.alt || !value?.alt?.trim()) return;
    await api.media.describe.call({ address: item.address, alt: value.alt });
    await refetchChanged();
  }
  function pick(picked?: LibraryItem) {
    if (picked?.address !== value?.src) onChange(picked && { src: picked.address, alt: picked.alt });
  }
  return (
    <MediaField {...field} pictures value={value?.src} onPick={pick}>
      {value?.src && (
        <div className="mt-3">
          <label htmlFor={id} className="field-label">
            Alt text
          </label>
          <textarea
            id={id}
            rows={2}
            readOnly={readOnly}
            maxLength={maxAltLength}
            value={value.alt ?? ''}
            onChange={({ target }) => onChange({ ...value, alt: target.value.replace(/\n/g, ' ') })}
            onBlur={() => saveAltToLibrary().catch(() => {})}
            aria-invalid={Boolean(altError)}
            aria-describedby={`${id}-note`}
            className="control"
          />
          <p id={`${id}-note`} className={altError ? 'field-error' : 'text-xs text-muted'}>
            {altError ?? 'Say what the picture shows, for people who cannot see it.'}
          </p>
        </div>
      )}
    </MediaField>
  );
}
