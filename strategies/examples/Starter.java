// A bot to start from. To play it, give this file's path to: hangman bench
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Scanner;
import java.util.stream.Collectors;

class Starter {
    public static void main(String[] args) throws IOException {
        Scanner in = new Scanner(System.in, StandardCharsets.UTF_8);
        PrintStream out = new PrintStream(System.out, true, StandardCharsets.UTF_8);

        String[] greeting = in.nextLine().split("\t");
        Map<Integer, List<int[]>> wordsByLength = Files.readAllLines(Path.of(greeting[3])).stream()
                .map(word -> word.codePoints().toArray())
                .collect(Collectors.groupingBy(word -> word.length));
        String alphabet = greeting[4];
        out.println("ready deterministic");

        while (in.hasNextLine()) {
            String[] turn = in.nextLine().split("\t");
            int[] pattern = turn[1].codePoints().toArray();
            int[] unguessed = alphabet.codePoints().filter(letter -> turn[2].indexOf(letter) < 0).toArray();
            List<int[]> words = wordsByLength.getOrDefault(pattern.length, List.of());
            out.println("guess " + Character.toString(choose(words, pattern, unguessed)));
        }
    }

    /** The unguessed letter that the most of the fitting words hold. */
    static int choose(List<int[]> words, int[] pattern, int[] unguessed) {
        Map<Integer, Integer> holders = new HashMap<>();
        for (int[] word : words) {
            if (fits(word, pattern, unguessed)) {
                Arrays.stream(word).distinct().forEach(letter -> holders.merge(letter, 1, Integer::sum));
            }
        }
        int best = unguessed[0];
        for (int letter : unguessed) {
            if (holders.getOrDefault(letter, 0) > holders.getOrDefault(best, 0)) best = letter;
        }
        return best;
    }

    static boolean fits(int[] word, int[] pattern, int[] unguessed) {
        for (int at = 0; at < word.length; at++) {
            boolean isBlank = pattern[at] == '_';
            if (isBlank ? Arrays.binarySearch(unguessed, word[at]) < 0 : word[at] != pattern[at]) return false;
        }
        return true;
    }
}
