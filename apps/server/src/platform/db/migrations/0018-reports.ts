export const reports = /* sql */ `
-- Connector time at a station: in service, with a known status, and neither offline nor faulty.
create table station_availability (
  day date not null,
  station_id integer not null references stations,
  total_seconds bigint not null,
  known_seconds bigint not null,
  up_seconds bigint not null,
  primary key (day, station_id)
);

-- 'scope' is all that the report covers, which a reader's own scope must hold.
create table issued_reports (
  id integer primary key generated always as identity,
  month text not null,
  title jsonb not null,
  scope jsonb not null,
  filters jsonb not null,
  issued_at timestamptz not null,
  issued_by text not null
);

-- Its figures, kept apart so that neither a list nor the audit trail carries them.
create table issued_report_figures (
  report_id integer primary key references issued_reports,
  figures json not null
);
`;
