import { type ChangeEvent, useState } from 'react';
import { rowButton } from '../../desk/ui/action';
import { formatCount, formatNumber } from '../../desk/ui/format';
import type { Input } from '../importers';
import { importLimits, isJunk, megabyte, tooManyFiles } from '../limits';
import { bytesOf, pathOf } from './send-files';

const sizeText = (bytes: number) =>
  bytes < megabyte ? `${Math.ceil(bytes / 1024)} KB` : `${formatNumber(Math.round(bytes / megabyte))} MB`;

const nameOf = (file: File) => pathOf(file).split('/')[0] ?? '';

interface FileChoiceProps {
  input: Input;
  isOptional?: boolean;
  files: File[];
  onChange(files: File[]): void;
}

export function FileChoice({ input, isOptional, files, onChange }: FileChoiceProps) {
  const [error, setError] = useState('');
  function choose({ target }: ChangeEvent<HTMLInputElement>) {
    const found = [...(target.files ?? [])].filter((file) => !isJunk(pathOf(file)));
    // Otherwise the browser would ignore the same file being chosen again, after it has been corrected.
    target.value = '';
    if (!found[0]) return setError('That holds no files.');
    if (found.length > importLimits.files) return setError(tooManyFiles(nameOf(found[0])));
    setError('');
    onChange(found);
  }
  const picker = (text: string, attributes: object) => (
    <label className={`${rowButton} cursor-pointer outline-offset-2 has-focus-visible:outline-2`}>
      {text}
      <input type="file" onChange={choose} className="sr-only" {...attributes} />
    </label>
  );
  return (
    <fieldset className="min-w-0">
      <legend className="field-label">
        {input.label} {isOptional && <span className="font-normal text-muted">(optional)</span>}
      </legend>
      <p className="mb-2 text-sm text-muted">{input.help}</p>
      <div className="flex flex-wrap items-center gap-x-3 gap-y-2 text-sm">
        {input.isFolder && picker('Choose a folder', { webkitdirectory: '' })}
        {picker(input.isFolder ? 'Choose a zip' : 'Choose a file', { accept: input.extensions.join() })}
        <p role="status" className="min-w-0">
          {files[0] && (
            <>
              <bdi className="font-semibold">{nameOf(files[0])}</bdi>{' '}
              <span className="text-muted">
                {files[0].webkitRelativePath && `${formatCount(files.length, 'file')}, `}
                {sizeText(bytesOf(files))}
              </span>
            </>
          )}
        </p>
        {isOptional && files[0] && (
          <button type="button" onClick={() => onChange([])} className="link">
            Remove
          </button>
        )}
      </div>
      {error && (
        <p role="alert" className="field-error">
          {error}
        </p>
      )}
    </fieldset>
  );
}
