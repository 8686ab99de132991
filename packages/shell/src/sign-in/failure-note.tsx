import { IconAlertCircle } from '@tabler/icons-react';
import classes from './sign-in-form.module.css';

export function FailureNote({ children }: { children: string | undefined }) {
  return (
    <div className={classes.failure} role="alert">
      {children && (
        <p>
          <IconAlertCircle size={16} aria-hidden />
          {children}
        </p>
      )}
    </div>
  );
}
