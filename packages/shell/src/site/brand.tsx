import { useConsole } from '../console-store.ts';
import { paths } from '../constants.ts';
import classes from './brand.module.css';
import { useConsoleTitle } from './use-site.ts';

function Logo() {
  const logo = useConsole(({ config }) => config.logo);
  if (logo) return <img src={logo} alt="" className={classes.logo} />;
  return (
    <svg viewBox="0 0 32 32" className={classes.logo} aria-hidden>
      <rect width={32} height={32} rx={8} fill="var(--mantine-color-accent-6)" />
      <path d="M18 6 9 18h6l-1 8 9-12h-6z" fill="#fff" stroke="#fff" strokeLinejoin="round" />
    </svg>
  );
}

export function Brand({ logoOnly = false }: { logoOnly?: boolean }) {
  const title = useConsoleTitle();
  return (
    <a href={`#${paths.root}`} className={classes.brand} aria-label={title}>
      <Logo />
      {!logoOnly && <span className={classes.title}>{title}</span>}
    </a>
  );
}
