import { useSite } from '../context';

/** A small note under content that is flagged `sample`. */
export function SampleNote({ children, className = '' }: { children: string; className?: string }) {
  return (
    <p className={`text-xs text-muted ${className}`}>
      <b>{useSite().words.shell.sample}</b> {children}
    </p>
  );
}
