import { randomBytes } from 'node:crypto';
import pg from 'pg';
import { pino } from 'pino';
import type { Database } from '../platform/db/db.ts';
import { connectPostgres } from '../platform/db/postgres/postgres.ts';

async function run(serverUrl: string, statement: string): Promise<void> {
  const client = new pg.Client(serverUrl);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

export const urlOf = (serverUrl: string, name: string): string =>
  new URL(`/${name}${new URL(serverUrl).search}`, serverUrl).href;

export async function createDatabase(serverUrl: string, template?: string): Promise<string> {
  const name = `evcs_test_${randomBytes(6).toString('hex')}`;
  await run(
    serverUrl,
    `create database ${name} template ${template ?? "template0 encoding 'UTF8'"}`,
  );
  return name;
}

export const dropDatabase = (serverUrl: string, name: string): Promise<void> =>
  run(serverUrl, `drop database ${name} with (force)`);

export const connectTo = (serverUrl: string, name: string): Promise<Database> =>
  connectPostgres(urlOf(serverUrl, name), pino({ level: 'silent' }));
