package fivefold.workbench.commands;

import fivefold.game.study.Node;
import fivefold.game.text.Ids;
import fivefold.game.text.Messages;
import fivefold.session.events.Notices;
import fivefold.session.practice.PracticeService;
import fivefold.session.records.Document;
import fivefold.session.records.Excerpts;
import fivefold.session.records.OpenRecords;
import fivefold.session.records.Tool;
import fivefold.session.solver.SolverService;
import fivefold.study.edit.Snapshot;
import fivefold.workbench.shell.RecordTabs;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import org.eclipse.e4.core.di.annotations.CanExecute;
import org.eclipse.e4.core.di.annotations.Execute;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Text;

/** Picking up the board's tools, and putting them down. */
public final class ToolCommands {
    private static final Messages TEXT = Messages.of(ToolCommands.class);

    private ToolCommands() {}

    /** Picks a tool up, or puts it down if it is in hand. The value {@code marks} stands for any marking tool. */
    public static final class Use implements Checkable {
        private static final String ANY_MARK = "marks";

        private final OpenRecords openRecords;

        @Inject
        Use(OpenRecords openRecords) {
            this.openRecords = openRecords;
        }

        @CanExecute
        boolean isEnabled(@Named(CommandParameter.ID) String tool) {
            return !openRecords.active().mode().hidesStudy()
                    && (!tool.equals(Ids.of(Tool.CHANGE))
                            || !openRecords.active().now().path().isRoot());
        }

        @Execute
        void run(@Named(CommandParameter.ID) String value, RecordTabs tabs, Notices notices) {
            Tool tool = isChecked(value)
                    ? Tool.PLAY
                    : value.equals(ANY_MARK) ? Tool.LETTER : CommandParameter.as(Tool.class, value);
            if (tool == Tool.SET_UP && !canSetUpInPlace(openRecords.active().now())) {
                openRecords.openUnsaved(
                        Excerpts.chapter(openRecords.active().now()).withRoot(Node.EMPTY_ROOT));
                notices.inform(TEXT.get("setUp.newTab"));
            }
            openRecords.active().tools().use(tool);
            tabs.focusBoard();
        }

        @Override
        public boolean isChecked(String value) {
            Tool inHand = openRecords.active().tools().inHand();
            return value.equals(ANY_MARK) ? inHand.isMarking() : value.equals(Ids.of(inHand));
        }

        /** Stones slipped under the moves of an ordinary game would spoil it, so that gets a new tab instead. */
        private static boolean canSetUpInPlace(Snapshot now) {
            return now.path().isRoot()
                    && (now.node().childCount() == 0 || now.chapter().start().stoneCount() > 0);
        }
    }

    /** Escape: leaves a text field for the board, or puts the tool down and ends a practice. */
    public static final class ReturnToBoard {
        @Execute
        void run(
                Display display,
                Document document,
                RecordTabs tabs,
                SolverService solverService,
                PracticeService practiceService) {
            Control focus = display.getFocusControl();
            if (!(focus instanceof Text || focus instanceof StyledText)) {
                document.tools().use(Tool.PLAY);
                if (practiceService.of(document) != null) {
                    practiceService.end();
                }
                solverService.dismiss();
            }
            tabs.focusBoard();
        }
    }
}
