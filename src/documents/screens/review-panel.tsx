import type { Fault } from '../../content/fault';
import { formatCount } from '../../desk/ui/format';
import type { Review } from '../plan';
import { Changes } from './changes';
import { BlockingFaults, CheckPanel, FaultList } from './fault-list';
import type { useReview } from './use-review';

interface PanelProps {
  review: ReturnType<typeof useReview>;
  file: string;
  faultsTitle: string;
  onShow(fault: Fault): void;
}

export function ReviewPanel({ review: { result, error, faults }, faultsTitle, ...list }: PanelProps) {
  return (
    <CheckPanel label="What will change">
      <BlockingFaults title={faultsTitle} faults={faults} {...list} />
      {result && result.warnings.length > 0 && (
        <div className="mb-3 rounded-control border border-l-4 border-threat p-3 not-first:mt-3">
          <p className="mb-1.5 text-sm font-semibold">Worth a look first</p>
          <FaultList faults={result.warnings} {...list} />
        </div>
      )}
      <p role="status" className={`text-sm ${result ? 'font-semibold text-safe' : 'text-muted'}`}>
        {error ??
          (result
            ? faults.length === 0 && 'Fields, links and page weight are all in order.'
            : 'Checking the whole site…')}
      </p>
      {result && <Summary {...result} />}
    </CheckPanel>
  );
}

function Summary({ differences, moves }: Review) {
  return (
    <>
      {moves.map(({ from, to }) => (
        <p key={from} className="notice mt-3">
          <b>{from}</b> will redirect to <b>{to}</b>, and links to it are mended.
        </p>
      ))}
      {differences.map(({ file, title, isNew, changes }) => (
        <div key={file} className="mt-3 border-t border-line pt-3">
          <h3 className="mb-1.5 text-sm">
            {title}{' '}
            <span className="ml-1 font-normal text-muted">
              {isNew ? 'is new on the site' : formatCount(changes.length, 'change')}
            </span>
          </h3>
          {(!isNew || changes.length > 0) && <Changes changes={changes} />}
        </div>
      ))}
    </>
  );
}
