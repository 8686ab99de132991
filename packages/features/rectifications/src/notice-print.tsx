import { getRectification, type RectificationDetail } from '@evcs/contract/rectifications';
import { describeEvidence, noticeCauseLabels } from '@evcs/domain/rectifications';
import { DetailPage, RecordLink, useText } from '@evcs/ui';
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
      {(notice) => <Paper notice={notice} />}
    </DetailPage>
  );
}

/** A hidden tab's refs are detached, so only the paper on screen takes over the printer. */
function markShown(paper: HTMLElement) {
  paper.toggleAttribute('data-printed', true);
  return () => paper.removeAttribute('data-printed');
}

/** It follows the habits of a Chinese official paper: a red heading and rule, 仿宋 text, and the issuer and date at the right. */
function Paper({ notice }: { notice: RectificationDetail }) {
  const { t, i18n } = useLingui();
  const text = useText();
  const dates = new Intl.DateTimeFormat(i18n.locale, {
    dateStyle: 'long',
    timeZone: 'Asia/Shanghai',
  });
  const { operatorName, connectors, attachments, relapseOf, repair } = notice;
  const subject = notice.station?.name ?? operatorName;
  const cause = text(noticeCauseLabels[notice.cause]);
  const words = describeEvidence(notice);
  const evidence = words && text(words);
  const address = notice.address;
  const earlier = relapseOf?.name;
  const due = notice.dueOn && dates.format(new Date(notice.dueOn));
  const hours = notice.rules.repairHours;
  const issuer = notice.issuer ?? t`Charging supervision authority`;
  const codes = connectors.map(({ code }) => code).join(text({ zh: '、', en: ', ' }));
  return (
    <article ref={markShown} className={classes.paper}>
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
        <p>{notice.issuedAt && dates.format(new Date(notice.issuedAt))}</p>
      </footer>
      <p className={classes.receipt}>
        <span>{t`Received by:`}</span>
        <span>{t`Date of receipt:`}</span>
      </p>
    </article>
  );
}
