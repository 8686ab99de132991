import { useLingui } from '@lingui/react/macro';
import { type ComboboxItem, Select, type SelectProps } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { useState } from 'react';

export type PickerProps = Pick<SelectProps, 'label' | 'value' | 'error' | 'withAsterisk'> & {
  onChange: (id: string | null) => void;
};

/** The state of a choice among more records than can be listed, which the server searches. */
export function useSearch() {
  const [typed, setTyped] = useState('');
  const [chosen, setChosen] = useState<ComboboxItem | null>(null);
  const [q] = useDebouncedValue(typed === chosen?.label ? '' : typed.slice(0, 100), 250);
  return { q, chosen, setChosen, setTyped };
}

export function SearchSelect({
  search: { chosen, setChosen, setTyped },
  found,
  onChange,
  ...props
}: PickerProps & {
  search: ReturnType<typeof useSearch>;
  found: ComboboxItem[] | undefined;
  placeholder: string;
}) {
  const { t } = useLingui();
  const others = found?.filter(({ value }) => value !== chosen?.value) ?? [];
  return (
    <Select
      {...props}
      searchable
      allowDeselect={false}
      data={chosen ? [chosen, ...others] : others}
      filter={({ options }) => options}
      nothingFoundMessage={found ? t`No matches` : t`Loading…`}
      onSearchChange={setTyped}
      onChange={(id, option) => {
        setChosen(option);
        onChange(id);
      }}
    />
  );
}
