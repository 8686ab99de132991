import { useText } from '@evcs/ui/language';
import { useLingui } from '@lingui/react/macro';
import { Text } from '@mantine/core';
import { useConsole } from '../console-store.ts';
import { productVersion } from '../constants.ts';
import { useSite } from './use-site.ts';

const year = new Date().getFullYear();

export function Footer({ className }: { className?: string }) {
  const { t } = useLingui();
  const text = useText();
  const site = useSite();
  const configured = useConsole(({ config }) => config.copyright);
  const owner = configured || (site ? text(site.copyright) : t`New Energy Vehicle Big Data Centre`);
  return (
    <Text component="footer" className={className} c="dimmed" fz="xs" ta="center">
      © {year} {owner} · v{productVersion}
    </Text>
  );
}
