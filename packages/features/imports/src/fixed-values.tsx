import type { ReadOptions } from '@evcs/contract/import-options';
import type { ImportPreview } from '@evcs/contract/imports';
import { useCities } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { CloseButton, Group, Select, TextInput } from '@mantine/core';
import { withValue } from './edit-options.ts';

interface FixedValuesProps {
  fields: ImportPreview['fields'];
  options: ReadOptions;
  onChange: (options: ReadOptions) => void;
}

export function FixedValues({ fields, options, onChange }: FixedValuesProps) {
  const { t } = useLingui();
  const cities = useCities()?.map(({ code, name }) => ({ value: code, label: name })) ?? [];
  const set = options.set ?? {};
  const change = (field: string, value: string | null) =>
    onChange(withValue(options, field, value));
  return (
    <>
      <Select
        label={t`Fixed values`}
        description={t`For what the file leaves out, such as the city. It applies to every row.`}
        placeholder={t`Add a field`}
        searchable
        // A fresh control forgets the text that was searched for.
        key={Object.keys(set).length}
        value={null}
        data={fields
          .filter(({ name }) => !(name in set))
          .map(({ name, label }) => ({ value: name, label }))}
        onChange={(field) => field && change(field, '')}
      />
      {fields
        .filter(({ name }) => name in set)
        .map(({ name, label }) => {
          const value = set[name] ?? '';
          const isCity = name === 'city' && (!value || cities.some((city) => city.value === value));
          return (
            <Group key={name} gap="xs" align="flex-end" wrap="nowrap">
              {isCity ? (
                <Select
                  flex={1}
                  label={label}
                  searchable
                  data={cities}
                  value={value || null}
                  onChange={(code) => change(name, code ?? '')}
                />
              ) : (
                <TextInput
                  flex={1}
                  label={label}
                  maxLength={500}
                  value={value}
                  onChange={(event) => change(name, event.currentTarget.value)}
                />
              )}
              <CloseButton
                mb={2}
                aria-label={t`Remove ${label}`}
                onClick={() => change(name, null)}
              />
            </Group>
          );
        })}
    </>
  );
}
