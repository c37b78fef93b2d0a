import { useId } from 'react';
import { CloseButton, Dialog } from '../../../../desk/ui/dialog';
import { Field } from '../../../../desk/ui/field';
import { PictureField } from '../../media/fields';
import { codeIn, codeOf, labelOf, textAttrs } from './card';
import { ComponentForm, type FormProps } from './component-form';

function CodeForm({ card, onChange }: FormProps) {
  const id = useId();
  const code = codeIn(card);
  const { language = '' } = textAttrs(card);
  return (
    <>
      <div>
        <label htmlFor={id} className="field-label">
          Code
        </label>
        <textarea
          id={id}
          className="control min-h-48 field-sizing-content font-mono text-sm"
          wrap="off"
          spellCheck={false}
          value={code}
          onChange={({ target }) => onChange(codeOf(target.value, language))}
        />
      </div>
      <Field
        label="Language, shown above it"
        placeholder="Such as sql or powershell"
        value={language}
        onChange={({ target }) => onChange(codeOf(code, target.value.replace(/[^\w#+.-]/g, '')))}
      />
    </>
  );
}

function PictureForm({ card, onChange }: FormProps) {
  const { src = '', alt = '', caption = '' } = textAttrs(card);
  const set = (attrs: object) => onChange({ ...card, attrs: { ...card.attrs, ...attrs } });
  return (
    <>
      <PictureField
        label="Picture"
        value={src ? { src, alt } : undefined}
        onChange={(picture) => set({ src: picture?.src ?? '', alt: picture?.alt ?? '' })}
      />
      <Field
        label="Caption, if it needs one"
        value={caption}
        onChange={({ target }) => set({ caption: target.value })}
      />
    </>
  );
}

/** Edits a card. Each change is applied to the article at once, so closing the dialog or the tab loses nothing. */
export function CardDialog({ card, onChange, onClose }: FormProps & { onClose(): void }) {
  return (
    <Dialog title={labelOf(card)} onClose={onClose}>
      <div className="card-form grid grid-cols-1 gap-3.5">
        {card.type === 'codeBlock' && <CodeForm card={card} onChange={onChange} />}
        {card.type === 'picture' && <PictureForm card={card} onChange={onChange} />}
        {card.type === 'component' && <ComponentForm card={card} onChange={onChange} />}
      </div>
      <div className="tone-white sticky -bottom-5 mt-2 -mb-3 py-3 sm:-bottom-8">
        <CloseButton>Done</CloseButton>
      </div>
    </Dialog>
  );
}
