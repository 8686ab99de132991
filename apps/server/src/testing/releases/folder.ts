import { hash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Keys } from '@evcs/cec102';
import type { Audience } from '@evcs/domain/audiences';
import type { Command } from 'commander';
import { settingNames } from '../../platform/config.ts';
import { migrations } from '../../platform/db/migrations/index.ts';
import { program } from '../../transports/cli/program.ts';

export const releasesDirectory = join(import.meta.dirname, '../../../releases');

export interface Read {
  audience: Audience;
  username: string;
  url: string;
}

/** What a release's backup must still give. All of it is generated, the secrets too. */
export interface Expected {
  now: string;
  secretKey: string;
  password: string;
  operatorId: string;
  keys: Keys;
  answers: (Read & { data: unknown })[];
}

/** Each command, alone, with its arguments, and with each of its flags. */
function usagesOf(command: Command, parent = ''): string[] {
  const name = `${parent}${command.name()}`;
  return [
    [name, ...command.registeredArguments.filter((each) => each.required).map(() => '<>')].join(
      ' ',
    ),
    ...command.options.map(({ long, required }) => `${name} ${long}${required ? ' <>' : ''}`),
    ...command.commands.flatMap((child) => usagesOf(child, `${name} `)),
  ];
}

/** The names that other people's scripts and databases rely on. */
export const surface = {
  commands: usagesOf(program),
  settings: settingNames,
  migrations: Object.entries(migrations).map(([name, script]) => ({
    name,
    sha256: hash('sha256', script),
  })),
};

export const readRecorded = async (release: string, name: string) =>
  JSON.parse(await readFile(join(releasesDirectory, release, name), 'utf8'));
