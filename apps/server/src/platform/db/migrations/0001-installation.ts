export const installation = /* sql */ `
create extension if not exists pg_trgm;

create table installation (
  only_row boolean primary key default true check (only_row),
  province_code text not null,
  demo boolean not null,
  demo_progress float8 not null default 0,
  data_key text not null,
  data_key_sealed boolean not null default false,
  sign_in_key text,
  created_at timestamptz not null default now()
);
`;
