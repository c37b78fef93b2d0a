import type { ComponentProps } from 'react';
import { Icon } from '../../../../site/ui/icon';
import { toolShapes } from '../../fields/tool';

const shapes = {
  ...toolShapes,
  bold: 'M6.5 4.5h4.2a2.6 2.6 0 0 1 0 5.2H6.5zm0 5.2h4.9a2.9 2.9 0 0 1 0 5.8H6.5zM7.2 5v10',
  italic: 'M8.5 4.5h6m-9 11h6m0-11-3 11',
  superscript: 'm3.5 8 7 8m0-8-7 8m10-11.5c.6-1.6 3.5-1.3 3.2.6-.2 1.2-2.2 2-3.2 3.4H17',
  subscript: 'm3.5 5 7 8m0-8-7 8m10-.5c.6-1.6 3.5-1.3 3.2.6-.2 1.2-2.2 2-3.2 3.4H17',
  code: 'm7 6-4 4 4 4m6-8 4 4-4 4',
  link: 'M8.5 6.5H6a3.5 3.5 0 0 0 0 7h2.5m3-7H14a3.5 3.5 0 0 1 0 7h-2.5M7.5 10h5',
  bulletList: 'M8 5h9m-9 5h9m-9 5h9M3.5 5h.5m-.5 5h.5m-.5 5h.5',
  numberedList: 'M9 5h8m-8 5h8m-8 5h8M3 4l1.5-1v5M3 12.5c.6-1.4 3-1 2.7.6C5.5 14.2 4 15 3 16.5h3',
  dots: 'M4.5 10H5m4.75 0h.5M15 10h.5',
};

interface TextToolProps extends ComponentProps<'button'> {
  label: string;
  /** Without an icon, the label is shown as text. */
  icon?: keyof typeof shapes;
}

/** A button that leaves the focus and the selection in the text when it is clicked. */
export function TextTool({ label, icon, className = '', ...button }: TextToolProps) {
  return (
    <button
      type="button"
      className={`text-tool ${className}`}
      title={icon && label}
      aria-label={icon && label}
      onMouseDown={(event) => event.preventDefault()}
      {...button}
    >
      {icon ? <Icon path={shapes[icon]} /> : label}
    </button>
  );
}
