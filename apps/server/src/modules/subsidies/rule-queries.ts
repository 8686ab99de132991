import type { ParsedInputOf } from '@evcs/contract/endpoint';
import type { listRules, Rule } from '@evcs/contract/subsidies';
import { formatYuan } from '@evcs/domain/money';
import { type InferResult, sql } from 'kysely';
import { allOf, contains, sumWhere } from '../../platform/db/conditions.ts';
import type { Db } from '../../platform/db/db.ts';
import type { Listing } from '../../platform/db/paging.ts';
import type { Viewer } from '../../platform/viewer.ts';
import { presentTerms } from './terms.ts';

type Filters = ParsedInputOf<typeof listRules>;

const pending = sql<number>`(select count(*) from subsidies where rule_id = subsidy_rules.id and status = 0)`;

const selectRules = (db: Db, { q, basis }: Partial<Filters>) =>
  db
    .selectFrom('subsidyRules')
    .selectAll()
    .select(pending.as('pending'))
    .where(
      allOf(
        contains(['name'], q),
        basis === undefined ? undefined : sql`(terms ->> 'basis')::integer = ${basis}`,
      ),
    );

type RuleRow = InferResult<ReturnType<typeof selectRules>>[number];

const budgetOf = ({ budgetFen, usedFen }: Pick<RuleRow, 'budgetFen' | 'usedFen'>) => ({
  budget: formatYuan(budgetFen),
  used: formatYuan(usedFen),
  left: formatYuan(budgetFen - usedFen),
});

export const ruleListing = (
  db: Db,
  { language }: Viewer,
  filters: Partial<Filters> = {},
): Listing<RuleRow, Rule, 'id' | 'name' | 'budget' | 'used'> => ({
  rows: selectRules(db, filters),
  sorts: { id: 'id', name: 'name', budget: 'budgetFen', used: 'usedFen' },
  defaultSort: '-id',
  tieBreaker: 'id',
  present: (row) => ({
    id: String(row.id),
    version: row.version,
    name: row.name,
    disabled: row.disabled,
    pending: row.pending,
    ...presentTerms(row.terms, language),
    ...budgetOf(row),
  }),
});

export const totalRules = (db: Db, filters: Filters) =>
  selectRules(db, filters)
    .clearSelect()
    .select([sumWhere('budgetFen').as('budgetFen'), sumWhere('usedFen').as('usedFen')])
    .executeTakeFirstOrThrow()
    .then(budgetOf);
