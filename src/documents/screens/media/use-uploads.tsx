import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { formatCount } from '../../../desk/ui/format';
import type { LibraryItem } from '../../media-library';
import { pictureTypes, uploadMedia } from './upload';

/** Uploads files one at a time, and collects the error message of each upload that fails. */
export function useUploads(onAdded: (items: LibraryItem[], given: number) => void) {
  const [waiting, setWaiting] = useState<File[]>([]);
  const [refusals, setRefusals] = useState<string[]>([]);
  const turn = useRef(Promise.resolve());
  // An upload can span many renders, so it calls the latest `onAdded` through a ref, and nothing after an unmount.
  const report = useRef(onAdded);
  useEffect(() => {
    report.current = onAdded;
    return () => {
      report.current = () => {};
    };
  });

  function add(files: File[]) {
    if (waiting.length === 0) setRefusals([]);
    setWaiting((before) => [...before, ...files]);
    turn.current = turn.current.then(async () => {
      const added: LibraryItem[] = [];
      for (const file of files) {
        await uploadMedia(file).then(
          (item) => added.push(item),
          ({ message }) => setRefusals((before) => [...new Set([...before, message])]),
        );
        setWaiting((before) => before.slice(1));
      }
      if (added.length) report.current(added, files.length);
    });
  }
  return { add, waiting, refusals };
}

export type Uploads = ReturnType<typeof useUploads>;

/** Passes on files that are dropped or pasted anywhere in the window. Returns true while files are dragged over it. */
export function useDropAndPaste(add: (files: File[]) => void): boolean {
  const [over, setOver] = useState(false);
  const take = useEffectEvent(add);
  useEffect(() => {
    const stop = new AbortController();
    const options = { capture: true, signal: stop.signal };
    function arrive(event: Event, data: DataTransfer | null) {
      setOver(false);
      if (!data?.files.length) return;
      event.preventDefault();
      event.stopPropagation();
      take([...data.files]);
    }
    function hover(event: DragEvent) {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setOver(true);
    }
    addEventListener('dragover', hover, options);
    addEventListener('dragleave', ({ relatedTarget }) => relatedTarget || setOver(false), options);
    addEventListener('drop', (event) => arrive(event, event.dataTransfer), options);
    addEventListener('paste', (event) => arrive(event, event.clipboardData), options);
    return () => stop.abort();
  }, []);
  return over;
}

interface ChooseFilesProps {
  onFiles(files: File[]): void;
  pictures?: boolean;
  multiple?: boolean;
  className?: string;
  children: string;
}

export function ChooseFiles({
  onFiles,
  pictures,
  multiple,
  className = 'button button-small',
  children,
}: ChooseFilesProps) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" onClick={() => input.current?.click()} className={className}>
        {children}
      </button>
      <input
        ref={input}
        type="file"
        hidden
        multiple={multiple}
        accept={pictures ? pictureTypes : undefined}
        onChange={({ currentTarget }) => {
          if (currentTarget.files?.length) onFiles([...currentTarget.files]);
          currentTarget.value = '';
        }}
      />
    </>
  );
}

export function UploadProgress({ waiting: [first, ...rest], refusals }: Uploads) {
  return (
    <>
      <div role="status">
        {first && (
          <p className="notice mt-3 bg-tint motion-safe:animate-pulse">
            Adding {first.name}…{rest.length > 0 && ` Then ${formatCount(rest.length, 'more file')}.`}
          </p>
        )}
      </div>
      <div role="alert">
        {refusals.map((refusal) => (
          <p key={refusal} className="notice mt-3">
            {refusal}
          </p>
        ))}
      </div>
    </>
  );
}
