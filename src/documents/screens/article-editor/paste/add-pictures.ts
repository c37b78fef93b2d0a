import { activeEditor$, type Realm } from '@mdxeditor/editor';
import type { LexicalEditor } from 'lexical';
import { announce } from '../../../../desk/ui/announce';
import { uploadMedia } from '../../media/upload';
import { pictureOf } from '../cards/card';
import { CardNode } from '../cards/card-node';
import { $insertBlock } from '../rich-text/tree';

/** Uploads pasted or dropped pictures to the library, and inserts them into the article. */
export async function addPictures(realm: Realm, editor: LexicalEditor, files: File[]) {
  for (const file of files) {
    try {
      if (!file.type.startsWith('image/'))
        throw new Error(`${file.name} is not a picture. To bring in a document, copy its text and paste that.`);
      announce(`Adding ${file.name}…`);
      const { address, alt } = await uploadMedia(file);
      editor.update(() => $insertBlock(new CardNode(pictureOf(address, alt)), realm.getValue(activeEditor$)));
      announce(`${file.name} was added.`);
    } catch (error) {
      announce((error as Error).message, 'failure');
    }
  }
}
