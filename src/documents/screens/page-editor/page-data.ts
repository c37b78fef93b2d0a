import { createUsePuck, type Data } from '@puckeditor/core';
import { blocks } from '../../../site/blocks';
import { asList, asText, asValues, type Values } from '../fields/spec';

// Puck keeps the order, the selection and the history. It holds each block as JSON text, since it reshapes nested props.

export const usePuck = createUsePuck();

export const zone = 'root:default-zone';

export const itemOf = (block: unknown, id: string) => ({ type: 'Block', props: { id, json: JSON.stringify(block) } });

export const rootOf = (details: Values) => ({ props: { title: '', json: JSON.stringify(details) } });

export const valuesOf = (props: unknown) => asValues(JSON.parse(asText(asValues(props).json) || '{}'));

export const puckDataOf = ({ blocks, ...details }: Values): Data => ({
  root: rootOf(details),
  content: asList(blocks).map((block, index) => itemOf(block, `opened${index}`)),
});

export const pageOf = ({ root, content }: Data): Values => ({
  ...valuesOf(root.props),
  blocks: content.map(({ props }) => valuesOf(props)),
});

/** Undefined for a type that this release does not have. */
export const definitionOf = (block: Values) => blocks.find(asText(block.type));

export const labelOf = (block: Values) => definitionOf(block)?.label ?? 'Unknown block';
