// Talking to the runner of GitHub Actions.

import { appendFileSync } from "node:fs";

export function input(name) {
  return (process.env[`INPUT_${name.toUpperCase()}`] ?? "").trim();
}

/** An input that lists one value a line. */
export function inputLines(name) {
  return input(name)
    .split(/\s*\n\s*/)
    .filter(Boolean);
}

export function setOutput(name, value) {
  if (process.env.GITHUB_OUTPUT) appendFileSync(process.env.GITHUB_OUTPUT, `${name}=${value}\n`);
}

export function addToSummary(markdown) {
  if (process.env.GITHUB_STEP_SUMMARY) appendFileSync(process.env.GITHUB_STEP_SUMMARY, markdown);
}

/** Shows a `notice`, `warning` or `error` on the run's page. */
export function annotate(level, message) {
  console.log(`::${level}::${message.replace(/[%\r\n]/g, encodeURIComponent)}`);
}
