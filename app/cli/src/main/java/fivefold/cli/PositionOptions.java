package fivefold.cli;

import static java.util.Objects.requireNonNullElse;

import fivefold.game.GameException;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.study.Chapter;
import fivefold.game.study.NodePath;
import fivefold.game.study.Study;
import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import fivefold.records.files.Loaded;
import fivefold.study.edit.Cursor;
import fivefold.study.text.PositionText;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** POS: a place in a file, a position as text, or a position on each line of standard input. */
final class PositionOptions {
    private static final Messages TEXT = Messages.of(PositionOptions.class);

    @Parameters(arity = "0..1", paramLabel = "FILE", descriptionKey = "position.file")
    private @Nullable Path file;

    @Option(names = "--moves", paramLabel = "TEXT")
    private @Nullable String text;

    @Option(names = "--at", paramLabel = "PLY", converter = OptionValues.Ply.class)
    private @Nullable Integer ply;

    @Option(names = "--chapter", paramLabel = "N", converter = OptionValues.Positive.class)
    private @Nullable Integer chapter;

    @Mixin
    private final FileOptions options = new FileOptions();

    @Option(names = "--size", paramLabel = "N", converter = OptionValues.Size.class)
    private @Nullable Integer size;

    private final Supplier<Rule> usualRule;

    PositionOptions() {
        this(() -> StudyFiles.PREFERRED_RULE);
    }

    /** With the rule of a position as text for which none is given. */
    PositionOptions(Supplier<Rule> usualRule) {
        this.usualRule = usualRule;
    }

    /** Refuses options that do not go together. */
    void check() {
        if ((file == null) == (text == null)) {
            throw new UsageException(TEXT.get(file == null ? "usage.noPosition" : "usage.twoPositions"));
        }
        if (file != null && size != null) {
            throw new UsageException(TEXT.get("usage.sizeOfFile"));
        }
        if (file == null && chapter != null) {
            throw new UsageException(TEXT.get("usage.needsFile", "--chapter"));
        }
        if (file == null && (options.salvage() || options.encoding() != null)) {
            throw new UsageException(TEXT.get("usage.needsFile", options.salvage() ? "--salvage" : "--encoding"));
        }
    }

    /** Whether the position is text for which no rule was given. */
    boolean leavesRuleOpen() {
        return file == null && options.rule() == null;
    }

    boolean isGiven() {
        return file != null || text != null;
    }

    boolean readsLines() {
        return "-".equals(text);
    }

    /** The one position that the options give. */
    ChosenPosition read(StudyFiles studies) throws RecordException {
        return placeIn(load(studies));
    }

    /** The whole of the file; null for a position as text. */
    @Nullable
    Loaded load(StudyFiles studies) throws RecordException {
        return file == null ? null : studies.read(file, options);
    }

    boolean isFrom(Path other) {
        return file != null && StudyFiles.isSameFile(file, other);
    }

    /** Where a place that these options gave is in its file. */
    Cursor cursorOf(ChosenPosition place) {
        return new Cursor(
                requireNonNullElse(chapter, 1) - 1,
                NodePath.of(new int[place.moves().size()]));
    }

    /** The position in what {@link #load} gave. */
    ChosenPosition placeIn(@Nullable Loaded input) {
        Study study = input == null ? null : input.study();
        try {
            return study == null
                    ? parse(requireNonNullElse(text, ""))
                    : placeIn(StudyFiles.chapter(study, requireNonNullElse(chapter, 1)));
        } catch (GameException fault) {
            throw new GameException(TEXT.get("fault.in", requireNonNullElse(file, "--moves"), fault.getMessage()));
        }
    }

    ChosenPosition parse(String position) {
        return placeIn(PositionText.parse(
                position,
                requireNonNullElse(options.rule(), usualRule.get()),
                requireNonNullElse(size, Position.DEFAULT_SIZE)));
    }

    private ChosenPosition placeIn(Chapter chosen) {
        return ChosenPosition.in(chosen, ply == null ? chosen.mainLineEnd() : StudyFiles.pathTo(chosen, ply));
    }
}
