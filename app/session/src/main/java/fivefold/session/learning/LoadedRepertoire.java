package fivefold.session.learning;

import fivefold.coach.exercises.Drill;
import fivefold.study.lessons.RepertoireSource;
import org.jspecify.annotations.Nullable;

/**
 * One of a learner's repertoires, as it stands now.
 *
 * @param drill null if its record cannot be read, and then {@code trouble} says why
 */
public record LoadedRepertoire(
        RepertoireSource repertoireSource, @Nullable Drill drill, String trouble) {}
