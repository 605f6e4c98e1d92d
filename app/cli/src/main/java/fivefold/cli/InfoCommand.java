package fivefold.cli;

import static fivefold.cli.TextTable.Align.LEFT;
import static java.util.Objects.requireNonNull;

import fivefold.game.Move;
import fivefold.game.notation.Notation;
import fivefold.game.study.Chapter;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import fivefold.records.RecordException;
import fivefold.records.files.Counts;
import fivefold.records.files.Loaded;
import fivefold.records.text.Encodings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** What a file holds. The counts cover all its chapters; the rest describes the first. */
@Command(name = "info", sortOptions = false)
final class InfoCommand implements CliCommand {
    private static final Messages TEXT = Messages.of(InfoCommand.class);

    private final StudyFiles studies;
    private final Console console;

    @Parameters(paramLabel = "FILE", descriptionKey = "info.file")
    private @Nullable Path file;

    @Mixin
    private final FileOptions options = new FileOptions();

    @Option(names = "--json")
    private boolean json;

    InfoCommand(StudyFiles studies, Console console) {
        this.studies = studies;
        this.console = console;
    }

    @Override
    public ExitStatus run() throws RecordException, IOException {
        Loaded loaded = studies.read(requireNonNull(file), options);
        Counts counts = Counts.of(loaded.study());
        console.print(json ? asJson(loaded, counts) : asText(loaded, counts));
        return ExitStatus.DONE;
    }

    private static String asJson(Loaded loaded, Counts counts) {
        Chapter first = loaded.study().chapter(0);
        return new JsonObject()
                .put("format", loaded.format().id())
                .put("size", first.start().size())
                .put("rule", first.start().rule())
                .put("ruleAssumed", first.ruleAssumed())
                .put("games", loaded.study().chapters().size())
                .put("nodes", counts.moves())
                .put("skipped", loaded.skipped())
                .put("comments", counts.comments())
                .put("mainLine", Notation.compact(mainLine(first)))
                .put("encoding", loaded.encoding() == null ? null : Encodings.nameOf(loaded.encoding()))
                .put("partial", loaded.isPartial())
                .put(
                        "warnings",
                        Stream.concat(loaded.damage().stream(), loaded.warnings().stream())
                                .toList())
                .toString();
    }

    private static String asText(Loaded loaded, Counts counts) {
        Chapter first = loaded.study().chapter(0);
        String board = Words.board(first.start());
        TextTable table = new TextTable(LEFT, LEFT)
                .row(TEXT.get("info.format"), loaded.format().name());
        if (loaded.isPartial()) {
            table.row(TEXT.get("info.state"), TEXT.get("info.partial"));
        }
        if (loaded.encoding() != null) {
            table.row(TEXT.get("info.encoding"), Encodings.nameOf(loaded.encoding()));
        }
        if (!first.title().isEmpty()) {
            table.row(TEXT.get("info.title"), printable(first.title()));
        }
        first.info().tags().forEach((tag, text) -> table.row(Words.of(tag), printable(text)));
        if (first.info().result() != null) {
            table.row(TEXT.get("info.result"), Words.of(first.info().result()));
        }
        return table.row(TEXT.get("info.board"), first.ruleAssumed() ? TEXT.get("info.assumed", board) : board)
                .row(
                        TEXT.get("info.games"),
                        TEXT.get("info.count", loaded.study().chapters().size()))
                .row(TEXT.get("info.moves"), TEXT.get("info.count", counts.moves()))
                .row(TEXT.get("info.skipped"), TEXT.get("info.count", loaded.skipped()))
                .row(TEXT.get("info.comments"), TEXT.get("info.count", counts.comments()))
                .row(TEXT.get("info.mainLine"), Notation.spaced(mainLine(first)))
                .toString();
    }

    private static List<Move> mainLine(Chapter chapter) {
        return chapter.mainLine();
    }

    /** Text from a file must not break the table or send the terminal commands. */
    private static String printable(String text) {
        return text.replaceAll("\\p{Cc}", " ");
    }
}
