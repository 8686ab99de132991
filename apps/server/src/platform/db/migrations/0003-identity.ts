export const identity = /* sql */ `
create table departments (
  id integer primary key generated always as identity,
  parent_id integer references departments,
  name text not null,
  scope jsonb,
  unique nulls not distinct (parent_id, name)
);

-- A built-in role's name and permissions come with the program, and are null here.
create table roles (
  code text primary key,
  audience text not null,
  name text unique,
  permissions text[]
);
insert into roles (code, audience) values
  ('admin', 'operations'), ('operations', 'operations'), ('finance', 'operations'),
  ('government', 'government'), ('operator', 'operator');

create table accounts (
  id integer primary key generated always as identity,
  audience text not null,
  username text not null,
  display_name text not null,
  password_hash text not null,
  status text not null default 'active' check (status in ('requested', 'active', 'disabled')),
  phone text,
  email text,
  id_number text,
  avatar_id text,
  request_note text,
  oidc_subject text unique,
  version integer not null default 1,
  department_id integer references departments,
  scope jsonb,
  created_at timestamptz not null
);
create unique index accounts_username_key on accounts (lower(username));

create table account_roles (
  account_id integer references accounts on delete cascade,
  role_code text references roles,
  primary key (account_id, role_code)
);
`;
