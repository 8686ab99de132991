import { useLingui } from '@lingui/react/macro';
import { useFullscreenDocument } from '@mantine/hooks';
import { IconMaximize, IconMinimize } from '@tabler/icons-react';
import { toast } from './toast.ts';
import { ToolButton } from './tool-button.tsx';

export function FullScreenTool() {
  const { t } = useLingui();
  const { fullscreen, toggle } = useFullscreenDocument();
  const refuse = () => toast('danger', t`Failed to enable fullscreen`);
  return (
    <ToolButton
      label={fullscreen ? t`Leave full screen` : t`Full screen`}
      icon={fullscreen ? IconMinimize : IconMaximize}
      onClick={() => (document.fullscreenEnabled ? void toggle().catch(refuse) : refuse())}
    />
  );
}
