// Advice that came up while the input was read. It is said once, after the report, and not at all if the command fails.

export const hints = new Set<string>();
