// The baseline for storing leads: a server that only reads the body, syncs one row to disk and replies.
import { createServer } from 'node:http';
import { join } from 'node:path';
import Database from 'better-sqlite3';

const database = new Database(join(process.env.DATA_DIR, 'bare.db'));
database.exec('pragma journal_mode = WAL; pragma synchronous = FULL; create table leads (body text)');
const insert = database.prepare('insert into leads values (?)');

const server = createServer((request, response) => {
  const chunks = [];
  request.on('data', (chunk) => chunks.push(chunk));
  request.on('end', () => {
    const { lastInsertRowid } = insert.run(Buffer.concat(chunks).toString());
    response.writeHead(201, { 'content-type': 'application/json' }).end(`{"id":${lastInsertRowid}}`);
  });
});
server.listen(0, '127.0.0.1', () => console.log(`http://127.0.0.1:${server.address().port}`));
