import { useLingui } from '@lingui/react/macro';
import { useDisclosure, useHotkeys } from '@mantine/hooks';
import { IconSearch } from '@tabler/icons-react';
import { lazy } from 'react';
import { LazyPart } from '../lazy-part.tsx';
import { ToolButton } from '../tool-button.tsx';

const SearchDialog = lazy(async () => ({
  default: (await import('./search-dialog.tsx')).SearchDialog,
}));

export function SearchTool() {
  const { t } = useLingui();
  const [opened, { open, close, toggle }] = useDisclosure();
  // From inputs and editors too.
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
        <LazyPart onFail={close}>
          <SearchDialog onClose={close} />
        </LazyPart>
      )}
    </>
  );
}
