package fivefold.workbench.commands;

import fivefold.game.edit.Snapshot;
import fivefold.game.study.Node;
import fivefold.game.text.Ids;
import fivefold.game.text.Messages;
import fivefold.workbench.desk.Desk;
import fivefold.workbench.desk.Document;
import fivefold.workbench.desk.Excerpts;
import fivefold.workbench.desk.Notices;
import fivefold.workbench.desk.TemporaryMode;
import fivefold.workbench.desk.Tool;
import fivefold.workbench.shell.RecordTabs;
import fivefold.workbench.solve.Solving;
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

        private final Desk desk;

        @Inject
        Use(Desk desk) {
            this.desk = desk;
        }

        @CanExecute
        boolean isEnabled(@Named(Value.ID) String tool) {
            return !desk.active().mode().hidesStudy()
                    && (!tool.equals(Ids.of(Tool.CHANGE))
                            || !desk.active().now().path().isRoot());
        }

        @Execute
        void run(@Named(Value.ID) String value, RecordTabs tabs, Notices notices) {
            Tool tool =
                    isChecked(value) ? Tool.PLAY : value.equals(ANY_MARK) ? Tool.LETTER : Value.as(Tool.class, value);
            if (tool == Tool.SET_UP && !canSetUpInPlace(desk.active().now())) {
                desk.openUnsaved(Excerpts.chapter(desk.active().now()).withRoot(Node.EMPTY_ROOT));
                notices.inform(TEXT.get("setUp.newTab"));
            }
            desk.active().use(tool);
            tabs.focusBoard();
        }

        @Override
        public boolean isChecked(String value) {
            Tool inHand = desk.active().tool();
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
        void run(Display display, Document document, RecordTabs tabs, Solving solving) {
            Control focus = display.getFocusControl();
            if (!(focus instanceof Text || focus instanceof StyledText)) {
                if (document.mode() instanceof TemporaryMode.Practice) {
                    document.endTemporaryMode();
                }
                document.use(Tool.PLAY);
                solving.dismiss();
            }
            tabs.focusBoard();
        }
    }
}
