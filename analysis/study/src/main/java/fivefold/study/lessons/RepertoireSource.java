package fivefold.study.lessons;

import fivefold.game.Position;
import fivefold.game.Side;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Says that a record, or a branch of it, is a learner's repertoire for one colour.
 *
 * @param branch the position at which it begins, or null for the whole record
 */
public record RepertoireSource(
        Path file, Side side, @Nullable Position branch, String name) {}
