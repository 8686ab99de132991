import { indentJson } from './indent-json.ts';
import classes from './messages.module.css';

export const Payload = ({ title, text }: { title: string; text: string }) => (
  <section>
    <h3 className={classes.heading}>{title}</h3>
    <pre className={classes.payload}>{indentJson(text)}</pre>
  </section>
);
