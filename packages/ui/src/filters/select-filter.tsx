import { useLingui } from '@lingui/react/macro';
import { type ComboboxItem, Select, type SelectProps } from '@mantine/core';

interface SelectFilterProps extends Pick<
  SelectProps,
  'onChange' | 'onSearchChange' | 'filter' | 'searchable'
> {
  label: string;
  value: string | undefined;
  /** This is undefined while the options load. */
  data: ComboboxItem[] | undefined;
}

export function SelectFilter({ label, value, data, ...props }: SelectFilterProps) {
  const { t } = useLingui();
  // A link may carry a value that is not among the options. It still filters the list, so it must
  // be shown.
  const isUnlisted = value && data && !data.some((option) => option.value === value);
  return (
    <Select
      aria-label={label}
      placeholder={label}
      value={value ?? null}
      data={isUnlisted ? [{ value, label: value }, ...data] : data}
      searchable={(data?.length ?? 0) > 7}
      clearable
      clearSectionMode="clear"
      clearButtonProps={{ 'aria-label': t`Clear ${label}` }}
      nothingFoundMessage={data ? t`No matches` : t`Loading…`}
      checkIconPosition="right"
      maxDropdownHeight={320}
      comboboxProps={{
        width: 'max-content',
        position: 'bottom-start',
        shadow: 'md',
        keepMounted: false,
      }}
      styles={{
        dropdown: { minWidth: 160, maxWidth: '90vw' },
        input: { textOverflow: 'ellipsis' },
      }}
      {...props}
    />
  );
}
