import { t } from '@lingui/core/macro';
import { Notice } from '../states/notice.tsx';
import type { Field } from './fields.tsx';
import classes from './form.module.css';

type Values = Record<string, unknown>;

/** A field that someone else changed while the form was open. */
export interface ColleagueChange {
  field: Field;
  before: unknown;
  after: unknown;
  /** True if this user also changed the field, to a different value. The form keeps what they typed. */
  clashes: boolean;
}

const isSame = (a: unknown, b: unknown) => JSON.stringify(a ?? '') === JSON.stringify(b ?? '');

export function findChanges(
  fields: Field[],
  { asRead, typed, current }: Record<'asRead' | 'typed' | 'current', Values>,
): ColleagueChange[] {
  return fields.flatMap((field) => {
    const { key, blank } = field;
    const [before, after] = [asRead[key] ?? blank, current[key] ?? blank];
    if (!(key in current) || isSame(before, after)) return [];
    const clashes = !isSame(typed[key], before) && !isSame(typed[key], after);
    return [{ field, before, after, clashes }];
  });
}

function describe({ field: { format }, before, after }: ColleagueChange): string {
  if (!format) return t`changed`;
  const [from, to] = [before, after].map(
    (value) => (isSame(value, '') ? '' : format(value)) || t`(empty)`,
  );
  return `${from} → ${to}`;
}

/** Why a save was refused as stale, and what saving again will do. */
export const ColleagueChanges = ({ changes }: { changes: ColleagueChange[] }) => (
  <Notice tone="warning">
    {changes.length === 0 ? (
      t`Not saved yet: someone else has changed another part of this record. Saving again leaves their change in place.`
    ) : (
      <>
        {t`Not saved yet: someone else has changed this record. The form now has their changes and yours. Check it, and save again.`}
        <dl className={classes.changes}>
          {changes.map((change) => (
            <div key={change.field.key}>
              <dt>{change.field.label}</dt>
              <dd>
                {describe(change)}
                {change.clashes && <b>{t`What you typed will replace this.`}</b>}
              </dd>
            </div>
          ))}
        </dl>
      </>
    )}
  </Notice>
);
