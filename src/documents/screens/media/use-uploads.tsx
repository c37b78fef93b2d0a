import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { formatCount } from '../../../desk/ui/format';
import type { LibraryItem } from '../../media-library';
import { pictureTypes, uploadMedia } from './upload';

/** Uploads files one at a time, and collects the error message of each upload that fails. */
export function useUploads(onAdded: (items: LibraryItem[], fileCount: number) => void) {
  const [waiting, setWaiting] = useState<File[]>([]);
  const [errors, setErrors] = useState<string[]>([]);
  const queue = useRef(Promise.resolve());
  // An upload can span many renders, so it calls the latest `onAdded` through a ref, and nothing after an unmount.
  const onAddedRef = useRef(onAdded);
  useEffect(() => {
    onAddedRef.current = onAdded;
    return () => {
      onAddedRef.current = () => {};
    };
  });

  function add(files: File[]) {
    if (waiting.length === 0) setErrors([]);
    setWaiting((before) => [...before, ...files]);
    queue.current = queue.current.then(async () => {
      const added: LibraryItem[] = [];
      for (const file of files) {
        await uploadMedia(file).then(
          (item) => added.push(item),
          ({ message }) => setErrors((before) => [...new Set([...before, message])]),
        );
        setWaiting((before) => before.slice(1));
      }
      if (added.length) onAddedRef.current(added, files.length);
    });
  }
  return { add, waiting, errors };
}

export type Uploads = ReturnType<typeof useUploads>;

/** Passes on files that are dropped or pasted anywhere in the window. Returns true while files are dragged over it. */
export function useDropAndPaste(add: (files: File[]) => void): boolean {
  const [isDragging, setDragging] = useState(false);
  const onFiles = useEffectEvent(add);
  useEffect(() => {
    const stop = new AbortController();
    const options = { capture: true, signal: stop.signal };
    function receive(event: Event, data: DataTransfer | null) {
      setDragging(false);
      if (!data?.files.length) return;
      event.preventDefault();
      event.stopPropagation();
      onFiles([...data.files]);
    }
    function onDragOver(event: DragEvent) {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setDragging(true);
    }
    addEventListener('dragover', onDragOver, options);
    addEventListener('dragleave', ({ relatedTarget }) => relatedTarget || setDragging(false), options);
    addEventListener('drop', (event) => receive(event, event.dataTransfer), options);
    addEventListener('paste', (event) => receive(event, event.clipboardData), options);
    return () => stop.abort();
  }, []);
  return isDragging;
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

export function UploadProgress({ waiting: [first, ...rest], errors }: Uploads) {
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
        {errors.map((error) => (
          <p key={error} className="notice mt-3">
            {error}
          </p>
        ))}
      </div>
    </>
  );
}
