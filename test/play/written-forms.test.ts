import fc from "fast-check";
import { expect, test } from "vitest";
import { WrittenForms } from "../../src/play/written-forms.js";
import { loadList } from "../../src/words/load.js";
import { normalize } from "../../src/words/spelling.js";

const spellings = fc.record({
  locale: fc.constantFrom(undefined, "es", "sv", "vi", "tr", "el", "he", "ko"),
  foldAccents: fc.boolean(),
});
const written = fc
  .string({ unit: fc.constantFrom(..."aIİñÅếœﬁĳΣςόםמ산과ㄳकि -"), maxLength: 8 })
  .map((text) => `क${text}`);

test("the board gives away no letter, keeps every blank clear, and ends as the word is spelt", () =>
  fc.assert(
    fc.asyncProperty(written, spellings, fc.func(fc.boolean()), async (text, spelling, isFound) => {
      const list = await loadList([text], spelling);
      const [word] = list.content.words;
      const forms = new WrittenForms(list, spelling);
      const pattern = word.replace(/[\p{L}\p{M}]/gu, (letter) => (isFound(letter) ? letter : "_"));
      const board = forms.pattern(pattern, word);
      expect(normalize(board.replaceAll("◌", ""), spelling)).toBe(pattern);
      expect(board).not.toMatch(/_\p{M}/u);
      expect(forms.pattern(word, word)).toBe(forms.word(word));
    }),
  ));
