import { Button } from '@mantine/core';

interface LinkButtonProps {
  /**
   * The address from `linkTo`. It is undefined when the account lacks that screen, and then no
   * button is shown.
   */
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
