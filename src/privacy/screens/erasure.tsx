import { type ReactNode, useState } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { rowButton } from '../../desk/ui/action';
import { api, queryClient, urlOf } from '../../desk/ui/api';
import { formatTime } from '../../desk/ui/clock';
import { CloseButton, ConfirmDialog, Dialog } from '../../desk/ui/dialog';
import { EraseButton, OpenErasure } from '../../leads/screens/erase-button';
import type { Erasure, PersonalDataSummary } from '../erase';
import { describePersonalData, erasureWarnings, stepsAfterErasure } from '../erasure-text';

interface Person {
  email: string;
  personalData: PersonalDataSummary;
}

/**
 * Renders the erasure dialog outside the screens, so that its report stays open after the erased row or lead is gone.
 */
export function ErasureHost({ children }: { children: ReactNode }) {
  const [person, setPerson] = useState<Person>();
  const open = async (email: string) => setPerson({ email, personalData: await api.privacy.summary.call({ email }) });
  return (
    <OpenErasure value={open}>
      {children}
      {person && <ErasureDialog {...person} onClose={() => setPerson(undefined)} />}
    </OpenErasure>
  );
}

/** The buttons that export or erase one person's data. */
export function PersonalDataActions({ email, erasable = true }: { email: string; erasable?: boolean }) {
  return (
    <div className="mt-4 flex flex-wrap gap-2">
      <a href={urlOf(api.privacy.export, { email })} download className={rowButton}>
        Download their data
      </a>
      {erasable && <EraseButton email={email}>Erase this person</EraseButton>}
    </div>
  );
}

export const ErasureWarnings = ({ personalData }: { personalData: PersonalDataSummary }) =>
  erasureWarnings(personalData).map((warning) => (
    <p key={warning} className="notice mt-3">
      {warning}
    </p>
  ));

function ErasureDialog({ email, personalData, onClose }: Person & { onClose(): void }) {
  const [erasure, setErasure] = useState<Erasure>();
  const navigate = useNavigate();
  const onLeadPage = useLocation().pathname.startsWith('/leads/');

  async function erase() {
    const erased = await api.privacy.erase.call({ email });
    // Cached queries are cleared, so that the Back button cannot show the erased person.
    void queryClient.resetQueries({ predicate: (query) => !query.isActive() });
    if (onLeadPage) await navigate('/', { replace: true });
    queryClient.removeQueries({ queryKey: api.lead.get.key() });
    setErasure(erased);
  }

  if (!erasure) {
    const labels: [string, string, string] = ['Keep', 'Erase for good', 'Erasing...'];
    return (
      <ConfirmDialog title="Erase this person?" text={email} labels={labels} danger run={erase} onClose={onClose}>
        <p>
          This removes <b>{describePersonalData(personalData) || 'nothing'}</b>, with any notes about them, and stops
          any delivery that is still waiting. It cannot be undone.
        </p>
        <ErasureWarnings personalData={personalData} />
      </ConfirmDialog>
    );
  }
  return (
    <Dialog title="Erased" text={email} onClose={onClose}>
      <p>
        Removed <b>{describePersonalData(erasure) || 'nothing'}</b>. What is left for you:
      </p>
      <ul className="mt-3 mb-5 grid list-disc gap-2 pl-5 marker:text-accent">
        {stepsAfterErasure(erasure, formatTime).map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ul>
      <CloseButton>Done</CloseButton>
    </Dialog>
  );
}
