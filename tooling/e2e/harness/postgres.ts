import { randomBytes } from 'node:crypto';
import pg from 'pg';

export interface TestDatabase {
  url: string;
  drop: () => Promise<void>;
}

async function run(serverUrl: string, statement: string): Promise<void> {
  const client = new pg.Client(serverUrl);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

export async function createDatabase(serverUrl: string): Promise<TestDatabase> {
  const name = `evcs_e2e_${randomBytes(6).toString('hex')}`;
  await run(serverUrl, `create database ${name} template template0 encoding 'UTF8'`);
  await run(serverUrl, `alter database ${name} set synchronous_commit = off`);
  const url = new URL(serverUrl);
  url.pathname = name;
  return { url: url.href, drop: () => run(serverUrl, `drop database ${name} with (force)`) };
}
