import { useCallback, useEffect, useRef, useState } from 'react';
import { announce } from '../../../desk/ui/announce';
import { refetchChanged } from '../../../desk/ui/api';
import { Select } from '../../../desk/ui/field';

/** Each arrow key changes a select, so a choice by key is saved only once the keys have rested this long. */
const restMs = 1000;

interface Props {
  label: string;
  none?: string;
  options: Record<string, string>;
  value: string;
  /** `seen` is the value that the person meant to replace. Resolves with a success message. */
  save(value: string, seen: string): Promise<string>;
}

interface Choosing {
  seen: string;
  wanted: string;
  save: Props['save'];
  /** Set while more keys may follow. */
  timer?: number;
  saving?: boolean;
}

/** A select that saves the last choice made in it, and then shows the value that the server has. */
export function AutosaveSelect({ value, save, ...select }: Props) {
  const [chosen, setChosen] = useState<string>();
  const choosing = useRef<Choosing>(undefined);
  const byKey = useRef(false);

  const saveNow = useCallback(async () => {
    const choice = choosing.current;
    if (!choice) return;
    clearTimeout(choice.timer);
    choice.timer = undefined;
    if (choice.saving) return;
    choice.saving = true;
    try {
      // The person may choose again while a save is under way.
      while (choice.wanted !== choice.seen && !choice.timer) {
        const { wanted, seen } = choice;
        announce(await choice.save(wanted, seen));
        choice.seen = wanted;
        await refetchChanged();
      }
    } catch (error) {
      announce((error as Error).message, 'failure');
      await refetchChanged();
    }
    choice.saving = false;
    if (choice.timer) return;
    choosing.current = undefined;
    setChosen(undefined);
  }, []);

  // Leaving the lead or the page ends the wait too.
  useEffect(() => {
    addEventListener('beforeunload', saveNow);
    return () => {
      removeEventListener('beforeunload', saveNow);
      void saveNow();
    };
  }, [saveNow]);

  function choose(wanted: string) {
    choosing.current ??= { seen: value, wanted, save };
    const choice = Object.assign(choosing.current, { wanted, save });
    setChosen(wanted);
    clearTimeout(choice.timer);
    if (byKey.current) choice.timer = window.setTimeout(saveNow, restMs);
    else void saveNow();
  }

  return (
    <Select
      {...select}
      value={chosen ?? value}
      onPointerDown={() => {
        byKey.current = false;
      }}
      onKeyDown={() => {
        byKey.current = true;
      }}
      onChange={({ target }) => choose(target.value)}
      onBlur={saveNow}
    />
  );
}
