import type { Report, ReportBlock } from '@evcs/contract/reports';
import { showCell } from '@evcs/domain/reports';
import { Paper, PaperTable } from '@evcs/ui/paper';
import classes from './report.module.css';

function Block(block: ReportBlock) {
  if (block.kind === 'chart') {
    return (
      <figure>
        <img alt={block.title} src={`data:image/svg+xml,${encodeURIComponent(block.svg)}`} />
        <figcaption>{block.title}</figcaption>
      </figure>
    );
  }
  if (block.kind === 'table') {
    const { title, columns, rows, shown, endsInTotal } = block;
    return (
      <figure
        aria-label={title}
        data-total={endsInTotal}
        data-long={rows.length > 15 || undefined}
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a keyboard must be able to scroll it
        tabIndex={0}
      >
        <figcaption>{title}</figcaption>
        <PaperTable
          headers={columns.map(({ header }) => header)}
          figures={columns.flatMap(({ kind }, at) => (kind === 'text' ? [] : at))}
          rows={rows
            .slice(0, shown)
            .map((row) => columns.map(({ kind }, at) => showCell(kind, row[at])))}
        />
      </figure>
    );
  }
  return block.kind === 'subheading' ? (
    <h4>{block.text}</h4>
  ) : (
    <p data-kind={block.kind}>{block.text}</p>
  );
}

/** The same sections as the Word file's, as wide on screen as on A4. */
export function ReportPaper({ report: { title, byline, sections } }: { report: Report }) {
  return (
    <Paper>
      <div className={classes.report}>
        <h2>
          {title.split(/(?=（)/).map((part) => (
            <span key={part}>{part}</span>
          ))}
        </h2>
        <p data-kind="byline">{byline}</p>
        {sections.map(({ heading, isAppendix, blocks }) => (
          <section key={heading} data-appendix={isAppendix || undefined}>
            <h3>{heading}</h3>
            {blocks.map((block, at) => (
              <Block key={at} {...block} />
            ))}
          </section>
        ))}
      </div>
    </Paper>
  );
}
