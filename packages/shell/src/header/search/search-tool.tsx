import { useLingui } from '@lingui/react/macro';
import { useDisclosure, useHotkeys } from '@mantine/hooks';
import { IconSearch } from '@tabler/icons-react';
import { lazy } from 'react';
import { LazyBoundary } from '../lazy-boundary.tsx';
import { ToolButton } from '../tool-button.tsx';

const SearchDialog = lazy(async () => ({
  default: (await import('./search-dialog.tsx')).SearchDialog,
}));

export function SearchTool() {
  const { t } = useLingui();
  const [opened, { open, close, toggle }] = useDisclosure();
  // The shortcut also works inside inputs and editors.
  useHotkeys([['mod+K', toggle]], [], true);
  return (
    <>
      <ToolButton
        label={t`Search everything`}
        icon={IconSearch}
        aria-keyshortcuts="Control+K Meta+K"
        onClick={open}
      />
      {opened && (
        <LazyBoundary onFail={close}>
          <SearchDialog onClose={close} />
        </LazyBoundary>
      )}
    </>
  );
}
