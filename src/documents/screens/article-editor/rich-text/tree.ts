import { $createQuoteNode } from '@lexical/rich-text';
import {
  exportLexicalTreeToMdast,
  exportVisitors$,
  importMdastTreeToLexical,
  importVisitors$,
  type LexicalExportVisitor,
  type MdastImportVisitor,
  type Realm,
} from '@mdxeditor/editor';
import {
  $createParagraphNode,
  $getNearestNodeFromDOMNode,
  $getRoot,
  $getSelection,
  $isParagraphNode,
  type LexicalEditor,
  type LexicalNode,
} from 'lexical';
import type { Blockquote, Paragraph, RootContent } from 'mdast';
import { type Card, isCard } from '../cards/card';
import { CardNode } from '../cards/card-node';
import { normaliseTree } from '../markdown/normalise-tree';

export const importCard: MdastImportVisitor<Card> = {
  priority: 1,
  testNode: (node) => isCard(node as RootContent),
  visitNode: ({ mdastNode, lexicalParent }) =>
    (lexicalParent as ReturnType<typeof $getRoot>).append(new CardNode(mdastNode)),
};

export const exportCard: LexicalExportVisitor<CardNode, Card> = {
  testLexicalNode: (node) => node instanceof CardNode,
  visitLexicalNode: ({ lexicalNode, mdastParent, actions }) =>
    actions.appendToParent(mdastParent, structuredClone(lexicalNode.getCard())),
};

/**
 * Imports a one-paragraph quotation without its inner paragraph, so that the toolbar can convert it to another style.
 */
export const importQuote: MdastImportVisitor<Blockquote> = {
  priority: 1,
  testNode: (node) =>
    node.type === 'blockquote' &&
    node.children.map((child) => child.type === 'paragraph' && !isCard(child)).join() === 'true',
  visitNode({ mdastNode, lexicalParent, actions }) {
    const quote = $createQuoteNode();
    (lexicalParent as ReturnType<typeof $getRoot>).append(quote);
    actions.visitChildren(mdastNode.children[0] as Paragraph, quote);
  },
};

export function $fromTree(realm: Realm, nodes: RootContent[]): LexicalNode[] {
  const holder = $createQuoteNode();
  importMdastTreeToLexical({
    root: holder,
    mdastRoot: { type: 'root', children: structuredClone(nodes) },
    visitors: realm.getValue(importVisitors$),
    jsxComponentDescriptors: [],
    directiveDescriptors: [],
    codeBlockEditorDescriptors: [],
  });
  return holder.getChildren();
}

export function $toTree(realm: Realm): RootContent[] {
  const visitors = realm.getValue(exportVisitors$);
  const tree = exportLexicalTreeToMdast({
    root: $getRoot(),
    visitors,
    jsxComponentDescriptors: [],
    jsxIsAvailable: true,
  });
  return normaliseTree(tree.children);
}

/** The top-level block that holds the caret. `active` is a table cell's own editor while the caret is in one. */
export function $blockAtCaret(active: LexicalEditor | null): LexicalNode {
  const cell = active?._parentEditor && active.getRootElement()?.parentElement;
  const node = cell ? $getNearestNodeFromDOMNode(cell) : $getSelection()?.getNodes().at(-1);
  return node?.getTopLevelElement() ?? $getRoot().getLastChildOrThrow();
}

/** Inserts a card or a table after the block at the caret, or before it if that block is an empty paragraph. */
export function $insertBlock(node: LexicalNode, active: LexicalEditor | null) {
  const block = $blockAtCaret(active);
  if ($isParagraphNode(block) && block.isEmpty()) block.insertBefore(node);
  else block.insertAfter(node);
  if (!$isParagraphNode(node.getNextSibling())) node.insertAfter($createParagraphNode());
  node.selectNext(0, 0);
}
