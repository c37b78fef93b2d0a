import type { ComponentProps } from 'react';
import { pauseActions } from '../../../desk/ui/pause';
import { Icon } from '../../../site/ui/icon';
import { EditButton } from './read-only';

export const toolShapes = {
  up: 'M10 16V4m-5 5 5-5 5 5',
  down: 'M10 4v12m-5-5 5 5 5-5',
  copy: 'M7 7h9v9H7zM4 13V4h9',
  remove: 'M4 6h12M8 6V4h4v2m-6 0 .6 10h6.8L14 6',
  add: 'M4 10h12m-6-6v12',
  undo: 'M7 4 3 8l4 4M3 8h9a4 4 0 0 1 0 8H9',
  redo: 'm13 4 4 4-4 4m4-4H8a4 4 0 0 0 0 8h3',
};

export function ToolIcon({ name }: { name: keyof typeof toolShapes }) {
  return <Icon path={toolShapes[name]} className="size-4" />;
}

interface ToolProps extends ComponentProps<'button'> {
  icon: keyof typeof toolShapes;
  label: string;
}

/** An icon button that changes the document. */
export function Tool({ icon, label, onClick, ...button }: ToolProps) {
  return (
    <EditButton
      aria-label={label}
      title={label}
      onClick={(event) => {
        // The next row's button slides under the pointer, and would take the second half of a double click.
        if (icon === 'remove') pauseActions();
        onClick?.(event);
      }}
      className="grid size-7 flex-none place-items-center rounded-md text-muted not-aria-disabled:hover:bg-tint not-aria-disabled:hover:text-accent"
      {...button}
    >
      <ToolIcon name={icon} />
    </EditButton>
  );
}

export function AddButton({ children, ...button }: ComponentProps<'button'>) {
  return (
    <EditButton
      className="flex min-h-8 items-center gap-1.5 justify-self-start rounded-control border border-dashed border-field px-2.5 text-left text-xs font-semibold text-accent not-aria-disabled:hover:bg-tint"
      {...button}
    >
      <ToolIcon name="add" />
      {children}
    </EditButton>
  );
}

/** Lower-cases a label's first letter, for use inside a sentence. An acronym such as "ATT&CK" is left unchanged. */
export const inSentence = (label: string) => label.replace(/^\p{Lu}(?!\p{Lu})/u, (first) => first.toLowerCase());
