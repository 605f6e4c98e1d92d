package fivefold.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A plug-in compiles against the API's jar and the JDK, so no signature may need anything else. */
class LeakTest {
    private static final Pattern QUALIFIED_NAME = Pattern.compile("[\\w$]+(\\.[\\w$]+)+");

    @Test
    void signaturesNameOnlyPublicTypesOfTheApiAndTheJdk() throws Exception {
        assertThat(leaks(Api.lines())).isEmpty();
    }

    @Test
    void aLeakIsFoundWhereverItStands(@TempDir Path scratch) throws Exception {
        List<String> lines = Fixture.lines(scratch, """
                public interface A extends Comparable<B> {
                    B FIELD = null;
                    double SOUND = 0.5;
                    List<? extends B[]> result();
                    void parameter(B... all);
                    <T extends B> void bound();
                    void thrown() throws B;
                    A sound(String text);
                }
                class B extends Exception {}
                """);

        assertThat(leaks(lines)).hasSize(6).allMatch(line -> line.contains("fivefold.sample.B"));
    }

    private static List<String> leaks(List<String> lines) {
        Set<String> types = lines.stream().map(Signatures::typeOf).collect(Collectors.toSet());
        return lines.stream()
                .filter(line -> QUALIFIED_NAME
                        .matcher(line.replaceFirst(" = .*", ""))
                        .results()
                        .map(MatchResult::group)
                        .anyMatch(name -> !name.startsWith("java.") && !types.contains(name)))
                .toList();
    }
}
