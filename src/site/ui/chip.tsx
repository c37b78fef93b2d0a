import type { Signal, Status } from '../../content/parts';

export const signalText: Record<Signal, string> = {
  threat: 'text-threat',
  safe: 'text-safe',
  accent: 'text-accent',
  muted: 'text-muted',
};

export function Chip({ label, signal }: Status) {
  return <span className={`chip ${signalText[signal]}`}>{label}</span>;
}
