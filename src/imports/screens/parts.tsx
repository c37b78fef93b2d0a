import { Link } from 'react-router';
import { importsPath } from './paths';

export const BackToImports = () => (
  <Link to={importsPath} className="link mb-1 inline-block text-sm">
    All imports
  </Link>
);

/** Without `share`, the bar only shows that something is happening. */
export function ProgressBar({ label, share }: { label: string; share?: number }) {
  return (
    <div className="min-w-0 grow">
      <p className="text-sm text-muted">{label}</p>
      <progress
        aria-label={label}
        value={share}
        className="mt-1 block h-2 w-full appearance-none overflow-clip rounded-full bg-tint motion-safe:indeterminate:animate-pulse [&::-moz-progress-bar]:bg-brand [&::-webkit-progress-bar]:bg-tint [&::-webkit-progress-value]:bg-brand"
      />
    </div>
  );
}
