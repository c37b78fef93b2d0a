import type { Node } from 'prosemirror-model';
import { Plugin } from 'prosemirror-state';
import { limitFault } from '../../../../content/rich-text/limit-fault';
import { isRagged } from '../tables/commands';
import { isFromOutside } from './document';

const reasonAgainst = (doc: Node) =>
  isRagged(doc) ? 'every row of a table needs all its cells' : limitFault(doc.content.toJSON());

/** Every change passes here, whether it comes from a key, a button, a paste or an upload that has just finished. */
export const guard = (isReadOnly: () => boolean, refuse: (reason: string) => void) =>
  new Plugin({
    filterTransaction(tr, { doc }) {
      if (!tr.docChanged || isFromOutside(tr.getMeta('appendedTransaction') ?? tr)) return true;
      if (isReadOnly()) return false;
      const reason = reasonAgainst(tr.doc);
      // Text that is already over a limit can still be cut down.
      if (!reason || (tr.doc.nodeSize < doc.nodeSize && reasonAgainst(doc))) return true;
      refuse(reason);
      return false;
    },
  });
