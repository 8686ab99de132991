import '@mantine/dates/styles.css';
import 'dayjs/locale/zh-cn';
import { useLingui } from '@lingui/react/macro';
import { DatePicker } from '@mantine/dates';
import { useLanguage } from '../language.ts';

export function Calendar({
  value,
  onChange,
}: {
  value: string | null;
  onChange: (day: string | null) => void;
}) {
  const { t } = useLingui();
  const isChinese = useLanguage() === 'zh';
  return (
    <DatePicker
      key={value}
      value={value}
      defaultDate={value ?? undefined}
      onChange={onChange}
      minDate="2000-01-01"
      maxDate="2099-12-31"
      locale={isChinese ? 'zh-cn' : 'en'}
      monthLabelFormat={isChinese ? 'YYYY年M月' : 'MMMM YYYY'}
      weekendDays={[]}
      highlightToday
      hideOutsideDates
      ariaLabels={{
        previousMonth: t`Previous month`,
        nextMonth: t`Next month`,
        previousYear: t`Previous year`,
        nextYear: t`Next year`,
        previousDecade: t`Previous decade`,
        nextDecade: t`Next decade`,
      }}
    />
  );
}
