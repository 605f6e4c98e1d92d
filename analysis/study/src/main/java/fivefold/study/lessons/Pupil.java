package fivefold.study.lessons;

import java.text.Normalizer;
import java.util.HashSet;
import java.util.List;

/**
 * One learner's results, as they are handed to a coach.
 *
 * @param home a random word for the home folder that they come from; may be empty
 * @param file names the file that they were read from; may be empty
 */
public record Pupil(String name, List<Answered> results, String home, String file) {
    public Pupil {
        name = Normalizer.normalize(name.strip(), Normalizer.Form.NFC);
        results = List.copyOf(results);
    }

    /** A name alone does not tell, since a whole class may export under one login, and two children may be namesakes. */
    boolean isSameChildAs(Pupil other) {
        if (!name.equals(other.name)) {
            return false;
        }
        if (home.isEmpty() || other.home.isEmpty()) {
            return repeats(other) || other.repeats(this);
        }
        return home.equals(other.home);
    }

    /** Whether these results hold the other's, to the second, as a copy or a later export does. */
    private boolean repeats(Pupil other) {
        return !other.results.isEmpty() && new HashSet<>(results).containsAll(other.results);
    }
}
