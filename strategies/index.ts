// The public API for the built-in strategies: hangman-arena/strategies. It needs nothing from Node.
export { eagerBlend as blend } from "./blend/index.js";
export { default as entropy } from "./entropy.js";
export { default as frequency } from "./frequency.js";
export { default as likely } from "./likely.js";
export { default as lookahead } from "./lookahead.js";
export { default as ngram } from "./ngram/index.js";
export { default as optimal } from "./optimal.js";
export { default as pattern } from "./pattern.js";
export { default as random } from "./random.js";
