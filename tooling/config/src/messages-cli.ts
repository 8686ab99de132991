import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { checkMessages, extractMessages } from './messages.ts';

const root = join(import.meta.dirname, '../../..');
const { values, positionals } = parseArgs({
  options: { check: { type: 'boolean' } },
  allowPositionals: true,
});

if (values.check) {
  const problems = await checkMessages(root);
  if (problems.length > 0) {
    console.error([...problems, 'Run `npm run messages`, then fill in the Chinese.'].join('\n'));
    process.exitCode = 1;
  }
} else {
  for (const line of await extractMessages(root, resolve(root, positionals[0] ?? '.'))) {
    console.log(line);
  }
}
