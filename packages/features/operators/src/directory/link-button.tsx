import { Button } from '@mantine/core';

interface LinkButtonProps {
  /** From `linkTo`. Without it the account lacks that screen, and there is no button. */
  href: string | undefined;
  variant?: 'default' | 'filled';
  children: string;
}

export const LinkButton = ({ href, variant = 'default', children }: LinkButtonProps) =>
  href && (
    <Button component="a" href={href} variant={variant}>
      {children}
    </Button>
  );
