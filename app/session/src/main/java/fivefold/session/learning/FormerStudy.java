package fivefold.session.learning;

import fivefold.game.Position;
import fivefold.game.opening.Opening;
import fivefold.game.study.Study;
import fivefold.study.atlas.Atlas;
import fivefold.study.atlas.AtlasSource;
import fivefold.study.atlas.AtlasStudy;
import fivefold.study.atlas.OpeningTerms;
import fivefold.study.lessons.RepertoireSource;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Release 0.1.0 shipped a study of each opening. A stored repertoire that names one of them goes on with the atlas's. */
final class FormerStudy {
    private FormerStudy() {}

    /** Null for any other repertoire, and while its file is there. */
    static @Nullable Opening namedBy(RepertoireSource repertoire) {
        return Stream.of(Opening.values())
                .filter(opening -> repertoire.file().endsWith(Path.of("samples", "openings", opening.fileName())))
                .filter(opening -> !Files.exists(repertoire.file()))
                .findFirst()
                .orElse(null);
    }

    /** The study of the repertoire's branch if the atlas has that, and otherwise of the whole opening. */
    static @Nullable Study from(AtlasSource source, Opening opening, @Nullable Position branch) {
        return source.<Study>ask(atlas -> {
            Study part = branch == null || !Atlas.mayHold(branch)
                    ? null
                    : AtlasStudy.of(atlas, branch, List.of(), OpeningTerms.RIF);
            return part != null ? part : AtlasStudy.of(atlas, Opening.board(), opening.moves(), OpeningTerms.RIF);
        });
    }
}
