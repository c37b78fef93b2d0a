import { type Action, action, type LinkAction, linkAction } from '../../content/parts';
import { Actions, ArrowLink } from './actions';

export const itemActionFields = { action: action.optional(), link: linkAction.optional() };

export interface ItemActionProps {
  action?: Action;
  link?: LinkAction;
}

/** The button and the link with which a card, row or step may end. Spare height in a flex column goes above them. */
export function ItemActions({ action, link, className = 'pt-5' }: ItemActionProps & { className?: string }) {
  if (!action && !link) return null;
  return (
    <div className={`mt-auto flex flex-wrap items-center gap-x-6 gap-y-3 ${className}`}>
      {action && <Actions actions={[action]} className="max-sm:w-full" />}
      {link && <ArrowLink {...link} />}
    </div>
  );
}
