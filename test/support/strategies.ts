const fail = (message) => () => {
  throw new Error(message);
};

export const throwsOnGuess = (name) => ({
  name,
  create: () => ({ guess: fail(`${name} has a bug`) }),
});
export const failsToStart = (name) => ({ name, create: fail(`${name} has no model`) });
