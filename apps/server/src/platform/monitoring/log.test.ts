import { expect, test } from 'vitest';
import { readConfig } from '../config.ts';
import { createLog } from './log.ts';

test.for([
  Object.assign(new Error('invalid input syntax for type integer: "hush"'), { code: '22P02' }),
  Object.assign(new Error('duplicate key'), {
    detail: 'Key (phone)=(hush)',
    client: { password: 'hush' },
  }),
  new SyntaxError('Unexpected token, "hush\n    at hush" is not valid JSON'),
  new Error('fetch failed', { cause: new Error('https://me:hush@example.org/send?key=hush') }),
  new AggregateError([new Error('no member has 13912345678')]),
])('an error is logged without what it carries: $message', (err) => {
  let line = '';
  createLog(readConfig({}), { write: (text) => void (line = text) }).error({ err }, 'it failed');
  expect(line).not.toMatch(/hush|13912345678/);
  expect(JSON.parse(line).err.stack[0]).toContain('log.test.ts');
});
