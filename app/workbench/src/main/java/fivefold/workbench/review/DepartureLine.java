package fivefold.workbench.review;

import fivefold.game.PositionKey;
import fivefold.game.study.Chapter;
import fivefold.game.text.Messages;
import fivefold.session.games.GameCollection;
import fivefold.session.learning.RepertoireLoader;
import fivefold.session.tasks.LatestQuery;
import fivefold.session.tasks.PartialWork;
import fivefold.session.tasks.Work;
import fivefold.study.atlas.AtlasDeparture;
import fivefold.study.atlas.AtlasSource;
import fivefold.study.lessons.Departure;
import fivefold.study.lessons.Repertoire;
import fivefold.workbench.ui.Forms;
import fivefold.workbench.ui.TaskDialogs;
import fivefold.workbench.ui.Widgets;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Link;
import org.jspecify.annotations.Nullable;

/** Says with which move a reviewed game left the atlas's playable lines, the learner's repertoires and the game collection. */
final class DepartureLine {
    private final Link line;
    private final GameCollection gameCollection;
    private final RepertoireLoader repertoireLoader;
    private final AtlasSource atlas;
    private final LatestQuery lookUps;
    private @Nullable Chapter game;
    private List<PositionKey> asked = List.of();

    DepartureLine(
            Composite form,
            GameCollection gameCollection,
            RepertoireLoader repertoireLoader,
            AtlasSource atlas,
            IntConsumer goTo) {
        this.atlas = atlas;
        this.gameCollection = gameCollection;
        this.repertoireLoader = repertoireLoader;
        line = Widgets.name(
                Widgets.link(form, SWT.WRAP),
                "review-departures",
                Messages.of(DepartureLine.class).get("departures"));
        GridDataFactory.fillDefaults()
                .span(3, 1)
                .grab(true, false)
                .hint(100, SWT.DEFAULT)
                .applyTo(line);
        line.addListener(SWT.Selection, event -> goTo.accept(Integer.parseInt(event.text)));
        lookUps = TaskDialogs.queriesOf(line);
        Widgets.listen(line, gameCollection.changed(), this::lookUp);
        Widgets.listen(line, repertoireLoader.changed(), this::lookUp);
    }

    /** With null, nothing is said. */
    void follow(@Nullable Chapter reviewed) {
        List<PositionKey> keys = reviewed == null ? List.of() : Departure.keysOf(reviewed);
        game = reviewed;
        if (!keys.equals(asked)) {
            asked = keys;
            show("");
            lookUp();
        }
    }

    private void lookUp() {
        Chapter chapter = game;
        if (chapter == null) {
            lookUps.cancel();
            return;
        }
        Work<List<Repertoire>> repertoires = repertoireLoader.repertoires();
        Work<Optional<Departure>> fromGames =
                gameCollection.work((games, progress) -> Optional.ofNullable(games.departureOf(chapter)));
        lookUps.ask(
                progress -> {
                    PartialWork parts = new PartialWork(progress);
                    Stream<String> fromAtlas = parts
                            .orElse(
                                    any -> Optional.ofNullable(AtlasDeparture.of(atlas, chapter)),
                                    Optional.<AtlasDeparture>empty())
                            .map(departure -> link(departure.ply(), departure.sentence()))
                            .stream();
                    Stream<String> others = Stream.concat(
                                    Stream.ofNullable(Departure.from(parts.orElse(repertoires, List.of()), chapter)),
                                    parts.orElse(fromGames, Optional.empty()).stream())
                            .map(departure -> link(departure.ply(), departure.sentence()));
                    return Stream.concat(
                                    Stream.concat(fromAtlas, others),
                                    parts.faults().stream().map(DepartureLine::plain))
                            .collect(Collectors.joining("\n"));
                },
                this::show,
                fault -> show(plain(fault)));
    }

    private static String link(int ply, String sentence) {
        return "<a href=\"" + ply + "\">" + sentence + "</a>";
    }

    private static String plain(String text) {
        return Widgets.literal(text.replace('<', '‹'));
    }

    private void show(String text) {
        line.setText(text);
        Forms.refit(line.getParent());
    }
}
