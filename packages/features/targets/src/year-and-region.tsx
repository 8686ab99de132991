import { type Progress, targetLabels as names } from '@evcs/contract/targets';
import { changeQuery, usePage, useText } from '@evcs/ui';
import { Select } from '@mantine/core';
import { useYear } from './progress.ts';

interface YearAndRegionProps {
  regions: Progress[];
  chosen: Progress | undefined;
  isYearLocked?: boolean;
}

export function YearAndRegion({ regions, chosen, isYearLocked }: YearAndRegionProps) {
  const text = useText();
  const { query, setQuery } = usePage();
  const { year, years } = useYear();
  const choose = (key: string) => (value: string | null) =>
    setQuery(changeQuery(query, { [key]: value ?? undefined }));
  return (
    <>
      <Select
        aria-label={text(names.year)}
        w={100}
        data={years}
        value={year}
        allowDeselect={false}
        disabled={isYearLocked}
        onChange={choose('year')}
      />
      {regions.length > 1 && (
        <Select
          aria-label={text(names.region)}
          placeholder={text(names.region)}
          w={140}
          data={regions.map(({ regionCode, regionName }) => ({
            value: regionCode,
            label: regionName,
          }))}
          value={chosen?.regionCode ?? null}
          onChange={choose('regionCode')}
        />
      )}
    </>
  );
}
