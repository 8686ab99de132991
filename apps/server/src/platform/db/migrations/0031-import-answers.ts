export const importAnswers = /* sql */ `
create table import_answers (
  id integer primary key generated always as identity,
  operator_id text not null references operators,
  kind text not null,
  about text not null,
  -- Empty for an option of the whole file.
  field text not null,
  -- The word, or the header of the column whose unit it gives. Otherwise empty.
  subject text not null,
  value text not null,
  -- Those of the file that it was given for. A word's meaning holds for any file, and has none.
  headers text[] not null,
  -- The import that gave it. Withdrawing that import forgets it.
  import_id integer references imports on delete set null,
  answered_by text not null,
  answered_at timestamptz not null
);
create index on import_answers (operator_id, kind);

-- The screen used to recall its options from the history.
insert into import_answers (operator_id, kind, about, field, subject, value, headers, import_id, answered_by, answered_at)
select operator_id, kind, about, field, case when about = 'unit' then coalesce(options -> 'map' ->> field, '') else '' end,
  value, array(select jsonb_array_elements_text(headers -> 'names')), id, sent_by, created_at
from (
  select distinct on (operator_id, kind, headers) * from imports
  where headers is not null and state in ('storing', 'done', 'stopped')
  order by operator_id, kind, headers, id desc
) latest, lateral (
  select about, given.* from unnest(array['map', 'set', 'unit']) about, jsonb_each_text(options -> about) given (field, value)
  union all
  select about, '', options ->> about from unnest(array['datum', 'dateOrder', 'decimalMark']) about
  where options ->> about is not null
) answer
order by id;

update imports set report = jsonb_build_object(
    'questions', '[]'::jsonb, 'remembered', '[]'::jsonb, 'columns', '[]'::jsonb, 'leftOutColumns', '[]'::jsonb,
    'leftOutRows', '[]'::jsonb, 'fileTotals', '[]'::jsonb, 'summary', null, 'headers', coalesce(headers -> 'names', '[]')
  ) || report
where report is not null;
alter table imports drop column headers;
`;
