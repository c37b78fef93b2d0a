import { commentsKey, type Data, isData, sameData } from '../data';
import type { FieldPath } from '../fault';
import { blockConversions, drawingConversions } from './conversions';

const convert = (conversions: typeof blockConversions, value: unknown) =>
  isData(value) && Object.hasOwn(conversions, `${value.type}`) ? conversions[`${value.type}`]?.(value) : value;

/** Copies a value, replacing each field and entry in it, the innermost first. */
function mapFields(value: unknown, visit: (value: unknown, field: FieldPath) => unknown, at: FieldPath = []): unknown {
  const inner = (item: unknown, key: string | number) => mapFields(item, visit, [...at, key]);
  if (Array.isArray(value)) return visit(value.map(inner), at);
  if (!isData(value)) return visit(value, at);
  return visit(Object.fromEntries(Object.entries(value).map(([key, item]) => [key, inner(item, key)])), at);
}

const convertFields = (page: unknown) =>
  mapFields(page, (value, field) => {
    if (field[0] !== 'blocks') return value;
    if (field.length === 2) return convert(blockConversions, value);
    return field.at(-1) === 'picture' ? convert(drawingConversions, value) : value;
  }) as Data;

type Move = Record<'from' | 'to', FieldPath>;

/** Finds where each text goes, by converting a copy of the page in which a text is a function that gives its path. */
function movesIn(page: Data): Move[] {
  const isText = (value: unknown) => typeof value === 'string' || typeof value === 'number';
  const traced = mapFields(page, (value, field) => (isText(value) && field.at(-1) !== 'type' ? () => field : value));
  const moves: Move[] = [];
  mapFields(convertFields(traced), (value, to) => {
    if (typeof value === 'function' || to.at(-1) === 'type')
      moves.push({ from: typeof value === 'function' ? value() : to, to });
    return value;
  });
  return moves.sort((a, b) => a.from.length + a.to.length - b.from.length - b.to.length);
}

/** A group or a list goes where the nearest text in it does. */
function follow(moves: Move[], field: FieldPath, start: keyof Move, end: keyof Move): FieldPath {
  const move = moves.find((each) => field.every((key, index) => `${key}` === `${each[start][index]}`));
  return move ? move[end].slice(0, move[end].length - move[start].length + field.length) : field;
}

/**
 * A page's data with today's blocks and drawings in place of earlier ones, and where each of its fields came from. A
 * page that has none is returned as it is.
 */
export function convertPage(page: Data): { data: Data; originOf(field: FieldPath): FieldPath } {
  const data = convertFields(page);
  if (sameData(data, page)) return { data: page, originOf: (field) => field };

  const moves = movesIn(page);
  if (isData(page[commentsKey])) {
    const comments: Data = {};
    for (const [path, words] of Object.entries(page[commentsKey])) {
      const to = path && `/${follow(moves, path.split('/').slice(1), 'from', 'to').join('/')}`;
      comments[to] = comments[to] ? `${comments[to]}\n${words}` : words;
    }
    data[commentsKey] = comments;
  }
  return { data, originOf: (field) => follow(moves, field, 'to', 'from') };
}
