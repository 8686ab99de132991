import { useLingui } from '@lingui/react/macro';
import { Loader, Popover, TextInput, type TextInputProps } from '@mantine/core';
import { type KeyboardEvent, lazy, Suspense, useState } from 'react';
import { toast } from '../forms/toast.ts';
import { parseDay } from './parse-day.ts';

const Calendar = lazy(async () => ({ default: (await import('./calendar.tsx')).Calendar }));

interface DayInputProps extends Omit<TextInputProps, 'value' | 'onChange'> {
  value?: string | null;
  onChange: (day: string | null) => void;
}

/** A day as YYYY-MM-DD, typed or picked. The calendar loads when it is first opened. */
export function DayInput({ value = null, onChange, ...props }: DayInputProps) {
  const { t } = useLingui();
  const [typed, setTyped] = useState<string>();
  const [isOpen, setOpen] = useState(false);

  function choose(day: string | null) {
    setTyped(undefined);
    setOpen(false);
    if (day !== value) onChange(day);
  }

  function finish() {
    const day = typed?.trim() ? parseDay(typed) : null;
    if (day === undefined) toast('danger', t`“${typed}” is not a date. Write it like 2026-01-31.`);
    choose(typed === undefined || day === undefined ? value : day);
  }

  function type(text: string) {
    // A whole date takes effect at once. A shorter one may be unfinished, and waits for Enter.
    if (parseDay(text) === text) choose(text);
    else setTyped(text);
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.key === 'Escape') setOpen(false);
    if (event.key !== 'Enter') return;
    if (typed !== undefined) event.preventDefault();
    finish();
  }

  return (
    <Popover opened={isOpen} position="bottom-start" withRoles={false}>
      <Popover.Target>
        <TextInput
          {...props}
          autoComplete="off"
          maxLength={20}
          value={typed ?? value ?? ''}
          data-mantine-stop-propagation={isOpen}
          onClick={() => setOpen(true)}
          onChange={(event) => type(event.currentTarget.value)}
          onKeyDown={onKeyDown}
          onBlur={finish}
        />
      </Popover.Target>
      <Popover.Dropdown onMouseDown={(event) => event.preventDefault()}>
        <Suspense fallback={<Loader m={116} size={28} />}>
          <Calendar value={value} onChange={choose} />
        </Suspense>
      </Popover.Dropdown>
    </Popover>
  );
}
