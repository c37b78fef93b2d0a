import { Action } from '../../desk/ui/action';
import { Notice } from './notice';
import type { Editing } from './use-document';

/** Says who is editing, if this tab is not. It takes no focus, so that a key pressed mid-word does nothing. */
export function LockNotice({ editing }: { editing: Editing }) {
  const { mode, wasTakenOver, takeOver, draft, autosave } = editing;
  const { holder, askedBy } = editing.status;
  if (mode === 'edit' || mode === 'give')
    return (
      askedBy &&
      !askedBy.isYou && (
        <Notice urgent>
          <b>{askedBy.name} is taking over.</b> Finish your sentence. They get it when you pause, or in 20 seconds.
        </Notice>
      )
    );
  if (mode === 'take')
    return (
      <Notice>
        {holder && !holder.isYou ? `Waiting for ${holder.name}’s last changes…` : 'Bringing your changes here…'}
      </Notice>
    );

  const kept = wasTakenOver && autosave.isSaved() && !draft.wasSetAside ? 'All that you typed is saved. ' : '';
  const [heading, text, button] = !holder
    ? ['Nobody is editing this now.', '', 'Edit']
    : holder.isYou
      ? ['You are editing this in another tab.', kept, 'Edit here']
      : [
          `${holder.name} ${wasTakenOver ? 'has taken over' : 'is editing this'}.`,
          `${kept}You see their changes as they make them.`,
          'Take over',
        ];
  return (
    <Notice urgent={Boolean(holder)} actions={<Action run={takeOver}>{button}</Action>}>
      <b>{heading}</b> {text}
    </Notice>
  );
}
