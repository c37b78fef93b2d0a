import { type FormEvent, useEffect, useRef, useState } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { rowButton } from '../../desk/ui/action';
import { isPaused, pauseActions } from '../../desk/ui/pause';
import { Screen } from '../../desk/ui/screen';
import { FileChoice } from './file-choice';
import { OptionField } from './option-field';
import { BackToImports, ProgressBar } from './parts';
import { importPath } from './paths';
import { type Chosen, sendFiles } from './send-files';
import type { ImporterInfo, Run } from './states';

/** Takes the files, and the options that have no usual value. A link may bring an earlier run's options. */
export function NewImport({ importer }: { importer: ImporterInfo }) {
  const { label, text, source, extra } = importer;
  const [chosen, setChosen] = useState<Chosen>({ source: [], extra: [] });
  const [values, setValues] = useState<Run['options']>(useLocation().state ?? {});
  const [error, setError] = useState('');
  const [share, setShare] = useState<number>();
  const upload = useRef<AbortController>(undefined);
  const navigate = useNavigate();
  const isSending = share !== undefined;

  useEffect(() => () => upload.current?.abort(), []);
  useEffect(() => {
    if (!isSending) return;
    const warn = (event: Event) => event.preventDefault();
    addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, [isSending]);

  async function submit(event: FormEvent) {
    event.preventDefault();
    if (upload.current) return;
    if (chosen.source.length === 0) return setError(`Choose the ${source.label.toLowerCase()} first.`);
    upload.current = new AbortController();
    const { signal } = upload.current;
    pauseActions();
    setError('');
    setShare(0);
    try {
      navigate(importPath(await sendFiles(importer, chosen, values, { signal, onProgress: setShare })), {
        replace: true,
      });
    } catch (error) {
      if (!signal.aborted) setError((error as Error).message);
      upload.current = undefined;
      setShare(undefined);
    }
  }

  const bind = (part: keyof Chosen) => ({
    files: chosen[part],
    onChange(files: File[]) {
      setError('');
      setChosen({ ...chosen, [part]: files });
    },
  });
  return (
    <Screen title={`Import: ${label}`} text={`${text}.`} above={<BackToImports />}>
      <form onSubmit={submit} className="card max-w-3xl p-4 md:p-6">
        <fieldset disabled={isSending} className="flex min-w-0 flex-col gap-6">
          <FileChoice input={source} {...bind('source')} />
          {extra && <FileChoice input={extra} isOptional {...bind('extra')} />}
          {importer.options
            .filter(({ isRequired, isText }) => isRequired || isText)
            .map((option) => (
              <OptionField key={option.key} {...{ option, values }} onChange={setValues} />
            ))}
        </fieldset>
        <div className="mt-6 flex min-h-16 flex-wrap items-center gap-x-4 gap-y-2 border-t border-line pt-5">
          {isSending ? (
            <>
              <ProgressBar label={`Uploading: ${Math.floor(share * 100)}%`} share={share} />
              <button type="button" onClick={() => isPaused() || upload.current?.abort()} className={rowButton}>
                Cancel
              </button>
            </>
          ) : (
            <>
              <button type="submit" className="button">
                See what it will do
              </button>
              <p className="text-sm text-muted">Nothing is imported yet.</p>
            </>
          )}
        </div>
        <p role="alert" className="field-error">
          {error}
        </p>
      </form>
    </Screen>
  );
}
