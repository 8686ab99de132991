import '@mantine/dates/styles.css';
import 'dayjs/locale/zh-cn';
import { day } from '@evcs/contract/fields';
import { useLingui } from '@lingui/react/macro';
import { DateInput, type DateInputProps } from '@mantine/dates';
import { useLanguage } from '../language.ts';

/** Takes 2026-01-31, 2026/1/31, 20260131 and 2026年1月31日. */
function parseDay(text: string): string | null {
  const parts = /^(\d{4})(?:(\d\d)|\D(\d\d?)\D)(\d\d)日?$/.exec(text.normalize('NFKC').trim());
  if (!parts) return null;
  const month = (parts[2] ?? parts[3] ?? '').padStart(2, '0');
  return day.safeParse(`${parts[1]}-${month}-${parts[4]}`).data ?? null;
}

/** A day, typed or picked, as YYYY-MM-DD. */
export function DayInput(props: DateInputProps) {
  const { t } = useLingui();
  const isChinese = useLanguage() === 'zh';
  return (
    <DateInput
      allowDeselect
      valueFormat="YYYY-MM-DD"
      dateParser={parseDay}
      locale={isChinese ? 'zh-cn' : 'en'}
      monthLabelFormat={isChinese ? 'YYYY年M月' : 'MMMM YYYY'}
      weekendDays={[]}
      ariaLabels={{
        previousMonth: t`Previous month`,
        nextMonth: t`Next month`,
        previousYear: t`Previous year`,
        nextYear: t`Next year`,
        previousDecade: t`Previous decade`,
        nextDecade: t`Next decade`,
      }}
      {...props}
    />
  );
}
