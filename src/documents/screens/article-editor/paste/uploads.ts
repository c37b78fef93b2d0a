import type { Node } from 'prosemirror-model';
import { PluginKey, type Transaction } from 'prosemirror-state';
import { Decoration, type EditorView } from 'prosemirror-view';
import { richText } from '../../../../content/rich-text/schema';
import { Refusal } from './size';

export type Upload = (file: File) => Promise<{ address: string; alt: string }>;

interface Waiting {
  file: File;
  alt: string;
  caption: string;
  pos: number;
  /** Whether an empty paragraph stands in, because the picture was all that its item or quotation held. */
  alone: boolean;
}

const maxPictures = 100;

/** The places of pictures on their way to the library. They are not in the document, so no draft is saved with one. */
export const placesKey = new PluginKey<Waiting[]>('paste');

/** Moves the places with each edit, and forgets those that are deleted. */
export function mapPlaces(tr: Transaction, places: Waiting[]): Waiting[] {
  const { added = [], landed } = tr.getMeta(placesKey) ?? {};
  const landedIndex = places.findIndex(({ file }) => file === landed);
  const kept = places.flatMap((place, index) => {
    // Pictures that share a place land in order, so those still waiting go after the one that lands.
    const { pos, deletedAcross } = tr.mapping.mapResult(place.pos, landed && index > landedIndex ? 1 : -1);
    return deletedAcross || place.file === landed ? [] : { ...place, pos };
  });
  return [...kept, ...added];
}

export const placeDecorations = (places: Waiting[]) =>
  places.map(({ pos }, index) =>
    Decoration.widget(pos, () => Object.assign(document.createElement('p'), { textContent: 'Adding a picture…' }), {
      key: `upload-${index}`,
      side: -1,
    }),
  );

/** The pictures in one paste. */
export class Uploads {
  private files = new Map<string, File>();

  get size() {
    return this.files.size;
  }

  /** Returns a picture that stands for the file until `takePlaces`. */
  add(file: File, alt = ''): Node {
    if (this.size === maxPictures) throw new Refusal(`one paste holds at most ${maxPictures} pictures`);
    const src = `upload:${this.size}`;
    this.files.set(src, file);
    return richText.node('picture', { src, alt });
  }

  /** Takes those pictures out of the transaction's document, and remembers where they were. */
  takePlaces(tr: Transaction) {
    const added: Waiting[] = [];
    const start = tr.steps.length;
    tr.doc.descendants(({ attrs, isTextblock }, found) => {
      const file = this.files.get(attrs.src);
      if (!file) return !isTextblock;
      const pos = tr.mapping.slice(start).map(found);
      const alone = tr.doc.resolve(pos).parent.childCount === 1;
      tr.replaceWith(pos, pos + 1, alone ? richText.node('paragraph') : []);
      added.push({ file, alt: attrs.alt, caption: attrs.caption, pos, alone });
    });
    tr.setMeta(placesKey, { added });
  }

  /** Uploads the files in turn, and puts each in its place. Returns a sentence for each that failed. */
  async send(view: EditorView, upload: Upload): Promise<string[]> {
    const failures: string[] = [];
    for (const file of this.files.values()) {
      const item = await upload(file).catch((error: Error) => void failures.push(error.message));
      const place = placesKey.getState(view.state)?.find((waiting) => waiting.file === file);
      const canLand = place && view.editable && !view.isDestroyed;
      if (item && !canLand)
        failures.push(
          `${file.name} is in the library, but could not be put in its place. Add it with the Picture button.`,
        );
      if (view.isDestroyed) continue;
      const tr = view.state.tr.setMeta(placesKey, { landed: file });
      if (canLand) {
        const { pos, alt, caption, alone } = place;
        const end = alone && tr.doc.nodeAt(pos)?.nodeSize === 2 ? pos + 2 : pos;
        if (item)
          tr.replaceWith(pos, end, richText.node('picture', { src: item.address, alt: alt || item.alt, caption }));
        else if (caption) tr.replaceWith(pos, end, richText.node('paragraph', null, richText.text(caption)));
      }
      view.dispatch(tr);
    }
    return failures;
  }
}
