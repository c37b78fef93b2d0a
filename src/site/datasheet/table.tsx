import { ColumnHeads } from '../ui/column-heads';
import type { Datasheet } from './schema';
import { Part } from './sheet';

export function Table({ title, columns, rows }: Datasheet['coverage']) {
  return (
    <Part title={title}>
      <table aria-label={title}>
        <thead>
          <ColumnHeads columns={columns} />
        </thead>
        <tbody>
          {rows.map(({ name, values }) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              {values.map((cell, index) => (
                <td key={columns[index + 1]} data-column={columns[index + 1]}>
                  {cell}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Part>
  );
}
