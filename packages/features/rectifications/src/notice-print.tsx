import { getRectification, type RectificationDetail } from '@evcs/contract/rectifications';
import { describeEvidence, noticeCauseLabels } from '@evcs/domain/rectifications';
import { DetailPage, RecordLink, useText } from '@evcs/ui';
import { Paper, useLongDate } from '@evcs/ui/paper';
import { useLingui } from '@lingui/react/macro';
import { Button } from '@mantine/core';
import classes from './print.module.css';

export function NoticePrint() {
  const { t } = useLingui();
  return (
    <DetailPage
      endpoint={getRectification}
      name={({ number }) => {
        const name = number ?? t`Draft notice`;
        return t`Print ${name}`;
      }}
      subtitle={({ id }) => (
        <RecordLink kind="rectification" id={id}>{t`Back to the notice`}</RecordLink>
      )}
      actions={() => <Button onClick={() => window.print()}>{t`Print`}</Button>}
    >
      {(notice) => <NoticePaper notice={notice} />}
    </DetailPage>
  );
}

function NoticePaper({ notice }: { notice: RectificationDetail }) {
  const { t } = useLingui();
  const text = useText();
  const longDate = useLongDate();
  const { operatorName, connectors, attachments, relapseOf, repair } = notice;
  const subject = notice.station?.name ?? operatorName;
  const cause = text(noticeCauseLabels[notice.cause]);
  const words = describeEvidence(notice);
  const evidence = words && text(words);
  const address = notice.address;
  const earlier = relapseOf?.name;
  const due = notice.dueOn && longDate(notice.dueOn);
  const hours = notice.rules.repairHours;
  const issuer = notice.issuer ?? t`Charging supervision authority`;
  const codes = connectors.map(({ code }) => code).join(text({ zh: '、', en: ', ' }));
  return (
    <Paper>
      <header>
        <p>{issuer}</p>
        <p>{notice.number ?? t`Draft, not issued`}</p>
      </header>
      <h2>{t`Notice to rectify charging facilities`}</h2>
      {notice.status === 'withdrawn' && (
        <p className={classes.void}>{t`This notice has been withdrawn`}</p>
      )}
      <p className={classes.flush}>{t`To ${operatorName}:`}</p>
      <p>
        {notice.station
          ? t`A problem has been found at ${subject}, which you operate. You are notified as follows.`
          : t`A problem has been found in the data that you send. You are notified as follows.`}
      </p>
      <h3>{t`1. The problem`}</h3>
      <p>
        {evidence ? t`${cause}: ${evidence}. ` : t`${cause}. `}
        {address && t`The station is at ${address}. `}
        {earlier && t`It is a relapse of the problem in ${earlier}.`}
      </p>
      {codes && <p className={classes.codes}>{t`Connectors concerned: ${codes}.`}</p>}
      <h3>{t`2. What is demanded`}</h3>
      {notice.demand?.split('\n').map((line, index) => (
        <p key={index}>{line}</p>
      ))}
      {due && (
        <>
          <h3>{t`3. The due date`}</h3>
          <p>
            {t`Complete the repair and reply in the operator window by ${due}. `}
            {repair?.needsStatus &&
              repair.items[0]?.connector &&
              t`The platform will check that each connector has been up for ${hours} hours and has booked an order. `}
            {t`An overdue notice is reported to the supervising authorities.`}
          </p>
        </>
      )}
      {attachments.length > 0 && (
        <div className={classes.enclosed}>
          <span>{t`Enclosed:`}</span>
          <ol>
            {attachments.map(({ id, name }) => (
              <li key={id}>{name}</li>
            ))}
          </ol>
        </div>
      )}
      <footer>
        <p>{issuer}</p>
        <p>{notice.issuedAt && longDate(notice.issuedAt)}</p>
      </footer>
      <p className={classes.receipt}>
        <span>{t`Received by:`}</span>
        <span>{t`Date of receipt:`}</span>
      </p>
    </Paper>
  );
}
