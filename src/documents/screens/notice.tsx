import type { ReactNode } from 'react';

export function Notice({ urgent, actions, children }: { urgent?: boolean; actions?: ReactNode; children: ReactNode }) {
  return (
    <div
      className={`flex flex-wrap items-center gap-x-3 gap-y-1.5 border-b border-line px-4 py-2 text-sm ${urgent ? 'bg-sand' : 'bg-tint'}`}
    >
      <div role={urgent ? 'alert' : 'status'} className="min-w-64 flex-1 whitespace-pre-line">
        {children}
      </div>
      {actions}
    </div>
  );
}
