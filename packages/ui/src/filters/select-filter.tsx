import { useLingui } from '@lingui/react/macro';
import { type ComboboxItem, Select, type SelectProps } from '@mantine/core';

interface SelectFilterProps extends Pick<
  SelectProps,
  'onChange' | 'onSearchChange' | 'filter' | 'searchable'
> {
  label: string;
  value: string | undefined;
  /** Undefined while they load. */
  data: ComboboxItem[] | undefined;
}

export function SelectFilter({ label, value, data, ...props }: SelectFilterProps) {
  const { t } = useLingui();
  // A link may carry a value that is not on offer. It still filters, so it must show.
  const isStray = value && data && !data.some((option) => option.value === value);
  return (
    <Select
      aria-label={label}
      placeholder={label}
      value={value ?? null}
      data={isStray ? [{ value, label: value }, ...data] : data}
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
