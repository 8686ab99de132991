import { queryFor } from '@evcs/api-client';
import { labels } from '@evcs/contract/labels';
import { listOperatorOptions } from '@evcs/contract/operators';
import type { Audience } from '@evcs/domain/audiences';
import type { Scope } from '@evcs/domain/scope';
import { useCities, useText } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { MultiSelect, Select, Stack } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';

interface ScopeInputProps {
  label: string;
  description?: string;
  /** The label of the choice that sets no scope. */
  inheritLabel: string;
  /** Limits the kinds of scope to those that this console's accounts can have. */
  audience?: Audience;
  value?: Scope | null;
  onChange: (scope: Scope | null) => void;
  error?: ReactNode;
}

const blanks = {
  inherit: null,
  everything: { kind: 'everything' },
  regions: { kind: 'regions', regionCodes: [] },
  operator: { kind: 'operator', operatorId: '' },
} satisfies Record<string, Scope | null>;

type Kind = keyof typeof blanks;

const kindsOf: Record<Audience, Kind[]> = {
  operations: ['inherit', 'everything', 'regions', 'operator'],
  government: ['inherit', 'everything', 'regions'],
  operator: ['inherit', 'operator'],
};

export function ScopeInput({
  label,
  description,
  inheritLabel,
  audience = 'operations',
  value,
  onChange,
  error,
}: ScopeInputProps) {
  const { t } = useLingui();
  const text = useText();
  const cities = useCities() ?? [];
  const operators = useQuery(queryFor(listOperatorOptions, {})).data ?? [];
  const kindNames = {
    inherit: inheritLabel,
    everything: t`All data`,
    regions: t`Chosen regions`,
    operator: t`One operator`,
  };
  const counties = cities.flatMap((city) =>
    city.counties
      // A municipality's district is its own only county.
      .filter(({ code }) => code !== city.code)
      .map(({ code, name }) => ({ code, name: `${city.name} · ${name}` })),
  );

  return (
    <Stack gap={8}>
      <Select
        label={label}
        description={description}
        data={kindsOf[audience].map((kind) => ({ value: kind, label: kindNames[kind] }))}
        value={value?.kind ?? 'inherit'}
        onChange={(kind) => kind && onChange(blanks[kind])}
        allowDeselect={false}
        error={!value || value.kind === 'everything' ? error : undefined}
      />
      {value?.kind === 'regions' && (
        <MultiSelect
          aria-label={t`Cities or counties`}
          placeholder={t`Cities or counties`}
          searchable
          data={[...cities, ...counties].map(({ code, name }) => ({ value: code, label: name }))}
          value={value.regionCodes}
          onChange={(regionCodes) => onChange({ kind: 'regions', regionCodes })}
          error={error}
        />
      )}
      {value?.kind === 'operator' && (
        <Select
          aria-label={text(labels.operator)}
          placeholder={text(labels.operator)}
          searchable
          data={operators.map(({ operatorId, name }) => ({ value: operatorId, label: name }))}
          value={value.operatorId || null}
          onChange={(operatorId) => onChange({ kind: 'operator', operatorId: operatorId ?? '' })}
          error={error}
        />
      )}
    </Stack>
  );
}
