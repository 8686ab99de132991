import '@mantine/core/styles/PillsInput.css';
import '@mantine/core/styles/Switch.css';
import { MultiSelect, NumberInput, PasswordInput, Switch, Textarea } from '@mantine/core';

/** The controls that only forms use. The form hands them to its fields, so that they load with it. */
export const controls = { MultiSelect, NumberInput, PasswordInput, Switch, Textarea };
