package fivefold.workbench.training;

import fivefold.coach.exercises.Drill;
import fivefold.game.training.Bookplate;
import org.jspecify.annotations.Nullable;

/**
 * One of a learner's repertoires, as it stands now.
 *
 * @param drill null if its record cannot be read, and then {@code trouble} says why
 */
public record Shelved(Bookplate plate, @Nullable Drill drill, String trouble) {}
