import { diffArrays } from 'diff';

/** Replaces the base's lines from `start` up to, but not including, `end` with `lines`. */
interface Edit {
  start: number;
  end: number;
  lines: string[];
}

/** Texts that differ by more lines than this are treated as a conflict, because comparing them would be slow. */
const maxEditLength = 1000;

function editsTo(base: string[], text: string): Edit[] | undefined {
  const parts = diffArrays(base, text.split('\n'), { maxEditLength });
  if (!parts) return;
  const edits: Edit[] = [];
  let at = 0;
  for (const { added, removed, value } of parts) {
    const end = added ? at : at + value.length;
    const lines = added ? value : [];
    const last = edits.at(-1);
    if ((added || removed) && last?.end === at) Object.assign(last, { end, lines: [...last.lines, ...lines] });
    else if (added || removed) edits.push({ start: at, end, lines });
    at = end;
  }
  return edits;
}

const keepsLineCount = ({ start, end, lines }: Edit) => end - start === lines.length;

/**
 * A three-way merge by line, which returns undefined on a conflict. Edits to the same lines conflict. So do edits to
 * adjacent lines, unless neither changes the number of lines, or the lines are `independent`, like a table's rows.
 */
export function merge(base: string, mine: string, theirs: string, independent = false): string | undefined {
  if (theirs === base || theirs === mine) return mine;
  if (mine === base) return theirs;
  const lines = base.split('\n');
  const [ours, others] = [editsTo(lines, mine), editsTo(lines, theirs)];
  if (!ours || !others) return;

  const distinct = new Map([...others, ...ours].map((edit) => [JSON.stringify(edit), edit]));
  const merged: string[][] = [];
  let last: Edit | undefined;
  for (const edit of [...distinct.values()].sort((a, b) => a.start - b.start || a.end - b.end)) {
    if (last && edit.start < last.end) return;
    if (last?.end === edit.start && !independent && !(keepsLineCount(last) && keepsLineCount(edit))) return;
    merged.push(lines.slice(last?.end ?? 0, edit.start), edit.lines);
    last = edit;
  }
  return [...merged, lines.slice(last?.end)].flat().join('\n');
}
