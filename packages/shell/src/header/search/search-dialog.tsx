import { Dialog, Notice } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Loader, Portal, Text, TextInput } from '@mantine/core';
import { useDebouncedCallback, useViewportSize } from '@mantine/hooks';
import { IconSearch } from '@tabler/icons-react';
import { type KeyboardEvent, useId, useState } from 'react';
import { searchDelayMs, searchDialog, searchEngines, searchMaxLength } from '../constants.ts';
import classes from './search.module.css';
import { SuggestionList } from './suggestion-list.tsx';
import { inNewWindow } from './suggestions.ts';
import { useSuggestions } from './use-suggestions.ts';

export function SearchDialog({ onClose }: { onClose: () => void }) {
  const { t } = useLingui();
  const listId = useId();
  const windowWidth = useViewportSize().width || innerWidth;
  const [typed, setTyped] = useState('');
  const [searched, setSearched] = useState('');
  const [chosen, setChosen] = useState<number>();
  const searchSoon = useDebouncedCallback((text: string) => {
    setSearched(text);
    setChosen(undefined);
  }, searchDelayMs);

  const { suggestions, isLoading, error } = useSuggestions(searched);
  const isBehind = typed.trim() !== searched;
  const web = {
    group: t`The web`,
    label: t`Search the web for “${searched}”`,
    link: inNewWindow(searchEngines.baidu.url + encodeURIComponent(searched.toWellFormed())),
  };
  const rows = searched && !isLoading ? [...suggestions, web] : suggestions;
  // A web search is never preselected, so a hasty Enter cannot send an order number to a search
  // engine.
  const active = chosen ?? (suggestions.length > 0 ? 0 : -1);

  function onKeyDown(event: KeyboardEvent) {
    if (event.nativeEvent.isComposing) return;
    if (event.key === 'Escape') onClose();
    else if (event.key === 'ArrowDown') setChosen(active + 1 < rows.length ? active + 1 : 0);
    else if (event.key === 'ArrowUp') setChosen(active > 0 ? active - 1 : rows.length - 1);
    else if (event.key !== 'Enter') return;
    else if (isBehind) searchSoon.flush();
    else document.getElementById(`${listId}-${active}`)?.click();
    event.preventDefault();
  }

  return (
    <Portal>
      <Dialog
        title={t`Search everything`}
        width={Math.max(windowWidth * searchDialog.windowShare, searchDialog.minWidthPx)}
        onClose={onClose}
      >
        <TextInput
          data-autofocus
          // Keeps Escape from also closing a form in the page behind.
          data-mantine-stop-propagation
          size="md"
          role="combobox"
          aria-label={t`Search everything`}
          aria-expanded
          aria-controls={listId}
          aria-activedescendant={rows[active] && `${listId}-${active}`}
          autoComplete="off"
          maxLength={searchMaxLength}
          placeholder={t`A page, station, pile, order or operator`}
          leftSection={<IconSearch size={18} aria-hidden />}
          rightSection={(isBehind || isLoading) && <Loader size={16} />}
          value={typed}
          onChange={({ target }) => {
            setTyped(target.value);
            searchSoon(target.value.trim());
          }}
          onKeyDown={onKeyDown}
        />
        <div className={classes.results}>
          {error && <Notice tone="danger">{error.message}</Notice>}
          {searched && suggestions.length === 0 && !isLoading && !error && (
            <Text role="status" c="dimmed" ta="center" py={32}>
              {t`Nothing matches. A pile or an order is found by the start of its number.`}
            </Text>
          )}
          <SuggestionList
            id={listId}
            rows={rows}
            active={active}
            onPoint={setChosen}
            onOpen={onClose}
          />
        </div>
        <Text fz="xs" c="dimmed" mt={12} visibleFrom="sm">
          {t`↑ ↓ to choose · Enter to open · Ctrl/⌘+K to search from any page`}
        </Text>
      </Dialog>
    </Portal>
  );
}
