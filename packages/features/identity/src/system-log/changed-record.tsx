import type { RecordChange } from '@evcs/contract/system-log';
import { StatusBadge } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import classes from './changed-record.module.css';

const tones = { added: 'success', changed: 'info', removed: 'danger' } as const;

export function ChangedRecord({ change }: { change: RecordChange }) {
  const { t } = useLingui();
  const { operation, tableLabel, name, fields } = change;
  const operations = {
    added: t({ message: 'Added', context: 'system log' }),
    changed: t({ message: 'Changed', context: 'system log' }),
    removed: t({ message: 'Removed', context: 'system log' }),
  };
  // Saving a form untouched changes only the record's version.
  if (fields.length === 0) return null;
  return (
    <table className={classes.record}>
      <caption>
        <StatusBadge tone={tones[operation]}>{operations[operation]}</StatusBadge>
        <span>{name ? `${tableLabel} · ${name}` : tableLabel}</span>
      </caption>
      <thead>
        <tr>
          <th scope="col">{t`Field`}</th>
          <th scope="col">{t`Before the change`}</th>
          <th scope="col">{t`After the change`}</th>
        </tr>
      </thead>
      <tbody>
        {fields.map(({ column, label, before, after }) => (
          <tr key={column}>
            <th scope="row">{label}</th>
            <td>{before ? <del>{before}</del> : '—'}</td>
            <td>{after ? <ins>{after}</ins> : '—'}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
