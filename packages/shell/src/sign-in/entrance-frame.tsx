import type { Audience } from '@evcs/domain/audiences';
import { useLanguage, useText } from '@evcs/ui/language';
import { useLingui } from '@lingui/react/macro';
import { Text, Title } from '@mantine/core';
import { useDocumentTitle } from '@mantine/hooks';
import { IconLanguage } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useConsole } from '../console-store.ts';
import { languageNames } from '../settings/language-names.ts';
import { chooseLanguage } from '../settings/settings-store.ts';
import { Brand } from '../site/brand.tsx';
import { Footer } from '../site/footer.tsx';
import { useConsoleTitle, useSite } from '../site/use-site.ts';
import { CityScene } from './artwork/city-scene.tsx';
import { HubScene } from './artwork/hub-scene.tsx';
import { LinkScene } from './artwork/link-scene.tsx';
import classes from './sign-in-page.module.css';
import { palettes } from './artwork/palettes.ts';

/** This is a plain button, because the header's language menu would add 30 kB to the sign-in page. */
function LanguageSwitch() {
  const other = useLanguage() === 'zh' ? 'en' : 'zh';
  return (
    <button
      type="button"
      lang={other}
      className={classes.language}
      onClick={() => chooseLanguage(other)}
    >
      <IconLanguage size={18} stroke={1.7} aria-hidden />
      {languageNames[other]}
    </button>
  );
}

const scenes = { operations: HubScene, government: CityScene, operator: LinkScene };

/** The artwork takes its colours from the `--art-*` variables of its container. */
function Artwork({ audience }: { audience: Audience }) {
  const Scene = scenes[audience];
  return (
    <svg viewBox="-370 -215 740 640" aria-hidden>
      <Scene />
    </svg>
  );
}

interface Props {
  title: string;
  heading: string;
  /** Widens the form to fit two columns of fields. */
  wide?: boolean;
  children: ReactNode;
}

/** The artwork, beside a form for someone who has not signed in. */
export function EntranceFrame({ title, heading, wide, children }: Props) {
  const { t } = useLingui();
  const text = useText();
  const audience = useConsole((state) => state.audience);
  const site = useSite();
  const consoleTitle = useConsoleTitle();
  useDocumentTitle(`${title} - ${consoleTitle}`);

  const [headline, summary] = {
    operations: [
      t`Every station, one network`,
      t`Admit operators, watch their feeds and settle every order to the fen.`,
    ],
    government: [
      t`The whole province at a glance`,
      t`See what is built, what works and how much it is used.`,
    ],
    operator: [
      t`Connect once, stay in step`,
      t`Your stations, your orders and your link to the platform, in one place.`,
    ],
  }[audience];

  return (
    <main className={classes.page} data-wide={wide}>
      <div className={classes.showcase} style={palettes[audience]}>
        <Brand />
        <div className={classes.artwork}>
          <Artwork audience={audience} />
        </div>
        <div className={classes.pitch}>
          <p className={classes.headline}>{headline}</p>
          <p className={classes.summary}>{summary}</p>
        </div>
      </div>
      <div className={classes.entrance}>
        <LanguageSwitch />
        <div className={classes.form}>
          <Title order={1} fz={28}>
            {heading}
          </Title>
          <Text c="dimmed" mt={6}>
            {site && `${text(site.provinceName)} · `}
            {consoleTitle}
          </Text>
          {children}
        </div>
        <Footer />
      </div>
    </main>
  );
}
