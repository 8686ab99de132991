import { useAccess } from '@evcs/access';
import { type getLink, type getOwnLink, type Link, linkLabels } from '@evcs/contract/links';
import { operatorLabels } from '@evcs/contract/operators';
import { linkMode, operatorAccessStatus } from '@evcs/domain/enums';
import { Card, DetailPage, FieldGrid, LinkButton, Sections, StatusBadge, usePage } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Box, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { isFrozen, Standing } from '../directory/standing.tsx';
import { MessageChecker } from '../messages/message-checker.tsx';
import { QualityFindings } from '../messages/quality-findings.tsx';
import { LinkTools } from '../pulls/link-tools.tsx';
import { Checklist } from './checklist.tsx';
import { InboundKeyButtons } from './key-buttons.tsx';
import classes from './links.module.css';
import { OptionsCard } from './options-card.tsx';
import { OutboundCard } from './outbound-card.tsx';

export function InboundCard({ link }: { link: Link }) {
  const { t } = useLingui();
  const feedUrl = link.feedUrl ?? `http://${location.hostname}:${link.feedPort}/evcs/v1`;
  return (
    <Card title={t`The operator calls the platform`} actions={<InboundKeyButtons link={link} />}>
      <Text c="dimmed" mb={12}>{t`For pushes. The platform issues these keys.`}</Text>
      <FieldGrid
        record={{ ...link, feedUrl }}
        fields={(column) => [
          column.id('feedUrl', t`Platform's URL`),
          column.id('operatorId', t`OperatorID in these calls`),
          column.time('inboundKeysAt', linkLabels.keysIssued),
          ...(link.oldKeysUntil ? [column.time('oldKeysUntil', t`Old keys work until`)] : []),
        ]}
      />
    </Card>
  );
}

const { on, off } = operatorAccessStatus.code;

function NextStep({ link }: { link: Link }) {
  const { t } = useLingui();
  if (isFrozen(link)) return t`Frozen: every message is refused until staff unfreeze the link.`;
  if (link.linkMode === linkMode.code.file) {
    return t`This operator sends spreadsheets, and needs no keys or URLs.`;
  }
  if (link.accessStatus === off) return t`Access is off: every message is refused.`;
  if (link.urlStatus === 'pending') {
    return t`The operator's URL waits for approval. The platform does not call it until then.`;
  }
  if (link.liveRequestedAt) return t`The request to go live waits for an answer from staff.`;
  if (link.urlStatus === 'none' || !link.outboundKeysAt) {
    return t`Next: enter the operator's URL and keys, so that the platform can pull its stations.`;
  }
  return link.accessStatus === on
    ? t`Live: stations, statuses and bills count.`
    : t`Next: work through the checklist, then ask to go live. Until then, messages change no data.`;
}

function Feed({ link }: { link: Link }) {
  const { t } = useLingui();
  return (
    <>
      <div className={classes.pair}>
        <InboundCard link={link} />
        <OutboundCard link={link} />
      </div>
      <Checklist link={link} />
      <LinkTools operatorId={link.id} calls={link.checklist} />
      <Sections
        sections={[
          {
            key: 'quality',
            label: t`Data quality`,
            permission: 'message:read',
            content: (
              <Box p={16}>
                <QualityFindings operatorId={link.id} />
              </Box>
            ),
          },
          {
            key: 'checker',
            label: t`Check a message`,
            permission: 'link:keys',
            content: (
              <Box p={16}>
                <MessageChecker operatorId={link.id} />
              </Box>
            ),
          },
        ]}
      />
      <OptionsCard link={link} />
    </>
  );
}

interface LinkPageProps {
  endpoint: typeof getLink | typeof getOwnLink;
  action: (link: Link) => ReactNode;
}

/** Staff and the operator look at the same page, so each can tell the other what it says. */
export function LinkPage({ endpoint, action }: LinkPageProps) {
  const { t } = useLingui();
  const { linkTo } = usePage();
  const { can } = useAccess();
  return (
    <DetailPage
      endpoint={endpoint}
      name={({ name }) => t`Link of ${name}`}
      status={(link) => <Standing operator={link} />}
      subtitle={(link) => <NextStep link={link} />}
      actions={(link) => (
        <>
          <LinkButton
            href={linkTo('messageList', can('operator:read') ? { operatorId: link.id } : {})}
          >
            {t`View messages`}
          </LinkButton>
          {action(link)}
        </>
      )}
      fields={(column) => [
        column.id('operatorId', 'OperatorID', { link: ({ id }) => ({ kind: 'operator', id }) }),
        column.enumeration('linkMode', operatorLabels.linkMode, linkMode),
        column.custom('application', t`Application for access`, ({ application }) =>
          application ? (
            <>
              <StatusBadge tone="success">{t`Approved`}</StatusBadge>{' '}
              {application.reviewedAt?.slice(0, 10)}
            </>
          ) : (
            t`Added by staff`
          ),
        ),
        column.time('lastInboundAt', linkLabels.lastSuccessfulPush),
        column.time('lastOutboundAt', linkLabels.lastSuccessfulCall),
      ]}
    >
      {(link) => link.linkMode === linkMode.code.feed && <Feed link={link} />}
    </DetailPage>
  );
}
