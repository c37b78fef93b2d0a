import { resolve } from 'node:path';
import { Command } from 'commander';
import { carryOver } from './carry-over';

const program = new Command('npm run carry-over --')
  .description("Applies your edits of version 1's content/*.ts to the documents in content/.")
  .argument('<folder>', 'the content folder of your version 1 checkout')
  .parse();

function run(folder: string) {
  try {
    // npm runs scripts at the project's root, wherever the command was typed.
    return carryOver(resolve(process.env.INIT_CWD ?? '', folder), 'content');
  } catch (error) {
    return program.error((error as Error).message);
  }
}

const { changed, unplaced } = run(program.processedArgs[0]);
const listed = (lines: string[]) => lines.map((line) => `\n  ${line}`).join('');
console.log(changed.length ? `Changed in content/:${listed(changed)}` : 'No document was changed.');
if (unplaced.length) console.log(`Left for you to do by hand:${listed(unplaced)}`);

await import('../build/check-content');
if (unplaced.length) process.exitCode = 1;
