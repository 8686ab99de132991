import type { Language } from '@evcs/domain/text';
import type { JobKind } from '../../platform/jobs/job-kind.ts';

/** The kinds that a task can run, by name. */
export type TaskKinds = ReadonlyMap<string, JobKind>;

export const taskKindsOf = (kinds: readonly JobKind[]): TaskKinds =>
  new Map(kinds.filter(({ data }) => data.safeParse({}).success).map((kind) => [kind.name, kind]));

export const takesOperator = ({ data }: JobKind): boolean => 'operatorId' in data.shape;

export const kindName = (kinds: TaskKinds, kind: string, language: Language): string =>
  kinds.get(kind)?.label[language] ?? kind;
