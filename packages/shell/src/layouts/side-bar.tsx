import type { ComponentProps } from 'react';
import { SideMenu } from '../menus/side-menu.tsx';
import { Brand } from '../site/brand.tsx';
import classes from './layout.module.css';

export function SideBar(menu: ComponentProps<typeof SideMenu>) {
  return (
    <div className={classes.side} data-side data-folded={menu.folded || undefined}>
      <div className={classes.brand}>
        <Brand logoOnly={menu.folded} />
      </div>
      <SideMenu {...menu} />
    </div>
  );
}
