package fivefold.workbench.commands;

import fivefold.game.edit.Cursor;
import fivefold.game.study.NodePath;
import fivefold.workbench.desk.Desk;
import fivefold.workbench.desk.Document;
import fivefold.workbench.desk.Step;
import fivefold.workbench.practice.Practising;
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
        void run(Document document, Practising practising, @Named(Value.ID) String value) {
            Step step = Value.as(Step.class, value);
            if (!practising.turnsPage(document, step)) {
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
        void run(Document document, @Named(Value.ID) String by) {
            int chapters = document.now().study().chapters().size();
            int chapter = Math.floorMod(document.cursor().chapter() + Integer.parseInt(by), chapters);
            document.moveTo(new Cursor(chapter, NodePath.ROOT));
        }
    }

    public static final class TurnRecord {
        @Execute
        void run(Desk desk, @Named(Value.ID) String by) {
            List<Document> open = desk.documents();
            desk.activate(open.get(Math.floorMod(open.indexOf(desk.active()) + Integer.parseInt(by), open.size())));
        }
    }
}
