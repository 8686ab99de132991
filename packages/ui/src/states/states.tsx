import type { Tone } from '@evcs/domain/enums';
import { useLingui } from '@lingui/react/macro';
import { Button, Loader } from '@mantine/core';
import { IconAlertTriangle, IconInbox, IconLock } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import classes from './states.module.css';

interface StateProps {
  title?: string;
  description?: ReactNode;
  /** What the reader can do next, which is usually a button. */
  action?: ReactNode;
}

function State({
  tone,
  icon: Icon,
  title,
  description,
  action,
}: StateProps & { tone: Tone; icon: typeof IconInbox }) {
  return (
    <div className={classes.state} data-tone={tone} role={tone === 'danger' ? 'alert' : 'status'}>
      <div className={classes.icon}>
        <Icon size={26} stroke={1.5} aria-hidden />
      </div>
      <div className={classes.title}>{title}</div>
      {description && <div className={classes.description}>{description}</div>}
      {action && <div className={classes.action}>{action}</div>}
    </div>
  );
}

export function LoadingState() {
  const { t } = useLingui();
  return (
    <div className={classes.state} role="status">
      <Loader size={28} mb={8} />
      <div className={classes.description}>{t`Loading…`}</div>
    </div>
  );
}

/** The description should tell the reader how data gets here. */
export function EmptyState({ title, ...props }: StateProps) {
  const { t } = useLingui();
  return <State tone="neutral" icon={IconInbox} title={title ?? t`Nothing here yet`} {...props} />;
}

interface FailedStateProps extends StateProps {
  error?: unknown;
  onRetry?: () => void;
}

export function FailedState({ title, description, action, error, onRetry }: FailedStateProps) {
  const { t } = useLingui();
  const retry = onRetry && (
    <Button variant="default" onClick={() => onRetry()}>{t`Try again`}</Button>
  );
  return (
    <State
      tone="danger"
      icon={IconAlertTriangle}
      title={title ?? t`This could not be loaded`}
      description={description ?? (error instanceof Error ? error.message : undefined)}
      action={action ?? retry}
    />
  );
}

export function ForbiddenState({ title, description, action }: StateProps) {
  const { t } = useLingui();
  return (
    <State
      tone="warning"
      icon={IconLock}
      title={title ?? t`You do not have access`}
      description={description ?? t`Ask an administrator to give your account the permission.`}
      action={action}
    />
  );
}
