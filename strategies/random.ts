import { defineStrategy } from "hangman-arena/game";

export default defineStrategy({
  name: "random",
  description: "Any unguessed letter, all equally likely.",
  quick: true,
  create: ({ alphabet }) => ({
    newGame({ random }) {
      const unguessed = [...alphabet];
      return {
        guess() {
          const drawn = Math.floor(random() * unguessed.length);
          const letter = unguessed[drawn];
          unguessed[drawn] = unguessed[unguessed.length - 1];
          unguessed.pop();
          return letter;
        },
      };
    },
  }),
});
