import { HangmanError } from "hangman-arena/game";

export const badOption = (message: string): HangmanError => new HangmanError("BAD_OPTION", message);

export function requireRange(option: string, value: number, least: number, most: number): void {
  if (Number.isInteger(value) && value >= least && value <= most) return;
  throw badOption(
    `The option ${option} takes a whole number from ${least} to ${most}, not ${value}.`,
  );
}
