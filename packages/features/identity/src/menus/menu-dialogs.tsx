import {
  addMenuLink,
  type Menu,
  removeMenuLink,
  restoreMenus,
  updateMenu,
} from '@evcs/contract/menus';
import { type Audience, audienceProfiles } from '@evcs/domain/audiences';
import { ConfirmDialog, field, FormDialog, useText } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';

interface ConsoleDialogProps {
  audience: Audience;
  onClose: () => void;
}

type MenuDialogProps = ConsoleDialogProps & { menu: Menu };

/** What the menu screen says after every change. */
export function useSavedMessage() {
  const { t } = useLingui();
  return t`Saved. Menus change when a console is next loaded.`;
}

export function EditMenu({ audience, menu, onClose }: MenuDialogProps) {
  const { t } = useLingui();
  const { id, version, title, titleEn, hidden, disabled, type } = menu;
  const hiding = field.switch('hidden', t`Hide from the menu`, {
    description: t`Links to it still open it`,
  });
  return (
    <FormDialog
      endpoint={updateMenu}
      title={t`Edit menu entry`}
      fields={[
        field.text('title', t`Chinese name`),
        field.text('titleEn', t`English name`),
        ...(type === 'F' ? [] : [hiding]),
        field.switch('disabled', t`Disable`, {
          description:
            type === 'F'
              ? t`Nobody in this console has its permission, whatever their role`
              : t`It leaves the console, with everything under it`,
        }),
      ]}
      values={{ audience, id, version, title, titleEn, hidden, disabled }}
      success={useSavedMessage()}
      onClose={onClose}
    />
  );
}

export function AddLink({ audience, menus, onClose }: ConsoleDialogProps & { menus: Menu[] }) {
  const { t } = useLingui();
  const text = useText();
  const directories = (level: Menu[]): { value: string; label: string }[] =>
    level
      .filter(({ type, hidden }) => type === 'M' && !hidden)
      .flatMap(({ id, title, titleEn, levelHidden, children }) => [
        ...(levelHidden ? [] : [{ value: id, label: text({ zh: title, en: titleEn }) }]),
        ...directories(children),
      ]);
  return (
    <FormDialog
      endpoint={addMenuLink}
      title={t`Add link`}
      fields={[
        field.text('title', t`Chinese name`),
        field.text('titleEn', t`English name`),
        field.text('url', t`Web address`, {
          placeholder: 'https://',
          description: t`It opens in a new window`,
        }),
        field.select('parentId', t`Directory`, directories(menus), { placeholder: t`Top level` }),
      ]}
      values={{ audience }}
      success={useSavedMessage()}
      onClose={onClose}
    />
  );
}

export function RemoveLink({ audience, menu, onClose }: MenuDialogProps) {
  const { t } = useLingui();
  const text = useText();
  return (
    <ConfirmDialog
      endpoint={removeMenuLink}
      values={{ audience, id: menu.id }}
      title={t`Delete link`}
      subject={text({ zh: menu.title, en: menu.titleEn })}
      consequence={t`The link leaves everyone's menu.`}
      submitLabel={t`Delete`}
      success={useSavedMessage()}
      onClose={onClose}
    />
  );
}

export function RestoreAll({ audience, onClose }: ConsoleDialogProps) {
  const { t } = useLingui();
  const text = useText();
  return (
    <ConfirmDialog
      endpoint={restoreMenus}
      values={{ audience }}
      title={t`Restore the default menu`}
      subject={text(audienceProfiles[audience].title)}
      consequence={t`All renaming, reordering, hiding and disabling is undone, and added links are deleted.`}
      submitLabel={t`Restore the default`}
      success={useSavedMessage()}
      onClose={onClose}
    />
  );
}
