package fivefold.engine.match;

import java.util.List;

/** The two games from one opening, named by the colour of the first contestant. */
public record Pair(MatchGame asBlack, MatchGame asWhite) {
    public List<MatchGame> games() {
        return List.of(asBlack, asWhite);
    }
}
