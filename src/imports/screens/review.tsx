import { useState } from 'react';
import { useNavigate } from 'react-router';
import { Action } from '../../desk/ui/action';
import { api } from '../../desk/ui/api';
import { Panel } from '../../desk/ui/screen';
import { ColumnsPanel, type Corrections } from './columns-panel';
import { LineList } from './line-list';
import { OptionField } from './option-field';
import { importsPath, newImportPath } from './paths';
import { RunProgress, StatusCard } from './run-status';
import type { Run } from './states';
import { useOptions } from './use-options';

/** The dry run: what an import will do, with its options and columns to correct. */
export function Review({ run }: { run: Run }) {
  const { id, version, importer, columns } = run;
  const { values, change, isUnsent } = useOptions(run);
  const navigate = useNavigate();
  // The last result stays during another check, so that no control moves from under the pointer.
  const [checked, setChecked] = useState<Run>();
  if (run.state === 'ready' && checked !== run) setChecked(run);
  const isChecking = run.state === 'checking' || isUnsent;

  const discard = (then: string) => async () => {
    await api.imports.discard.call({ id });
    // Another sheet's columns may differ, but the other options are worth keeping.
    navigate(then, { replace: true, state: { ...values, columns: undefined } });
  };
  const title = checked?.error ? 'This cannot be imported as it is' : 'What it will do';
  return (
    <>
      <StatusCard
        title={checked ? title : 'Checking what it will do'}
        run={checked ?? { error: null, counts: undefined }}
      >
        <div className="mt-5 flex min-h-12 flex-wrap items-center gap-3">
          {isChecking && <RunProgress progress={isUnsent ? undefined : run.progress} waiting="Checking" />}
          {!isChecking && !run.error && (
            <Action run={() => api.imports.start.call({ id, version })} className="button">
              Import
            </Action>
          )}
          {!isChecking && run.error && (
            <Action run={discard(newImportPath(importer.kind))} className="button">
              Choose other files
            </Action>
          )}
          <Action run={discard(importsPath)} className="button button-outline">
            Discard
          </Action>
          {!isChecking && (
            <p className="text-sm text-muted">Nothing is imported yet. The files are kept for an hour.</p>
          )}
        </div>
      </StatusCard>
      {importer.options.length > 0 && (
        <Panel title="Options">
          <div className="grid gap-4 md:grid-cols-2">
            {importer.options.map((option) => (
              <OptionField key={option.key} {...{ option, values }} onChange={change} />
            ))}
          </div>
        </Panel>
      )}
      {columns && (
        <ColumnsPanel
          columns={columns}
          corrections={(values.columns ?? {}) as Corrections}
          onChange={(corrections) => change({ ...values, columns: corrections })}
        />
      )}
      {checked && (
        <div inert={isChecking} className={isChecking ? 'invisible' : 'min-w-0'}>
          <LineList run={checked} />
        </div>
      )}
    </>
  );
}
