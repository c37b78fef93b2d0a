import { useState } from 'react';
import { rowButton } from '../../desk/ui/action';
import { api } from '../../desk/ui/api';
import { currentDay, toDateTimeInput } from '../../desk/ui/clock';
import { ConfirmDialog } from '../../desk/ui/dialog';
import { Field, readFormFields } from '../../desk/ui/field';
import { Chip } from '../../site/ui/chip';
import type { User } from '../queries/users';

type Person = Pick<User, 'id' | 'name' | 'backAt' | 'bookingUrl'>;

const dayFormat = new Intl.DateTimeFormat('en-IN', { dateStyle: 'medium', timeZone: 'UTC' });

/** The day on which they return, unless that has come. */
function returnDayOf({ backAt }: Person): string | undefined {
  const day = backAt && toDateTimeInput(backAt).slice(0, 10);
  return day && day > currentDay() ? day : undefined;
}

/** Whether a person takes new leads just now, and their own booking page, with the button that changes both. */
export function Availability({ person }: { person: Person }) {
  const [isOpen, setOpen] = useState(false);
  const day = returnDayOf(person);
  async function save(form: FormData) {
    const { backOn, bookingUrl } = readFormFields(form, 'backOn', 'bookingUrl');
    await api.team.setAvailability.call({
      id: person.id,
      backOn: backOn || null,
      bookingUrl: bookingUrl.trim() || null,
    });
    return 'Saved';
  }
  return (
    <div className="flex min-w-0 items-center justify-between gap-4">
      <div className="min-w-0">
        {day ? (
          <Chip label={`Away, back on ${dayFormat.format(new Date(day))}`} signal="threat" />
        ) : (
          <Chip label="Here" signal="safe" />
        )}
        <p className="mt-1 truncate text-xs text-muted">{person.bookingUrl ?? 'Uses the company’s booking page'}</p>
      </div>
      <button type="button" onClick={() => setOpen(true)} className={`${rowButton} flex-none`}>
        Change<span className="sr-only"> absence or booking page ({person.name})</span>
      </button>
      {isOpen && (
        <ConfirmDialog
          title="Absence and booking page"
          text={person.name}
          labels={['Cancel', 'Save', 'Saving...']}
          run={save}
          onClose={() => setOpen(false)}
        >
          <Field label="Away, and back on" name="backOn" type="date" min={currentDay()} defaultValue={day} />
          <p className="mt-1 mb-4 text-sm text-muted">New leads go to colleagues until that day. Empty means here.</p>
          <Field
            label="Own booking page"
            name="bookingUrl"
            inputMode="url"
            maxLength={490}
            defaultValue={person.bookingUrl ?? ''}
          />
          <p className="mt-1 text-sm text-muted">Buyers with this owner are offered it in place of the company’s.</p>
        </ConfirmDialog>
      )}
    </div>
  );
}
