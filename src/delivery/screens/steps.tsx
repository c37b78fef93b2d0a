import { CopyButton } from '../../desk/ui/copy-button';

/** What to do at the other end. The desk's own address, where a step has it, can be copied. */
export function Steps({ steps, redirectUri }: { steps: string[]; redirectUri: string }) {
  return (
    <ol className="grid list-decimal gap-2 rounded-control bg-tint py-3 pr-4 pl-8 text-sm empty:hidden">
      {steps.map((step) => {
        const [before, after] = step.split(redirectUri);
        return (
          <li key={step}>
            {before}
            {after !== undefined && (
              <span className="my-1.5 flex items-center gap-2">
                <code className="min-w-0 grow rounded-control bg-panel px-2.5 py-2 text-xs select-all">
                  {redirectUri}
                </code>
                <CopyButton text={redirectUri}>
                  Copy<span className="sr-only"> the redirect address</span>
                </CopyButton>
              </span>
            )}
            {after?.replace(/^[.,]\s*/, '')}
          </li>
        );
      })}
    </ol>
  );
}
