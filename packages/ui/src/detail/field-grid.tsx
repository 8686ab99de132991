import { columnBuilders, type DeclareColumns } from '../table/columns.tsx';
import { unknown } from '../values/format.ts';
import { withUnit } from '../values/with-unit.ts';
import classes from './detail.module.css';

export function FieldGrid<Data>({
  record,
  fields,
}: {
  record: Data;
  fields: DeclareColumns<NoInfer<Data>>;
}) {
  return (
    <dl className={classes.fields}>
      {fields(columnBuilders()).map(({ key, label, unit, optional, render }) => {
        const value = render(record) ?? null;
        return optional && value === null ? null : (
          <div key={key}>
            <dt>{withUnit(label, unit)}</dt>
            <dd>{value ?? unknown}</dd>
          </div>
        );
      })}
    </dl>
  );
}
