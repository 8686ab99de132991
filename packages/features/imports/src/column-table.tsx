import '@mantine/core/styles/Table.css';
import type { ReadOptions } from '@evcs/contract/import-options';
import type { ImportPreview } from '@evcs/contract/imports';
import { useLingui } from '@lingui/react/macro';
import { Select, Table, Text } from '@mantine/core';
import { type FileColumn, withColumn } from './edit-options.ts';

interface ColumnTableProps {
  preview: ImportPreview;
  options: ReadOptions;
  onChange: (options: ReadOptions) => void;
}

export function ColumnTable({ preview, ...editing }: ColumnTableProps) {
  const { t } = useLingui();
  return (
    <Table.ScrollContainer minWidth={680} type="native">
      <Table
        layout="fixed"
        horizontalSpacing="md"
        verticalSpacing={4}
        aria-label={t`The file's columns`}
      >
        <Table.Thead bg="var(--evcs-subtle-bg)">
          <Table.Tr h={40}>
            <Table.Th w="24%">{t`Header`}</Table.Th>
            <Table.Th>{t`First rows`}</Table.Th>
            <Table.Th w={200}>{t`Import as`}</Table.Th>
            <Table.Th w={180}>{t`Unit, or why left out`}</Table.Th>
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {preview.columns.map((column) => (
            <ColumnRow key={column.key} {...editing} column={column} fields={preview.fields} />
          ))}
        </Table.Tbody>
      </Table>
    </Table.ScrollContainer>
  );
}

function ColumnRow({
  column,
  fields,
  options,
  onChange,
}: Omit<ColumnTableProps, 'preview'> & { column: FileColumn; fields: ImportPreview['fields'] }) {
  const { t } = useLingui();
  const { key, field, unit, reason } = column;
  const units = fields.find(({ name }) => name === field)?.units ?? [];
  const samples = column.samples.map((sample) => sample || '—').join(' · ');
  return (
    <Table.Tr>
      <Table.Td>
        <Text inherit lineClamp={2} fw={field ? 600 : undefined} title={key}>
          {column.header || key}
        </Text>
      </Table.Td>
      <Table.Td>
        <Text inherit truncate c="dimmed" title={samples}>
          {samples}
        </Text>
      </Table.Td>
      <Table.Td>
        <Select
          aria-label={t`Import ${key} as`}
          placeholder={t`Left out`}
          searchable
          clearable
          clearButtonProps={{ 'aria-label': t`Leave out` }}
          value={field}
          data={fields.map(({ name, label }) => ({ value: name, label }))}
          onChange={(next) => onChange(withColumn(options, column, next))}
        />
      </Table.Td>
      <Table.Td>
        {!field && (
          <Text size="xs" c="dimmed">
            {reason}
          </Text>
        )}
        {field && units.length > 0 && (
          <Select
            aria-label={t`Unit of ${key}`}
            w={110}
            value={units.find((known) => known === unit) ?? null}
            error={!units.includes(unit ?? '')}
            data={units}
            onChange={(next) =>
              next && onChange({ ...options, unit: { ...options.unit, [field]: next } })
            }
          />
        )}
      </Table.Td>
    </Table.Tr>
  );
}
