package fivefold.workbench.commands;

import fivefold.session.find.RecordSearch;
import fivefold.session.records.Document;
import fivefold.session.records.Tool;
import fivefold.workbench.find.FindView;
import fivefold.workbench.layout.Layouts;
import fivefold.workbench.shell.RecordTabs;
import jakarta.inject.Named;
import org.eclipse.e4.core.di.annotations.Execute;
import org.eclipse.e4.ui.workbench.modeling.EPartService;

/** The Edit menu's searches. The one for text only shows the view. */
public final class FindCommands {
    private FindCommands() {}

    public static final class FindPosition {
        @Execute
        void run(RecordSearch recordSearch, Layouts layouts, EPartService parts, RecordTabs tabs) {
            layouts.show(FindView.ID, parts);
            recordSearch.findPosition();
            tabs.focusBoard();
        }
    }

    public static final class FindShape {
        @Execute
        void run(Document document, Layouts layouts, EPartService parts, RecordTabs tabs) {
            layouts.show(FindView.ID, parts);
            document.tools().use(Tool.SHAPE);
            tabs.focusBoard();
        }
    }

    public static final class TurnHit {
        @Execute
        void run(RecordSearch recordSearch, @Named(CommandParameter.ID) String by) {
            recordSearch.turn(Integer.parseInt(by));
        }
    }
}
