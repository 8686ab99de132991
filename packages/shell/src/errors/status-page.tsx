import { useLingui } from '@lingui/react/macro';
import { Button, Group, Stack, Text, Title } from '@mantine/core';
import { useDocumentTitle } from '@mantine/hooks';
import { paths } from '../constants.ts';
import { useConsoleTitle } from '../site/use-site.ts';
import { filterRoutes } from '@evcs/domain/routes';
import { useConsole } from '../console-store.ts';
import { findScreen } from '../routing/find-screen.ts';
import { buildRouteTree } from '../routing/route-tree.ts';
import { type Session, useSession } from '../session/session-store.ts';

/** The status code, with a charging socket for its zero. */
function StatusArtwork({ status }: { status: number }) {
  const pins = [
    [140, 56],
    [160, 56],
    [130, 72],
    [150, 72],
    [170, 72],
    [140, 88],
    [160, 88],
  ];
  return (
    <svg viewBox="0 0 300 140" width={300} role="img" aria-label={String(status)}>
      <g fontSize={124} fontWeight={700} textAnchor="middle" fill="var(--mantine-color-text)">
        <text x={58} y={114}>
          4
        </text>
        <text x={242} y={114}>
          {status % 10}
        </text>
      </g>
      <path
        d="M130 33h40a42 42 0 1 1-40 0z"
        fill="var(--evcs-accent-bg)"
        stroke="var(--evcs-accent)"
        strokeWidth={10}
        strokeLinejoin="round"
      />
      {pins.map(([x, y]) => (
        <circle key={`${x} ${y}`} cx={x} cy={y} r={6} fill="var(--evcs-accent)" />
      ))}
    </svg>
  );
}

/** The account's own permissions allow the screen, so it is the menu that keeps it away. */
function wouldOpen({ account }: Session, path: string) {
  const { routes, views } = useConsole.getState();
  const { tree } = buildRouteTree(filterRoutes(routes, account.grants), Object.keys(views));
  return findScreen(tree, path) !== undefined;
}

export function StatusPage({ status }: { status: 403 | 404 }) {
  const { t } = useLingui();
  const isDisabled = useSession(({ session, refused }) =>
    Boolean(session && refused && wouldOpen(session, refused.path)),
  );
  const [title, advice] =
    status === 403
      ? [
          t`You may not open this page`,
          isDisabled
            ? t`An administrator has switched this screen off in the menu.`
            : t`Your account lacks the permission. An administrator can give it to you.`,
        ]
      : [
          t`This page does not exist`,
          t`Check the address. The page may have been moved or removed.`,
        ];
  useDocumentTitle(`${title} - ${useConsoleTitle()}`);

  return (
    <Stack flex={1} align="center" justify="center" gap={8} p={16} pb={64} ta="center">
      <StatusArtwork status={status} />
      <Title order={1} fz={22} mt={8}>
        {title}
      </Title>
      <Text c="dimmed">{advice}</Text>
      <Group mt={16} gap={12}>
        <Button variant="default" onClick={() => history.back()}>{t`Go back`}</Button>
        <Button component="a" href={`#${paths.root}`}>{t`Go home`}</Button>
      </Group>
    </Stack>
  );
}
