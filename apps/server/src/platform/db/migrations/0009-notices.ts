export const notices = /* sql */ `
create table announcements (
  id integer primary key generated always as identity,
  version integer not null default 1,
  status text not null default 'draft' check (status in ('draft', 'published', 'withdrawn')),
  title text not null,
  body text not null,
  title_en text,
  body_en text,
  audiences text[] not null default '{}',
  published_at timestamptz,
  updated_at timestamptz not null,
  updated_by text
);

-- Each column from 'permission' to 'county_code' that is set narrows the audience.
create table notices (
  id bigint primary key generated always as identity,
  audience text not null,
  permission text,
  account_id integer references accounts on delete cascade,
  operator_id text references operators on delete cascade,
  city_code text,
  county_code text,
  kind text not null,
  title jsonb not null,
  body jsonb not null,
  link jsonb,
  announcement_id integer references announcements,
  posted_at timestamptz not null
);
create index on notices (audience, posted_at);
create index on notices (announcement_id) where announcement_id is not null;

create table cleared_notices (
  notice_id bigint references notices on delete cascade,
  account_id integer references accounts on delete cascade,
  primary key (notice_id, account_id)
);
`;
