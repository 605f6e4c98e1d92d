package fivefold.workbench.commands;

import fivefold.game.study.NodePath;
import fivefold.session.practice.PracticeService;
import fivefold.session.records.Document;
import fivefold.session.records.OpenRecords;
import fivefold.session.records.Step;
import fivefold.study.edit.Cursor;
import jakarta.inject.Named;
import java.util.List;
import org.eclipse.e4.core.di.annotations.CanExecute;
import org.eclipse.e4.core.di.annotations.Execute;

/** The Go menu. */
public final class GoCommands {
    private GoCommands() {}

    /** Always enabled: a key that Eclipse finds disabled goes on to the focused list, and would move its selection. */
    public static final class Go {
        @Execute
        void run(Document document, PracticeService practiceService, @Named(CommandParameter.ID) String value) {
            Step step = CommandParameter.as(Step.class, value);
            if (!practiceService.turnsPage(document, step)) {
                document.go(step);
            }
        }
    }

    public static final class TurnChapter {
        @CanExecute
        boolean isEnabled(Document document) {
            return document.now().study().chapters().size() > 1;
        }

        @Execute
        void run(Document document, @Named(CommandParameter.ID) String by) {
            int chapters = document.now().study().chapters().size();
            int chapter = Math.floorMod(document.cursor().chapter() + Integer.parseInt(by), chapters);
            document.moveTo(new Cursor(chapter, NodePath.ROOT));
        }
    }

    public static final class TurnRecord {
        @Execute
        void run(OpenRecords openRecords, @Named(CommandParameter.ID) String by) {
            List<Document> open = openRecords.documents();
            openRecords.activate(
                    open.get(Math.floorMod(open.indexOf(openRecords.active()) + Integer.parseInt(by), open.size())));
        }
    }
}
