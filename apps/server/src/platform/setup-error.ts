/** Something about the machine or the settings that whoever runs `evcs` must mend. It prints as one line. */
export class SetupError extends Error {}
