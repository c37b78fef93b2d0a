import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Fault } from '../../content/fault';
import type { ShownFault } from '../places';
import { editPath } from './site';

interface FaultListProps {
  faults: ShownFault[];
  /** The open document. A fault in any other document is shown as a link to that document. */
  file: string;
  onShow(fault: Fault): void;
}

/** A sheet of redirects can bring thousands of faults at once. */
const maxListed = 100;

export function FaultList({ faults, file, onShow }: FaultListProps) {
  return (
    <ul className="grid gap-1.5 text-sm">
      {faults.slice(0, maxListed).map((fault) => {
        const isHere = fault.file === file;
        const place = [(!isHere || !fault.place) && fault.title, fault.place].filter(Boolean).join(' › ');
        return (
          <li key={JSON.stringify(fault)}>
            {isHere ? (
              <button type="button" onClick={() => onShow({ ...fault })} className="link text-left">
                {place}
              </button>
            ) : fault.file.endsWith('/') || fault.file.startsWith('media/') ? (
              place
            ) : (
              <Link to={editPath(fault.file)} state={{ goTo: fault }} className="link">
                {place}
              </Link>
            )}
            : {fault.message.replace(/(?<!\.”?)$/, '.')}
          </li>
        );
      })}
      {faults.length > maxListed && <li>And {(faults.length - maxListed).toLocaleString('en-IN')} more.</li>}
    </ul>
  );
}

/** Shows, inside a dialog, the faults that block its action. */
export function BlockingFaults({ title, ...list }: FaultListProps & { title: string }) {
  if (list.faults.length === 0) return null;
  return (
    <div role="alert" className="mt-4 rounded-control border border-l-4 border-error p-3">
      <p className="mb-1.5 text-sm font-semibold">{title}</p>
      <FaultList {...list} />
    </div>
  );
}

/** Shows the results of a check. Its height is fixed, so that no button moves under the pointer when they arrive. */
export function CheckPanel({ label, children }: { label: string; children: ReactNode }) {
  return (
    <section
      aria-label={label}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
      tabIndex={0}
      className="relative h-[clamp(8rem,26dvh,15rem)] overflow-y-auto rounded-control border border-line p-3 [&>[role=alert]]:mt-0"
    >
      {children}
    </section>
  );
}
