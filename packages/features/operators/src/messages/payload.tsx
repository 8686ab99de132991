import { indentJson } from './indent-json.ts';
import classes from './messages.module.css';

export const Payload = ({ title, text }: { title: string; text: string }) => (
  <section>
    <h3 className={classes.heading}>{title}</h3>
    {/* It takes the focus, so that the keyboard can scroll it. */}
    <pre className={classes.payload} tabIndex={0}>
      {indentJson(text)}
    </pre>
  </section>
);
