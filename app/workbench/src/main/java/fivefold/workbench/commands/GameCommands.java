package fivefold.workbench.commands;

import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.study.Chapter;
import fivefold.session.records.Excerpts;
import fivefold.session.records.OpenRecords;
import fivefold.study.edit.ChapterEdit;
import fivefold.study.edit.Edit;
import fivefold.study.edit.Snapshot;
import jakarta.inject.Inject;
import org.jspecify.annotations.Nullable;

/** The commands for a record's rule and chapters. */
public final class GameCommands {
    private GameCommands() {}

    public static final class SetRule extends EditCommand implements Checkable {
        private final OpenRecords openRecords;

        @Inject
        SetRule(OpenRecords openRecords) {
            this.openRecords = openRecords;
        }

        @Override
        Edit edit(Snapshot now, String rule) {
            return new ChapterEdit.SetRule(now.cursor(), CommandParameter.as(Rule.class, rule));
        }

        @Override
        public boolean isChecked(String rule) {
            return openRecords.active().position().rule() == CommandParameter.as(Rule.class, rule);
        }
    }

    /** Adds a chapter that starts from an empty board, or from the position at the cursor. */
    public static final class AddChapter extends EditCommand {
        @Override
        Edit edit(Snapshot now, String from) {
            Position start = now.chapter().start();
            Chapter chapter = from.equals("position")
                    ? Excerpts.chapter(now)
                    : Chapter.of(Position.empty(start.rule(), start.size()));
            return new ChapterEdit.AddChapter(now.cursor(), chapter);
        }
    }

    public static final class RemoveChapter extends EditCommand {
        @Override
        @Nullable
        Edit edit(Snapshot now, String value) {
            return now.study().chapters().size() == 1 ? null : new ChapterEdit.RemoveChapter(now.cursor());
        }
    }
}
