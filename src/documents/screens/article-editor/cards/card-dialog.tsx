import type { Code, Paragraph } from 'mdast';
import { useId, useState } from 'react';
import { pictureIn } from '../../../../content/articles/syntax';
import { CloseButton, Dialog } from '../../../../desk/ui/dialog';
import { Field } from '../../../../desk/ui/field';
import { PictureField } from '../../media/fields';
import { type Card, labelOf, pictureOf } from './card';
import { ComponentForm, type FormProps } from './component-form';

function CodeForm({ card, onChange }: FormProps<Code>) {
  const id = useId();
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
          value={card.value}
          onChange={({ target }) => onChange({ ...card, value: target.value })}
        />
      </div>
      <Field
        label="Language, shown above it"
        placeholder="Such as sql or powershell"
        value={card.lang ?? ''}
        onChange={({ target }) => onChange({ ...card, lang: target.value.replace(/[^\w#+.-]/g, '') })}
      />
    </>
  );
}

function PictureForm({ card, onChange }: FormProps<Paragraph>) {
  const { url = '', alt, title } = pictureIn(card) ?? {};
  return (
    <>
      <PictureField
        label="Picture"
        value={url ? { src: url, alt: alt ?? '' } : undefined}
        onChange={(picture) => onChange(pictureOf(picture?.src ?? '', picture?.alt ?? '', title ?? undefined))}
      />
      <Field
        label="Caption, if it needs one"
        value={title ?? ''}
        onChange={({ target }) => onChange(pictureOf(url, alt ?? '', target.value))}
      />
    </>
  );
}

/** Edits a card. Each change is applied to the article at once, so closing the dialog or the tab loses nothing. */
export function CardDialog({ card: opened, onChange, onClose }: FormProps<Card> & { onClose(): void }) {
  const [card, setCard] = useState(opened);
  function change(changed: Card) {
    setCard(changed);
    onChange(changed);
  }
  return (
    <div className="card-dialog contents">
      <Dialog title={labelOf(card)} onClose={onClose}>
        <div className="grid grid-cols-1 gap-3.5">
          {card.type === 'code' && <CodeForm card={card} onChange={change} />}
          {card.type === 'paragraph' && <PictureForm card={card} onChange={change} />}
          {card.type === 'mdxJsxFlowElement' && <ComponentForm card={card} onChange={change} />}
        </div>
        <div className="tone-white sticky -bottom-5 mt-2 -mb-3 py-3 sm:-bottom-8">
          <CloseButton>Done</CloseButton>
        </div>
      </Dialog>
    </div>
  );
}
