import fc from "fast-check";
import { expect, test } from "vitest";
import { displayOf, WrittenForms } from "../../src/embed/written-forms.js";
import { loadList } from "../../src/words/load.js";
import { normalize } from "../../src/words/spelling.js";

const spellings = fc.record({
  locale: fc.constantFrom(undefined, "es", "sv", "vi", "tr", "el", "he", "ko", "ja", "de"),
  foldAccents: fc.boolean(),
});
const written = fc
  .string({ unit: fc.constantFrom(..."aIİñÅếœﬁĳΣςόםמ산과ㄳकिßコがｶﾞｰ -"), maxLength: 8 })
  .map((text) => `क${text}`);

test("the board gives away no letter, keeps every blank clear, and ends as the word is spelt", () =>
  fc.assert(
    fc.asyncProperty(written, spellings, fc.func(fc.boolean()), async (text, spelling, isFound) => {
      const list = await loadList([text], spelling);
      const [word] = list.content.words;
      const forms = new WrittenForms(spelling, list);
      const pattern = word.replace(/[\p{L}\p{M}]/gu, (letter) => (isFound(letter) ? letter : "_"));
      const board = forms.show(pattern, word);
      // In lower case, a Σ before a blank looks like the end of a word.
      const asPlayed = (shown) =>
        normalize(shown.replaceAll("◌", ""), spelling).replaceAll("ς", "σ");
      expect(asPlayed(board)).toBe(pattern.replaceAll("ς", "σ"));
      expect(board).not.toMatch(/_\p{M}/u);
      expect(displayOf(word, text, spelling)).toBe(forms.show(word, word));
    }),
  ));
