import { useLingui } from '@lingui/react/macro';
import { Input, TextInput } from '@mantine/core';
import { useDebouncedCallback } from '@mantine/hooks';
import { IconSearch } from '@tabler/icons-react';
import { useState } from 'react';
import type { FilterControlProps } from './filter.ts';

export function SearchFilter({ label, query: { q = '' }, onChange }: FilterControlProps) {
  const { t } = useLingui();
  const [typed, setTyped] = useState(q);
  const [seen, setSeen] = useState(q);
  const [sent, setSent] = useState<string>();
  const search = useDebouncedCallback((text: string) => {
    if (text.trim() === q) return;
    setSent(text.trim());
    onChange({ q: text.trim() });
  }, 350);

  // A reset or a link replaces the text. This input's own search must not, because the user may
  // still be typing.
  if (q !== seen) {
    setSeen(q);
    setSent(undefined);
    if (q !== sent) setTyped(q);
  }

  function type(text: string, isComposing = false) {
    setTyped(text);
    // Do not search while an input method is still composing, as with half-typed pinyin.
    if (!isComposing) search(text);
  }

  return (
    <TextInput
      aria-label={label}
      placeholder={label}
      maxLength={100}
      value={typed}
      leftSection={<IconSearch size={16} aria-hidden />}
      rightSection={
        typed && <Input.ClearButton aria-label={t`Clear ${label}`} onClick={() => type('')} />
      }
      onChange={({ currentTarget, nativeEvent }) =>
        type(currentTarget.value, nativeEvent instanceof InputEvent && nativeEvent.isComposing)
      }
      onCompositionEnd={({ currentTarget }) => type(currentTarget.value)}
      onKeyDown={({ key }) => key === 'Enter' && search.flush()}
      onBlur={() => search.flush()}
    />
  );
}
