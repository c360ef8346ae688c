// A bot that names words, as solvers for Factual's challenge do. Put yours in nextGuess.
// Run: hangman bench ./Namer.java --word-guesses --games 1000
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Scanner;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

public class Namer {
    public static void main(String[] args) throws IOException {
        Scanner in = new Scanner(System.in, StandardCharsets.UTF_8);
        PrintStream out = new PrintStream(System.out, true, StandardCharsets.UTF_8);

        List<String> greeting = List.of(in.nextLine().split("\t"));
        Map<Integer, List<String>> wordsByLength =
                Files.readAllLines(Path.of(greeting.get(3))).stream().collect(Collectors.groupingBy(Namer::length));
        boolean mayName = greeting.lastIndexOf("words") > 4;
        out.println("ready deterministic");

        while (in.hasNextLine()) {
            List<String> turn = List.of(in.nextLine().split("\t"));
            String pattern = turn.get(1);
            List<String> wrongWords = mayName ? turn.subList(6, 6 + Integer.parseInt(turn.get(5))) : List.of();
            List<String> unguessed = greeting.get(4).codePoints().mapToObj(Character::toString)
                    .filter(letter -> !turn.get(2).contains(letter)).collect(Collectors.toList());
            String blank = "\\E[" + String.join("", unguessed) + "]\\Q";
            List<String> candidates = wordsByLength.getOrDefault(length(pattern), List.of()).stream()
                    .filter(Pattern.compile("\\Q" + pattern.replace("_", blank) + "\\E").asMatchPredicate())
                    .filter(word -> !wrongWords.contains(word)).collect(Collectors.toList());
            out.println("guess " + nextGuess(candidates, unguessed, mayName));
        }
    }

    /** The word, if only one is left. Otherwise the letter that the most candidates hold. */
    static String nextGuess(List<String> candidates, List<String> unguessed, boolean mayName) {
        if (mayName && candidates.size() == 1) return candidates.get(0);
        return unguessed.stream()
                .max(Comparator.comparing(letter -> candidates.stream().filter(word -> word.contains(letter)).count()))
                .get();
    }

    static int length(String text) {
        return text.codePointCount(0, text.length());
    }
}
