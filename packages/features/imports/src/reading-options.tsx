import type { ImportKind, ReadOptions } from '@evcs/contract/import-options';
import { useLingui } from '@lingui/react/macro';
import { Select } from '@mantine/core';

interface ReadingOptionsProps {
  kind: ImportKind;
  isText: boolean;
  options: ReadOptions;
  onChange: (options: ReadOptions) => void;
}

export function ReadingOptions({ kind, isText, options, onChange }: ReadingOptionsProps) {
  const { t } = useLingui();
  function choice<Key extends 'datum' | 'dateOrder' | 'decimalMark' | 'encoding'>(
    key: Key,
    label: string,
    placeholder: string,
    labels: Record<NonNullable<ReadOptions[Key]>, string>,
  ) {
    return (
      <Select
        label={label}
        placeholder={placeholder}
        clearable
        clearButtonProps={{ 'aria-label': t`Clear` }}
        value={String(options[key] ?? '') || null}
        data={Object.entries<string>(labels).map(([value, text]) => ({ value, label: text }))}
        onChange={(value) => onChange({ ...options, [key]: value ?? undefined })}
      />
    );
  }
  return (
    <>
      {kind === 'stations' &&
        choice('datum', t`Datum`, t`As the header says, or else GCJ-02`, {
          gcj02: t`GCJ-02 (Amap, Tencent)`,
          bd09: t`BD-09 (Baidu)`,
          wgs84: 'WGS-84 (GPS)',
        })}
      {choice('dateOrder', t`Date order`, t`Only needed if it is unclear`, {
        ymd: t`Year, month, day`,
        mdy: t`Month, day, year`,
        dmy: t`Day, month, year`,
      })}
      {choice('decimalMark', t`Decimal mark`, t`Only needed if it is unclear`, {
        point: t`Point (12.5)`,
        comma: t`Comma (12,5)`,
      })}
      {isText &&
        choice('encoding', t`Encoding`, t`Only needed if the text is garbled`, {
          'utf-8': 'UTF-8',
          gbk: 'GBK',
        })}
    </>
  );
}
