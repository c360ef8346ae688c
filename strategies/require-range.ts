import { HangmanError } from "hangman-arena";

export function requireRange(option: string, value: number, least: number, most: number): void {
  if (Number.isInteger(value) && value >= least && value <= most) return;
  throw new HangmanError(
    "BAD_OPTION",
    `The option ${option} takes a whole number from ${least} to ${most}, not ${value}.`,
  );
}
